// One step as a still figure: the picture, its key and its sentence.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import { panelText } from '../locales/figure.ts';
import type { Note } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import type { Size } from '../views/picture/camera.ts';
import { key, MATRIX_WIDTH, matrix, matrixSide, stepPicture, wrapped } from './parts.ts';

export const FIGURE_WIDTH = 720;

const MARGIN = 20;
const LINE = 23;
const CAPTION_SIZE = 16;
const KEY_HEIGHT = 34;

const captionLines = (text: string): string[] => wrapped(text, CAPTION_SIZE, FIGURE_WIDTH);

export class Figure {
  readonly size: Size;
  readonly #picture: Size;
  readonly #warning: string[];

  /** All of `steps` get one size, so that they can follow one another. */
  constructor(
    readonly story: Story,
    readonly steps: number[],
  ) {
    this.#picture = {
      width: FIGURE_WIDTH - (matrixSide(story) > 0 ? MATRIX_WIDTH + MARGIN : 0),
      height: story.mode.isFlat ? 370 : 460,
    };
    this.#warning = story.warning ? captionLines(story.warning) : [];
    const lines =
      this.#warning.length +
      Math.max(...steps.map((step) => captionLines(story.caption(step)).length));
    const rows = lines + (story.queue() === null ? 0 : 1);
    this.size = {
      width: FIGURE_WIDTH,
      height: this.#picture.height + KEY_HEIGHT + rows * LINE + 22,
    };
  }

  draw(step: number): SVGTemplateResult {
    const { story } = this;
    const rule = this.#picture.height + KEY_HEIGHT;
    const caption = [...this.#warning, ...captionLines(story.caption(step))];
    const queue = story.queue();
    const text = panelText[story.language];
    const [waiting, more] = captionLines(`${story.queueName}: ${queue || text.empty}`);
    return svg`<rect class="figure-paper" width=${this.size.width} height=${this.size.height} />
      ${stepPicture(story, step, this.#picture)}
      ${matrix(story, { ...this.#picture, width: FIGURE_WIDTH - MARGIN })}
      ${key(story, step, MARGIN, rule - 15)}
      <text class="figure-quiet" font-size="12" text-anchor="end" x=${FIGURE_WIDTH - MARGIN} y=${rule - 15} dy=".35em"
      >${story.name} · ${step} / ${story.lastStep}</text>
      <path class="figure-rule" d="M${MARGIN} ${rule}H${FIGURE_WIDTH - MARGIN}" />
      ${caption.map((line, at) => svg`<text class=${at < this.#warning.length ? 'figure-warning' : 'figure-ink'} font-size=${CAPTION_SIZE} x=${MARGIN} y=${rule + 26 + at * LINE}>${line}</text>`)}
      ${queue === null ? nothing : svg`<text class="figure-quiet" font-size="14" x=${MARGIN} y=${this.size.height - 18}>${waiting}${more ? ' …' : ''}</text>`}`;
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
export function strip(figure: Figure, abreast: number): Drawing {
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
