// The projector's view. teach.css gives it its look.

import { transportKey } from '../views/transport.ts';
import type { Compare } from './compare.ts';
import { player } from './tabs.ts';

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

  (on
    ? player()?.shadowRoot?.querySelector<HTMLElement>('.play')
    : document.getElementById('teach')
  )?.focus();
}

const isPresenting = (): boolean => document.body.hasAttribute('data-present');

/** A clicker's keys must work wherever the focus was left, in a weight's box too. */
export function followClicker(): void {
  addEventListener('resize', enlarge);
  addEventListener('fullscreenchange', () => {
    if (isPresenting() && !document.fullscreenElement) present(false);
  });
  addEventListener(
    'keydown',
    (event) => {
      if (!isPresenting() || !['PageUp', 'PageDown'].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      const quiz = player()?.screen?.quiz;
      const playback = (document.querySelector<Compare>('pathlight-compare')?.pair ?? player())
        ?.playback;
      if (!quiz?.active && playback) transportKey(playback, event);
      else if (event.key === 'PageDown') quiz?.advance();
    },
    { capture: true },
  );
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && isPresenting()) present(false);
  });
}
