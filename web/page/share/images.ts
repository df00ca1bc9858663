// The dialog's part for platforms that take only images.

import { html, nothing, type TemplateResult } from 'lit';
import { type Algorithm, algorithmName } from '../../../wasm/src/web.ts';
import { explain } from '../../locales/figure.ts';
import type { Story } from '../../modes/story.ts';
import { failure, Latest, orThrow } from '../../player/latest.ts';
import { BareFigure } from '../../share/bare.ts';
import { diagramDrawing } from '../../share/diagram.ts';
import { Figure, type Reel, strip } from '../../share/figure.ts';
import { gifFile } from '../../share/gif.ts';
import { lineUp } from '../../share/line-up.ts';
import { imageMarkdown, MOST_ROWS, traceTable } from '../../share/markdown.ts';
import { pngFile } from '../../share/png.ts';
import { hasRoundTables, roundsDrawing, roundsMarkdown } from '../../share/rounds.ts';
import { SideBySide } from '../../share/side-by-side.ts';
import { holdable } from '../../share/state.ts';
import { svgFile } from '../../share/svg-file.ts';
import { following } from '../../views/controls/boxes.ts';
import { copiesImages, copy } from '../../views/handing/clipboard.ts';
import { download } from '../../views/handing/download.ts';
import { comparable, entrantsOf } from './entrants.ts';
import {
  checkbox,
  copyField,
  kindButtons,
  linkWarnings,
  rangeFields,
  siteField,
  stepField,
  themeField,
} from './fields.ts';
import type { Choices, ImageKind, Sharing } from './sharing.ts';

const MOST_FRAMES = 120;
/** Each frame of a map is costly, in time and in bytes. */
const MAP_FRAMES = 30;
const MOST_IN_STRIP = 12;

type Look = [
  Choices['image'],
  theme: 'light' | 'dark',
  twoColumns: boolean,
  steps: string,
  held: string,
  runs: number,
  isStacked: boolean,
  isBare: boolean,
  entrants: string,
];

/** These show a whole run, or several. */
const STEPLESS: ImageKind[] = ['rounds', 'diagram', 'algorithms'];

const diagramOf = (story: Story) => story.mode.diagram?.(story.at(0));

export function imageKinds(story: Story): ImageKind[] {
  const kinds: ImageKind[] = ['still', 'strip', 'gif', 'table'];
  if (hasRoundTables(story)) kinds.push('rounds');
  if (diagramOf(story)) kinds.push('diagram');
  if (comparable(story).length > 0) kinds.push('algorithms');
  return kinds;
}

export class Images {
  readonly #images: Latest<Look, Blob>;
  #preview: { file: Blob; address: string } | undefined;

  constructor(readonly sharing: Sharing) {
    this.#images = new Latest<Look, Blob>(async (task, kind, theme, twoColumns) => {
      const { story, stories, choices } = sharing;
      if (kind === 'rounds') return svgFile(roundsDrawing(story), this.#alt, theme);
      const diagram = kind === 'diagram' && diagramOf(story)?.draw();
      if (diagram) {
        const caption = story.outcome.doc.caption || diagram.caption;
        return svgFile(diagramDrawing({ ...diagram, caption }, story.warning), this.#alt, theme);
      }
      if (kind === 'algorithms') {
        const entrants = await entrantsOf(story, choices.entrants, task);
        return svgFile(lineUp(entrants, story), this.#alt, theme);
      }
      const isAbreast = stories.length > 1 && !choices.isStacked;
      const figureOf = (run: Story, steps: number[]): Reel =>
        choices.picture.bare
          ? new BareFigure(run, steps, isAbreast)
          : new Figure(run, steps, choices.held);
      const figure =
        stories.length > 1
          ? new SideBySide(stories, this.#steps, figureOf, isAbreast)
          : figureOf(story, this.#steps);
      if (kind === 'gif') return gifFile(figure, theme, task);
      return svgFile(strip(figure, twoColumns ? 2 : 1), this.#alt, theme);
    }, sharing.changed);
  }

  close(): void {
    this.#images.drop();
    URL.revokeObjectURL(this.#preview?.address ?? '');
    this.#preview = undefined;
  }

  get #steps(): number[] {
    const { leader: story, choices, range } = this.sharing;
    if (choices.image === 'still') return [Math.min(choices.step, story.lastStep)];
    if (choices.image === 'gif')
      return story.steps(...range, story.mode.backdrop ? MAP_FRAMES : MOST_FRAMES);
    const typed = story.typedSteps(choices.chosen);
    if (typed.length > 0) return typed.slice(0, MOST_IN_STRIP);
    const isInner = choices.step > 0 && choices.step < story.lastStep;
    return isInner ? [0, choices.step, story.lastStep] : story.steps(0, story.lastStep, 3);
  }

  get #alt(): string {
    const { story, choices, text, title } = this.sharing;
    if (choices.image === 'rounds') return text.byRound(story.title);
    if (choices.image === 'diagram') return `${story.title}: ${diagramOf(story)?.name}`;
    if (choices.image === 'algorithms')
      return text.lineUp(choices.entrants.map((name) => algorithmName(name, story.language)));
    const [one, other] = this.sharing.stories;
    if (other) return text.versus(one.title, other.title);
    const [step] = this.#steps;
    return choices.image === 'still' ? text.alt(story.title, step, story.sentence(step)) : title;
  }

  #options(kind: Choices['image']): TemplateResult {
    const { sharing } = this;
    const { text, choices } = sharing;
    if (kind === 'still') return stepField(sharing);
    if (kind !== 'strip') return rangeFields(sharing);
    const typed = ({ target }: Event): void =>
      sharing.choose({ chosen: (target as HTMLInputElement).value });
    return html`<label><span class="quiet">${text.chosenSteps}</span>
      <input id="share-steps" type="text" ${following(this.#steps.join(', '))} @input=${typed} /></label>
      ${checkbox('share-columns', text.twoColumns, choices.twoColumns, (twoColumns) => sharing.choose({ twoColumns }))}`;
  }

  /** What an image of steps holds besides its picture. */
  #contents(): TemplateResult {
    const { sharing } = this;
    const { text, choices, stories, compared } = sharing;
    const { bare = false } = choices.picture;
    const boxes = [...new Set(stories.flatMap(holdable))].map((part) => {
      const others = choices.held.filter((other) => other !== part);
      const set = (on: boolean): void => sharing.choose({ held: on ? [...others, part] : others });
      const isHeld = choices.held.includes(part);
      return checkbox(`share-held-${part}`, text.panels[part], isHeld, set, !bare);
    });
    return html`${boxes}
      ${checkbox('share-bare', text.bare, bare, (on) => sharing.chooseView({ bare: on || undefined }))}
      ${compared.length > 0 ? checkbox('share-both', text.sideBySide, choices.bothRuns, (bothRuns) => sharing.choose({ bothRuns })) : nothing}
      ${stories.length > 1 ? checkbox('share-stacked', text.stacked, choices.isStacked, (isStacked) => sharing.choose({ isStacked })) : nothing}`;
  }

  /** The last one cannot be cleared, since that would leave no image. */
  #entrants(): TemplateResult {
    const { sharing } = this;
    const { story, text, choices } = sharing;
    const all = comparable(story);
    const box = (name: Algorithm): TemplateResult =>
      checkbox(
        `share-entrant-${name}`,
        algorithmName(name, story.language),
        choices.entrants.includes(name),
        (on) => {
          const entrants = all.filter((each) =>
            each === name ? on : choices.entrants.includes(each),
          );
          sharing.choose(entrants.length > 0 ? { entrants } : {});
        },
      );
    return html`<div class="share-row" role="group" aria-label=${text.kinds.algorithms}>${all.map(box)}</div>`;
  }

  /** Each waits for the image of the present choices. */
  #buttons(): TemplateResult {
    const { sharing } = this;
    const { text, choices } = sharing;
    const file = async (): Promise<Blob> => {
      const made = await this.#images.settled();
      return orThrow(made && sharing.choices.image === choices.image ? made : failure('cancelled'));
    };
    const png = (): Promise<Blob> => file().then(pngFile);
    const save = (ending: string, make: () => Promise<Blob>) => (): unknown =>
      make().then(
        (made) => download(`pathlight.${ending}`, made),
        () => {},
      );
    if (choices.image === 'gif') {
      const size = this.#images.current?.size;
      return html`<button id="save-gif" class="primary" @click=${save('gif', file)}
        >${text.save('GIF')}${size ? ` (${Math.ceil(size / 1000)} KB)` : ''}</button>`;
    }
    return html`<button id="copy-image" class="primary" ?hidden=${!copiesImages()} @click=${(): unknown => sharing.confirm('image', copy(png(), 'image/png'))}
        >${sharing.copied === 'image' ? text.copied : text.copyImage}</button>
      <button id="save-png" @click=${save('png', png)}>${text.save('PNG')}</button>
      <button id="save-svg" @click=${save('svg', file)}>${text.save('SVG')}</button>`;
  }

  #picture(): TemplateResult {
    const { sharing } = this;
    const { text, choices } = sharing;
    const { current: file, task, error } = this.#images;
    if (file && file !== this.#preview?.file) {
      URL.revokeObjectURL(this.#preview?.address ?? '');
      this.#preview = { file, address: URL.createObjectURL(file) };
    }
    if (error)
      return html`<p class="share-preview share-making error">${explain(error, sharing.story.language)}</p>`;
    if (file || choices.image !== 'gif')
      return html`<img class="share-preview ${file ? '' : 'old'}" src=${this.#preview?.address ?? nothing} alt=${this.#alt} />`;
    return html`<div class="share-preview share-making">
      <label>${text.making} <progress value=${task?.share ?? 0}></progress></label>
      <button id="cancel-gif" @click=${(): void => sharing.choose({ image: 'still' })}>${text.cancel}</button>
    </div>`;
  }

  #image(): TemplateResult {
    const { sharing } = this;
    const { text, choices, view } = sharing;
    const theme = view.theme === 'dark' ? 'dark' : 'light';
    this.#images.want(
      choices.image,
      theme,
      choices.twoColumns,
      this.#steps.join(),
      choices.held.join(),
      sharing.stories.length,
      choices.isStacked,
      view.bare ?? false,
      choices.entrants.join(),
    );
    const name = choices.image === 'gif' ? 'pathlight.gif' : 'pathlight.png';
    if (choices.image === 'rounds')
      return html`${this.#picture()}
        <div class="share-row">${this.#buttons()}<span class="quiet">${text.asText}</span></div>
        ${copyField(sharing, text.markdown, () => roundsMarkdown(sharing.story), false)}`;
    return html`${this.#picture()}
      <div class="share-row">${this.#buttons()}<span class="quiet">${text.markdownHelp}</span></div>
      ${siteField(sharing)}
      ${copyField(sharing, text.markdown, (links) => imageMarkdown(this.#alt, name, sharing.pageLink(links)), false)}
      ${linkWarnings(sharing)}`;
  }

  /** Says where the steps on show are not all that were asked for. */
  #thinning(): string {
    const { text, leader: story, range, choices } = this.sharing;
    if (choices.image === 'still' || STEPLESS.includes(choices.image)) return '';
    if (choices.image === 'strip') {
      const { length } = story.typedSteps(choices.chosen);
      if (length === 0 && choices.chosen.trim() !== '') return text.noSteps;
      return length > MOST_IN_STRIP ? text.firstOnly(MOST_IN_STRIP) : '';
    }
    const kept = choices.image === 'table' ? story.steps(...range, MOST_ROWS) : this.#steps;
    const all = range[1] - range[0] + 1;
    return kept.length < all ? text.thinned(kept.length, all) : '';
  }

  view(): TemplateResult {
    const { sharing } = this;
    const { text, story } = sharing;
    const [kind, thinning] = [sharing.choices.image, this.#thinning()];
    const hasSteps = !STEPLESS.includes(kind);
    if (kind === 'table') this.close();
    const table = (): string => traceTable(story, ...sharing.range);
    return html`<div class="share-row">
        ${kindButtons(sharing, imageKinds(story), kind, (image) => sharing.choose({ image }), { diagram: diagramOf(story)?.name ?? '' })}
        ${hasSteps ? this.#options(kind) : nothing}${kind === 'table' ? nothing : themeField(sharing, ['light', 'dark'])}
        ${hasSteps && kind !== 'table' ? this.#contents() : nothing}
      </div>
      ${kind === 'algorithms' ? this.#entrants() : nothing}
      ${thinning ? html`<p class="quiet">${thinning}</p>` : nothing}
      ${kind === 'table' ? html`<div class="share-table">${copyField(sharing, text.markdown, table)}</div>` : this.#image()}`;
  }
}
