// One step as a still figure: the picture, its key and its sentence.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { Note } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import type { Size } from '../views/picture/camera.ts';
import { drawnKey, KEY_LINE, keyer } from './key.ts';
import { MARGIN, placed } from './layout.ts';
import { drawnMatrix, MATRIX_WIDTH, matrixMarks, matrixSide } from './matrix.ts';
import { stepPicture, widthOf, wrapped } from './parts.ts';
import { roomFor } from './room.ts';
import { type Held, stateDrawer, stateMarks } from './state.ts';

/** Unless its picture needs more. */
export const FIGURE_WIDTH = 720;
export const INNER_WIDTH = FIGURE_WIDTH - 2 * MARGIN;

const LINE = 23;
const CAPTION_SIZE = 16;
/** A wider matrix goes under its picture. */
const WIDEST_BESIDE = MATRIX_WIDTH + 40;

function pictureHeight({ mode, outcome }: Story): number {
  if (!mode.isFlat) return 460;
  const vertices = mode.drawnSize?.(outcome.recording).vertices ?? 0;
  return Math.min(370 + 25 * Math.max(vertices - 10, 0), FIGURE_WIDTH);
}

/** The picture with any matrix, in one size for all of `steps`. */
function pictureDrawer(story: Story, steps: number[]): (step: number) => Drawing {
  const matrix = matrixSide(story) > 0 ? drawnMatrix(story).size : { width: 0, height: 0 };
  const isUnder = matrix.width > WIDEST_BESIDE;
  const beside = matrix.width > 0 && !isUnder ? matrix.width + MARGIN : 0;
  const room = roomFor(story, steps, {
    width: FIGURE_WIDTH - beside,
    height: pictureHeight(story),
  });
  const size = {
    width: Math.max(room.size.width + beside, matrix.width + 2 * MARGIN),
    height: room.size.height + (isUnder ? matrix.height + 8 : 0),
  };
  const left = room.at.x + (size.width - beside - room.size.width) / 2;
  const [x, y] = isUnder
    ? [(size.width - matrix.width) / 2, room.size.height]
    : [room.size.width, (size.height - matrix.height) / 2];
  return (step) => ({
    size,
    content: svg`${placed(stepPicture(story, step, room.screen), left, room.at.y)}
      ${matrix.width > 0 ? placed(drawnMatrix(story).content, x, y) : nothing}`,
  });
}

/** Steps that are all drawn in one size. */
export interface Reel {
  readonly steps: number[];
  readonly size: Size;
  draw(step: number): SVGTemplateResult;
}

export class Figure implements Reel {
  readonly size: Size;
  readonly #picture: (step: number) => Drawing;
  readonly #key: (step: number) => Drawing;
  readonly #state: (step: number) => Drawing;
  readonly #warning: string[];
  /** Of the line between the key and the sentence. */
  readonly #rule: number;

  /** All of `steps` get one size, so that they can follow one another. */
  constructor(
    readonly story: Story,
    readonly steps: number[],
    held: Held[] = ['queue'],
  ) {
    this.#picture = pictureDrawer(story, steps);
    const { width, height } = this.#picture(steps[0]).size;
    this.#state = stateDrawer(story, steps, held, width - 2 * MARGIN);
    const itemsAt = keyer(
      story,
      steps,
      (step) => svg`${this.#picture(step).content}${this.#state(step).content}`,
      [...matrixMarks(story), ...stateMarks(story)],
    );
    // The key shares its last line with the name and the step.
    const name = 1.1 * widthOf(`${story.name} · ${story.lastStep} / ${story.lastStep}`, 12);
    this.#key = (step) => drawnKey(itemsAt(step), width - 2 * MARGIN, name);
    this.#rule = height + Math.max(...steps.map((step) => this.#key(step).size.height)) + 12;
    this.#warning = story.warning ? wrapped(story.warning, CAPTION_SIZE, width) : [];
    const lines =
      this.#warning.length +
      Math.max(...steps.map((step) => wrapped(story.caption(step), CAPTION_SIZE, width).length));
    const below = this.#state(steps[0]).size.height;
    this.size = { width, height: this.#rule + lines * LINE + 22 + (below && below + 16) };
  }

  draw(step: number): SVGTemplateResult {
    const [{ story, size }, rule] = [this, this.#rule];
    const caption = [...this.#warning, ...wrapped(story.caption(step), CAPTION_SIZE, size.width)];
    const [picture, state] = [this.#picture(step), this.#state(step)];
    return svg`<rect class="figure-paper" width=${size.width} height=${size.height} />
      ${picture.content}
      ${placed(this.#key(step).content, MARGIN, picture.size.height + 8)}
      <text class="figure-quiet" font-size="12" text-anchor="end" x=${size.width - MARGIN} y=${rule - 4 - KEY_LINE / 2} dy=".35em"
      >${story.name} · ${step} / ${story.lastStep}</text>
      <path class="figure-rule" d="M${MARGIN} ${rule}H${size.width - MARGIN}" />
      ${caption.map((line, at) => svg`<text class=${at < this.#warning.length ? 'figure-warning' : 'figure-ink'} font-size=${CAPTION_SIZE} x=${MARGIN} y=${rule + 26 + at * LINE}>${line}</text>`)}
      ${placed(state.content, MARGIN, size.height - state.size.height - MARGIN)}`;
  }
}

export interface Drawing {
  size: Size;
  content: SVGTemplateResult;
}

/** The picture with no words round it. Step 0 is the input as it is before the run. */
export function plainPicture(story: Story, size: Size, step = 0, notes?: Note[]): Drawing {
  const scene = story.at(step, size);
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
