import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import type { Language } from '../../../wasm/src/web.ts';
import { CODE_LANGUAGES, type CodeLanguage } from '../../document/view.ts';
import { type ListingLine, listing, programText } from '../../listings/lines.ts';
import type { Program } from '../../listings/sources.ts';
import { codeText } from '../../locales/figure.ts';
import type { Scene } from '../picture/scene.ts';
import type { Panel } from './panel.ts';

export const nameOf = (code: CodeLanguage, language: Language): string =>
  ({ python: 'Python', cpp: 'C++', java: 'Java', pseudocode: codeText[language].pseudocode })[code];

/** Three groups: a keyword of any language, a number, a quoted text or a header's name. */
const TOKEN =
  /(#include|\b(?:and|auto|bool|boolean|break|class|const|continue|def|else|[Ff]alse|final|for|from|function|if|import|in(?= \w| \[)|int|ll|long|namespace|new|not|or|public|return|static|[Tt]rue|using|var|void|while)\b)|(\b\d\w*)|(".*?"|'.*?'| <\w+>$)/;
const TOKEN_CLASSES = ['', 'keyword', 'number', 'quoted'];

const CONFIRMATION_MS = 2500;

/** The reader's choice, which holds for every player on the page. */
let chosen: CodeLanguage | null = null;
const hosts = new Set<ReactiveElement>();

export const pickedLanguage = (): CodeLanguage | null => chosen;

/** `preset` is the element's `code` attribute. */
export function wantedLanguage(preset: string | null): CodeLanguage {
  const name = preset?.trim().toLowerCase().replace('++', 'pp');
  return chosen ?? CODE_LANGUAGES.find((code) => code === name) ?? 'python';
}

function choose({ target }: Event): void {
  chosen = (target as HTMLSelectElement).value as CodeLanguage;
  for (const host of hosts) host.requestUpdate();
}

function coloured(text: string): (TemplateResult | string)[] {
  if (/^(#|\/\/) /.test(text)) return [html`<span class="quiet">${text}</span>`];
  return text.split(TOKEN).map((part, at) => {
    const name = TOKEN_CLASSES[at % TOKEN_CLASSES.length];
    return part && name ? html`<span class=${name}>${part}</span>` : (part ?? '');
  });
}

/** The program behind the run, with the current step's line lit. */
export class CodePanel implements ReactiveController {
  readonly #host: ReactiveElement;
  #outcome: 'copied' | 'selected' | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #shown: CodeLanguage | undefined;
  #box: HTMLElement | null = null;
  #lit: HTMLElement | null = null;
  readonly #resizes = new ResizeObserver(() => this.#reveal());

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    hosts.add(this.#host);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.#host);
  }

  hostUpdated(): void {
    const box = this.#host.querySelector<HTMLElement>('.listing');
    const lit = box?.querySelector<HTMLElement>('[aria-current]') ?? null;
    if (box !== this.#box) {
      this.#resizes.disconnect();
      if (box) this.#resizes.observe(box);
    }
    // While the line stays, the reader may scroll away from it.
    const moved = lit !== this.#lit;
    [this.#box, this.#lit] = [box, lit];
    if (moved) this.#reveal();
  }

  /** Until a text has been fetched, the box keeps its size, and any language that it had. */
  panel(scene: Scene, program: Program, wanted: CodeLanguage): Panel {
    if (program.sources[wanted].value) this.#shown = wanted;
    const language = this.#shown ?? wanted;
    const source = program.sources[language].value?.default;
    const lines = source ? listing(source, language, program) : [];
    const text = codeText[scene.language];
    const choices = CODE_LANGUAGES.map(
      (code) =>
        html`<option value=${code} .selected=${code === wanted}>${nameOf(code, scene.language)}</option>`,
    );
    const notes = { copied: text.copied, selected: text.copyByHand };
    const note = this.#outcome ? notes[this.#outcome] : '';
    const aside = html`<select name="code" aria-label=${text.language} @change=${choose}>${choices}</select>
      <button data-act="copy-code" ?disabled=${!source} title=${note || nothing} @click=${(): Promise<void> => this.#copy(lines)}>${text[this.#outcome ?? 'copy']}</button>
      <span class="unseen-text" role="status">${note}</span>`;
    const rows = lines.map(
      ({ text: code, ids }) =>
        html`<span class="row" aria-current=${ids.includes(scene.replay.step.line) && !scene.replay.step.isPreview ? 'step' : nothing}>${coloured(code)}${'\n'}</span>`,
    );
    const body = html`<div class="listing" part="code" tabindex="0" role="group" aria-label=${text.listing(nameOf(language, scene.language))}><code translate="no">${rows}</code></div>`;
    return { name: 'code', title: text.title, aside, body };
  }

  /** Not `scrollIntoView`, which would move the host's page too. */
  #reveal(): void {
    const [box, lit] = [this.#box, this.#lit];
    if (!box || !lit) return;
    const top = lit.offsetTop - box.scrollTop;
    const height = lit.offsetHeight;
    if (top < height || top + 2 * height > box.clientHeight)
      box.scrollTop = lit.offsetTop - (box.clientHeight - height) / 2;
  }

  async #copy(lines: ListingLine[]): Promise<void> {
    try {
      await navigator.clipboard.writeText(programText(lines));
      this.#outcome = 'copied';
    } catch {
      // Plain HTTP and many frames have no clipboard.
      if (this.#box) getSelection()?.selectAllChildren(this.#box);
      this.#outcome = 'selected';
    }
    this.#host.requestUpdate();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#outcome = null;
      this.#host.requestUpdate();
    }, CONFIRMATION_MS);
  }
}
