import { html, nothing, type TemplateResult } from 'lit';
import { fragmentFor, type Stored } from '../document/link.ts';
import { playerText } from '../locales/figure.ts';
import { Latest } from '../player/latest.ts';

/** Known only while the script first runs, and not at all inside a bundler's output. */
const SCRIPT = (document.currentScript as HTMLScriptElement | null)?.src ?? '';

/** The playground that an attribute names, or the one beside this script. Never a `javascript:` address. */
export function playgroundAt(given: string | null): string {
  const address =
    given ??
    (/\/(pathlight|figure)\.js(\?|$)/.test(SCRIPT) ? new URL('index.html', SCRIPT).href : '');
  const link = Object.assign(document.createElement('a'), { href: address });
  link.hash = '';
  return address !== '' && /^(https?|file):$/.test(link.protocol) ? link.href : '';
}

/** "Open in the playground", kept up with the step and with the reader's edits. */
export class PlaygroundLink {
  readonly #fragments: Latest<[Stored['doc'], number, Stored['language']], string>;

  constructor(changed: () => void) {
    this.#fragments = new Latest(
      async (_, doc, step, language) => (await fragmentFor({ doc, step, language })) ?? '',
      changed,
    );
  }

  view(address: string, { doc, step, language }: Stored): TemplateResult | typeof nothing {
    if (address === '') return nothing;
    const fragments = this.#fragments;
    fragments.want(doc, step, language);
    const wait = async (event: Event): Promise<void> => {
      if (!fragments.task) return;
      event.preventDefault();
      open(address + (await fragments.settled()), '_blank', 'noopener');
    };
    return html`<a class="playground" part="link" target="_blank" rel="noopener" @click=${wait}
      href=${fragments.made ? address + fragments.made.value : nothing}>${playerText[language].playground} ↗</a>`;
  }
}
