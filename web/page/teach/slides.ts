// The Slides dialog: which steps, a look at each, and the three formats.

import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { explain } from '../../locales/figure.ts';
import { shareText, teachText } from '../../locales/page.ts';
import { Story } from '../../modes/story.ts';
import { Latest } from '../../player/latest.ts';
import {
  FORMATS,
  type Format,
  makeSlides,
  mostSlides,
  slideImage,
} from '../../share/slides/making.ts';
import { taskView } from '../../views/controls/task.ts';
import { download } from '../../views/handing/download.ts';
import { dialogHead, openDialog } from '../parts/dialog.ts';
import { type Choice, choiceField } from '../parts/fields.ts';
import { stepBox } from '../share/fields.ts';
import type { Workspace } from '../work/workspace.ts';
import { printPages, removePages } from './slide-pages.ts';

interface Choices {
  each: string;
  /** As typed, in either order. */
  from: number;
  to: number;
}

class SlidesDialog {
  readonly dialog: HTMLDialogElement;
  readonly #files = new Latest<[Story, Format, number[]], Blob[]>(makeSlides, () => this.#draw());
  #choices: Choices;
  #steps: number[] = [];
  /** How many slides there would be without the limit. */
  #asked = 0;
  #preview = { slide: 0, address: '' };

  constructor(
    readonly story: Story,
    closed: () => void,
  ) {
    this.dialog = openDialog('slides', () => {
      this.#forget();
      URL.revokeObjectURL(this.#preview.address);
      closed();
    });
    this.#choices = { each: 'step', from: 0, to: story.lastStep };
    this.#choose({});
    this.dialog.querySelector('select')?.focus();
  }

  #forget(): void {
    this.#files.drop();
    removePages();
  }

  #choose(fields: Partial<Choices>): void {
    this.#forget();
    this.#choices = { ...this.#choices, ...fields };
    const { each, from, to } = this.#choices;
    const upTo = (most: number): number[] =>
      this.story.steps(Math.min(from, to), Math.max(from, to), most, each === 'round');
    this.#steps = upTo(mostSlides(this.story));
    this.#asked = upTo(Infinity).length;
    this.#show(0);
  }

  #show(slide: number): void {
    URL.revokeObjectURL(this.#preview.address);
    const address = URL.createObjectURL(slideImage(this.story, this.#steps[slide]));
    this.#preview = { slide, address };
    this.#draw();
  }

  async #make(format: Format): Promise<void> {
    this.#forget();
    this.#files.start(this.story, format, this.#steps);
    const { wanted } = this.#files;
    this.#draw();
    const files = await this.#files.settled();
    // A later press hands out its own files.
    if (!files || wanted !== this.#files.wanted) return;
    if (format === 'pdf') await printPages(files);
    else download(`pathlight.${format === 'tikz' ? 'tex' : format}`, files[0]);
  }

  #fields(): TemplateResult {
    const { language } = this.story;
    const [text, range] = [teachText[language].deck, shareText[language]];
    const { each, from, to } = this.#choices;
    const units: Choice[] = [
      ['step', text.step],
      ['round', text.round],
    ];
    return html`<div class="share-row">
      ${choiceField('slides-each', text.each, units, each, (each) => this.#choose({ each }))}
      <span class="share-range">
        ${stepBox(this, 'slides-first', range.from, from, (from) => this.#choose({ from }))}
        ${stepBox(this, 'slides-last', range.to, to, (to) => this.#choose({ to }))}
      </span></div>`;
  }

  #draw(): void {
    const { story, dialog } = this;
    const { language } = story;
    const text = teachText[language].deck;
    const [{ slide, address }, { length }, { task, error }] = [
      this.#preview,
      this.#steps,
      this.#files,
    ];
    const slid = ({ target }: Event): void =>
      this.#show((target as HTMLInputElement).valueAsNumber - 1);
    const button = (format: Format): TemplateResult =>
      html`<button id="slides-${format}" @click=${(): unknown => this.#make(format)}>
        <b>${text.formats[format][0]}</b><span>${text.formats[format][1]}</span></button>`;
    render(
      html`${dialogHead(dialog, text.title, language)}
        ${this.#fields()}
        ${length < this.#asked ? html`<p class="quiet" role="status">${text.thinned(mostSlides(story), length, this.#asked)}</p>` : nothing}
        <img src=${address} alt=${story.sentence(this.#steps[slide])} />
        <label class="slides-place"><span class="quiet">${text.place(slide + 1, length)}</span>
          <input type="range" min="1" max=${length} .value=${live(String(slide + 1))} @input=${slid} /></label>
        <div class="share-places">${FORMATS.map(button)}</div>
        ${taskView(task, language)}
        ${error && error.code !== 'cancelled' ? html`<p class="error" role="alert">${error.code === 'too-detailed' ? text.tooDetailed : explain(error, language)}</p>` : nothing}`,
      dialog,
    );
  }
}

/** Waits for the run of the present input, and closes if that is replaced behind it. */
export async function openSlides(workspace: Workspace): Promise<void> {
  const { session } = workspace;
  // While the text has an error, the last good run is the one on show.
  const shown = (await session.settled()) ?? session.shown;
  if (!shown || session !== workspace.session || document.querySelector('dialog')) return;
  const { doc } = session;
  const { dialog } = new SlidesDialog(new Story(shown, workspace.language), () => {
    stop();
    document.getElementById('teach')?.focus();
  });
  const stop = workspace.listen(() => workspace.session.doc === doc || dialog.close());
}
