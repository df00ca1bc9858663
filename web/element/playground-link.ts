import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { fragmentFor, type Stored } from '../document/link.ts';
import { playerText } from '../i18n/player.ts';

/** Known only while the script first runs, and not at all inside a bundler's output. */
const SCRIPT = (document.currentScript as HTMLScriptElement | null)?.src ?? '';

/** The playground that an attribute names, or the one beside this script. Never a `javascript:` address. */
export function playgroundAt(given: string | null): string {
  const address =
    given ?? (/\/pathlight\.js(\?|$)/.test(SCRIPT) ? new URL('index.html', SCRIPT).href : '');
  const link = Object.assign(document.createElement('a'), { href: address });
  link.hash = '';
  return address !== '' && /^(https?|file):$/.test(link.protocol) ? link.href : '';
}

/** "Open in the playground", kept up with the step and with the reader's edits. */
export class PlaygroundLink {
  #stored: Stored | undefined;
  #fragment: Promise<string | null> = Promise.resolve(null);

  view(address: string, stored: Stored): TemplateResult | typeof nothing {
    if (address === '') return nothing;
    const last = this.#stored;
    if (
      last?.doc !== stored.doc ||
      last.step !== stored.step ||
      last.language !== stored.language
    ) {
      this.#stored = stored;
      this.#fragment = fragmentFor(stored);
    }
    const href = this.#fragment.then((fragment) => address + (fragment ?? ''));
    return html`<a class="playground" part="link" target="_blank" rel="noopener" href=${until(href)}
      >${playerText[stored.language].playground} ↗</a>`;
  }
}
