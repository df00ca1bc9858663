// The projector's view. teach.css gives it its look.

/** The player is laid out for about this many pixels, and then enlarged to fill the screen. */
const LAID_OUT = { width: 1040, height: 600 };

function enlarge(): void {
  const factor = Math.min(innerWidth / LAID_OUT.width, innerHeight / LAID_OUT.height);
  document.body.style.setProperty('--enlarged', String(Math.max(factor, 1)));
}

export function present(on: boolean): void {
  document.body.toggleAttribute('data-present', on);
  enlarge();
  // Where full screen is refused, as on an iPhone, the window is filled instead.
  if (on) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();

  // The focus must not stay on the menu, which Space would open.
  if (on) (document.activeElement as HTMLElement | null)?.blur();
  else document.getElementById('teach')?.focus();
}

export const isPresenting = (): boolean => document.body.hasAttribute('data-present');

export function followScreen(): void {
  addEventListener('resize', enlarge);
  addEventListener('fullscreenchange', () => {
    if (isPresenting() && !document.fullscreenElement) present(false);
  });
  addEventListener('keydown', ({ key }) => {
    const closesDialog = document.querySelector('dialog[open]') !== null;
    if (key === 'Escape' && isPresenting() && !closesDialog) present(false);
  });
}
