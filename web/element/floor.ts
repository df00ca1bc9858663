// Runs before each of the site's scripts, and in place of it in a browser that is too old. So it
// takes nothing from the rest, and is built for much older browsers.

/** The numbers come from scripts/lib/floor.mjs. */
declare const VERSIONS: Record<'safari' | 'chrome' | 'firefox' | 'samsung', string>;

/** Between them, these came last: in Safari, in Firefox, and in Chrome and Samsung Internet. */
function meetsFloor(): boolean {
  return (
    'DecompressionStream' in window &&
    'toSorted' in Array.prototype &&
    CSS.supports('color', 'color-mix(in srgb, red, red)')
  );
}

function notice(language: string): HTMLElement {
  const isKorean = /^ko\b/i.test(language);
  const { safari, chrome, firefox, samsung } = VERSIONS;
  const browsers = `Safari ${safari}, Chrome ${chrome}, Firefox ${firefox}`;
  const paragraph = document.createElement('p');
  paragraph.lang = isKorean ? 'ko' : 'en';
  paragraph.textContent = isKorean
    ? `브라우저가 오래되어 Pathlight를 실행할 수 없으니 ${browsers}, 삼성 인터넷 ${samsung} 이상에서 열어 주세요.`
    : `This browser is too old for Pathlight, which needs at least ${browsers} or Samsung Internet ${samsung}.`;
  return paragraph;
}

function standInForPlayers(): void {
  if (customElements.get('pathlight-player')) return;
  customElements.define(
    'pathlight-player',
    class extends HTMLElement {
      connectedCallback(): void {
        if (this.shadowRoot) return;
        const language = this.closest('[lang]')?.getAttribute('lang') || navigator.language;
        this.attachShadow({ mode: 'open' }).append(notice(language));
      }
    },
  );
}

/** Whether the script may run. If not, each figure says why, or the page if the script fills it. */
export function admit(): boolean {
  if (meetsFloor()) return true;
  if (document.currentScript?.hasAttribute('data-fill-page'))
    document.body.append(notice(navigator.language));
  else standInForPlayers();
  return false;
}
