// The dialog's part for platforms that take only images.

import { html, nothing, type TemplateResult } from 'lit';
import { Figure, strip } from '../../share/figure.ts';
import { imageMarkdown, MOST_ROWS, traceTable } from '../../share/markdown.ts';
import { gifFile, pngFile } from '../../share/raster.ts';
import { svgFile } from '../../share/svg-file.ts';
import { download } from '../../views/download.ts';
import {
  checkbox,
  copyField,
  kindButtons,
  linkWarnings,
  rangeFields,
  stepField,
  themeField,
} from './fields.ts';
import type { Choices, Sharing } from './sharing.ts';

const MOST_FRAMES = 120;
/** Each frame of a map is costly, in time and in bytes. */
const MAP_FRAMES = 30;
const MOST_IN_STRIP = 12;

interface Made {
  /** All that it depends on. */
  key: string;
  file: Blob | null;
  url: string;
  progress: number;
  stop: AbortController;
}

export class Images {
  #made: Made | undefined;

  constructor(readonly sharing: Sharing) {}

  close(): void {
    this.#made?.stop.abort();
    URL.revokeObjectURL(this.#made?.url ?? '');
    this.#made = undefined;
  }

  get #steps(): number[] {
    const { story, choices, range } = this.sharing;
    if (choices.image === 'still') return [choices.step];
    if (choices.image === 'gif')
      return story.steps(...range, story.mode.backdrop ? MAP_FRAMES : MOST_FRAMES);
    const typed = (choices.chosen.match(/\d+/g) ?? []).map((step) =>
      Math.min(Number(step), story.lastStep),
    );
    if (typed.length > 0) return typed.slice(0, MOST_IN_STRIP);
    const isInner = choices.step > 0 && choices.step < story.lastStep;
    return isInner ? [0, choices.step, story.lastStep] : story.steps(0, story.lastStep, 3);
  }

  get #alt(): string {
    const { story, choices, text, title } = this.sharing;
    return choices.image === 'still'
      ? text.alt(story.title, choices.step, story.sentence(choices.step))
      : title;
  }

  /** The image for the present choices, which is started if they are new. */
  #current(): Made {
    const { story, choices, changed } = this.sharing;
    const theme = choices.view.theme === 'dark' ? 'dark' : 'light';
    const key = [choices.image, choices.twoColumns, theme, this.#steps].join();
    if (this.#made?.key === key) return this.#made;
    this.close();
    const made: Made = { key, file: null, url: '', progress: 0, stop: new AbortController() };
    this.#made = made;
    const finish = (file: Blob | null): void => {
      made.file = file;
      made.url = file ? URL.createObjectURL(file) : '';
    };
    const figure = new Figure(story, this.#steps);
    if (choices.image !== 'gif') {
      finish(svgFile(strip(figure, choices.twoColumns ? 2 : 1), this.#alt, theme));
      return made;
    }
    const advance = (share: number): void => {
      made.progress = share;
      changed();
    };
    void gifFile(figure, theme, made.stop.signal, advance).then(finish).then(changed);
    return made;
  }

  #options(kind: Choices['image']): TemplateResult {
    const { sharing } = this;
    const { text, choices } = sharing;
    if (kind === 'still')
      return stepField(sharing, 'share-step', text.step, choices.step, (step) =>
        sharing.choose({ step }),
      );
    if (kind !== 'strip') return rangeFields(sharing);
    const change = ({ target }: Event): void =>
      sharing.choose({ chosen: (target as HTMLInputElement).value });
    return html`<label><span class="quiet">${text.chosenSteps}</span>
      <input id="share-steps" type="text" .value=${this.#steps.join(', ')} @change=${change} /></label>
      ${checkbox('share-columns', text.twoColumns, choices.twoColumns, (twoColumns) => sharing.choose({ twoColumns }))}`;
  }

  #buttons(file: Blob): TemplateResult {
    const { sharing } = this;
    const { text } = sharing;
    if (file.type === 'image/gif') {
      return html`<button id="save-gif" class="primary" @click=${(): void => download('pathlight.gif', file)}
        >${text.save('GIF')} (${Math.ceil(file.size / 1000)} KB)</button>`;
    }
    const copy = (): unknown =>
      sharing.copy('image', () =>
        navigator.clipboard.write([new ClipboardItem({ 'image/png': pngFile(file) })]),
      );
    return html`<button id="copy-image" class="primary" @click=${copy}>${sharing.copied === 'image' ? text.copied : text.copyImage}</button>
      <button id="save-png" @click=${async (): Promise<void> => download('pathlight.png', await pngFile(file))}>${text.save('PNG')}</button>
      <button id="save-svg" @click=${(): void => download('pathlight.svg', file)}>${text.save('SVG')}</button>`;
  }

  #image(): TemplateResult {
    const { sharing } = this;
    const { text, choices } = sharing;
    const { file, url, progress } = this.#current();
    if (!file) {
      return html`<div class="share-preview share-making">
        <label>${text.making} <progress value=${progress}></progress></label>
        <button id="cancel-gif" @click=${(): void => sharing.choose({ image: 'still' })}>${text.cancel}</button>
      </div>`;
    }
    const name = choices.image === 'gif' ? 'pathlight.gif' : 'pathlight.png';
    return html`<img class="share-preview" src=${url} alt=${this.#alt} />
      <div class="share-row">${this.#buttons(file)}<span class="quiet">${text.markdownHelp}</span></div>
      ${copyField(sharing, text.markdown, imageMarkdown(this.#alt, name, sharing.pageLink), false)}
      ${linkWarnings(sharing)}`;
  }

  view(): TemplateResult {
    const { sharing } = this;
    const { text, story, range } = sharing;
    const kind = sharing.choices.image;
    const all = range[1] - range[0] + 1;
    const kept = kind === 'table' ? story.steps(...range, MOST_ROWS) : this.#steps;
    const shown = kind === 'gif' || kind === 'table' ? kept.length : all;
    if (kind === 'table') this.close();
    return html`<div class="share-row">
        ${kindButtons(sharing, ['still', 'strip', 'gif', 'table'], kind, (image) => sharing.choose({ image }))}
        ${this.#options(kind)}${kind === 'table' ? nothing : themeField(sharing, ['light', 'dark'])}
      </div>
      ${shown < all ? html`<p class="quiet">${text.thinned(shown, all)}</p>` : nothing}
      ${kind === 'table' ? html`<div class="share-table">${copyField(sharing, text.markdown, traceTable(story, ...range))}</div>` : this.#image()}`;
  }
}
