// One step as a still figure: the picture, its key and its sentence.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { Note } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import type { Size } from '../views/picture/camera.ts';
import { fullKey, KEY_LINE } from './key.ts';
import { MARGIN, placed } from './layout.ts';
import { MATRIX_WIDTH, matrix, matrixSide, stepPicture, widthOf, wrapped } from './parts.ts';
import { type Held, stateDrawer } from './state.ts';

export const FIGURE_WIDTH = 720;
export const INNER_WIDTH = FIGURE_WIDTH - 2 * MARGIN;

const LINE = 23;
const CAPTION_SIZE = 16;

const captionLines = (text: string): string[] => wrapped(text, CAPTION_SIZE, FIGURE_WIDTH);

/** Unlike a screen, an image can grow to give a crowded graph room. */
function pictureHeight({ mode, outcome }: Story): number {
  if (!mode.isFlat) return 460;
  const vertices = mode.drawnSize?.(outcome.recording).vertices ?? 0;
  return Math.min(370 + 25 * Math.max(vertices - 10, 0), FIGURE_WIDTH);
}

/** Steps that are all drawn in one size. */
export interface Reel {
  readonly steps: number[];
  readonly size: Size;
  draw(step: number): SVGTemplateResult;
}

export class Figure implements Reel {
  readonly size: Size;
  readonly #picture: Size;
  readonly #warning: string[];
  readonly #keyWidth: number;
  readonly #keyHeight: number;
  readonly #state: (step: number) => Drawing;

  /** All of `steps` get one size, so that they can follow one another. */
  constructor(
    readonly story: Story,
    readonly steps: number[],
    held: Held[] = ['queue'],
  ) {
    this.#picture = {
      width: FIGURE_WIDTH - (matrixSide(story) > 0 ? MATRIX_WIDTH + MARGIN : 0),
      height: pictureHeight(story),
    };
    this.#warning = story.warning ? captionLines(story.warning) : [];
    const lines =
      this.#warning.length +
      Math.max(...steps.map((step) => captionLines(story.caption(step)).length));
    // The key shares its first line with the name and the step.
    this.#keyWidth =
      INNER_WIDTH - 1.1 * widthOf(`${story.name} · ${story.lastStep} / ${story.lastStep}`, 12) - 8;
    const keys = steps.map((step) => fullKey(story, step, this.#keyWidth).size.height);
    this.#keyHeight = Math.max(...keys, KEY_LINE) + 12;
    this.#state = stateDrawer(story, steps, held, INNER_WIDTH);
    const below = this.#state(steps[0]).size.height;
    this.size = {
      width: FIGURE_WIDTH,
      height: this.#picture.height + this.#keyHeight + lines * LINE + 22 + (below && below + 16),
    };
  }

  draw(step: number): SVGTemplateResult {
    const { story } = this;
    const rule = this.#picture.height + this.#keyHeight;
    const caption = [...this.#warning, ...captionLines(story.caption(step))];
    const state = this.#state(step);
    return svg`<rect class="figure-paper" width=${this.size.width} height=${this.size.height} />
      ${stepPicture(story, step, this.#picture)}
      ${matrix(story, { ...this.#picture, width: FIGURE_WIDTH - MARGIN })}
      ${placed(fullKey(story, step, this.#keyWidth).content, MARGIN, this.#picture.height + 8)}
      <text class="figure-quiet" font-size="12" text-anchor="end" x=${FIGURE_WIDTH - MARGIN} y=${this.#picture.height + 8 + KEY_LINE / 2} dy=".35em"
      >${story.name} · ${step} / ${story.lastStep}</text>
      <path class="figure-rule" d="M${MARGIN} ${rule}H${FIGURE_WIDTH - MARGIN}" />
      ${caption.map((line, at) => svg`<text class=${at < this.#warning.length ? 'figure-warning' : 'figure-ink'} font-size=${CAPTION_SIZE} x=${MARGIN} y=${rule + 26 + at * LINE}>${line}</text>`)}
      ${placed(state.content, MARGIN, this.size.height - state.size.height - MARGIN)}`;
  }
}

export interface Drawing {
  size: Size;
  content: SVGTemplateResult;
}

/** The input alone, as it is before the run. */
export function plainPicture(story: Story, size: Size, notes?: Note[]): Drawing {
  const scene = story.at(0, size);
  const { zoom, offset } = story.mode.fit(scene);
  const zoomed = { ...scene, zoom };
  const picture = (notes && story.mode.noted?.(zoomed, notes)) ?? story.mode.picture(zoomed);
  return { size, content: svg`<g transform="translate(${offset.x} ${offset.y})">${picture}</g>` };
}

/** The figure's steps, `abreast` in a row. */
export function strip(figure: Reel, abreast: number): Drawing {
  const { steps, size } = figure;
  const columns = Math.min(steps.length, abreast);
  const whole = {
    width: columns * size.width,
    height: Math.ceil(steps.length / columns) * size.height,
  };
  const frames = steps.map(
    (
      step,
      at,
    ) => svg`<g transform="translate(${(at % columns) * size.width} ${Math.floor(at / columns) * size.height})">
      ${figure.draw(step)}
      ${steps.length > 1 ? svg`<rect class="figure-rule" width=${size.width} height=${size.height} />` : nothing}</g>`,
  );
  return {
    size: whole,
    content: svg`<rect class="figure-paper" width=${whole.width} height=${whole.height} />${frames}`,
  };
}
