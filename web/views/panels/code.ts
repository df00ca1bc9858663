import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import {
  type CodeLanguage,
  type ListingLine,
  listing,
  type Program,
  programText,
} from '../../listings/lines.ts';
import { codeText } from '../../locales/figure.ts';
import type { Scene } from '../picture/scene.ts';
import type { Panel } from './panel.ts';

const NAMES: Record<CodeLanguage, string> = { python: 'Python', cpp: 'C++' };

/** Three groups: a keyword of either language, a number, a quoted text or a header's name. */
const TOKEN =
  /(#include|\b(?:and|auto|bool|break|const|continue|else|for|from|if|import|in|int|ll|long|namespace|not|or|[Tt]rue|using|while)\b)|(\b\d\w*)|(".*?"|'.*?'| <\w+>$)/;
const TOKEN_CLASSES = ['', 'keyword', 'number', 'quoted'];

const CONFIRMATION_MS = 2500;

/** The reader's choice, which holds for every player on the page. */
let chosen: CodeLanguage | null = null;
const hosts = new Set<ReactiveElement>();

export const pickedLanguage = (): CodeLanguage | null => chosen;

function choose(language: CodeLanguage): void {
  chosen = language;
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

  /** `preset` is the element's `code` attribute. A run with a mistake in it has no listing. */
  panels(scene: Scene, program: Program | undefined, preset: string | null): Panel[] {
    const language = chosen ?? (/^(cpp|c\+\+)$/i.test(preset?.trim() ?? '') ? 'cpp' : 'python');
    if (!program || scene.recording.mistake || scene.replay.stepCount === 0) return [];
    const lines = listing(program, language);
    const text = codeText[scene.language];
    const switches = (Object.keys(NAMES) as CodeLanguage[]).map(
      (name) =>
        html`<button data-code=${name} aria-pressed=${name === language} @click=${(): void => choose(name)}>${NAMES[name]}</button>`,
    );
    const notes = { copied: text.copied, selected: text.copyByHand };
    const note = this.#outcome ? notes[this.#outcome] : '';
    const aside = html`<span class="segments" role="group" aria-label=${text.language}>${switches}</span>
      <button data-act="copy-code" title=${note || nothing} @click=${(): Promise<void> => this.#copy(lines)}>${text[this.#outcome ?? 'copy']}</button>
      <span class="unseen-text" role="status">${note}</span>`;
    const rows = lines.map(
      ({ text: code, ids }) =>
        html`<span class="row" aria-current=${ids.includes(scene.replay.step.line) && !scene.replay.step.isPreview ? 'step' : nothing}>${coloured(code)}${'\n'}</span>`,
    );
    const body = html`<div class="listing" part="code" tabindex="0" role="group" aria-label=${text.listing(NAMES[language])}><code translate="no">${rows}</code></div>`;
    return [{ name: 'code', title: text.title, aside, body }];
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
