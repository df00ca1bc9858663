// One step as a still figure: the picture, its key and its sentence.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import { panelText } from '../locales/figure.ts';
import type { Note } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import type { Camera, Size } from '../views/picture/camera.ts';

export const FIGURE_WIDTH = 720;
export const FONT =
  'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';

const MARGIN = 20;
const LINE = 23;
const CAPTION_SIZE = 16;
const KEY_HEIGHT = 34;
/** Floyd-Warshall's matrix stands beside the picture up to this many vertices. */
const MOST_IN_MATRIX = 10;

function widthOf(text: string, size: number): number {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.font = `${size}px ${FONT}`;
  return pen.measureText(text).width;
}

/** An SVG is shown in the reader's fonts, which may be wider than ours, so lines end early. */
function wrapped(text: string): string[] {
  const lines = [''];
  for (const word of text.match(/\s*\S{1,36}/gu) ?? []) {
    const longer = lines[lines.length - 1] + word;
    if (widthOf(longer, CAPTION_SIZE) < FIGURE_WIDTH * 0.88) lines[lines.length - 1] = longer;
    else lines.push(word.trimStart());
  }
  return lines;
}

export class Figure {
  readonly size: Size;
  readonly #picture: Size;
  readonly #matrixSide: number;
  readonly #warning: string[];
  #canvas: HTMLCanvasElement | undefined;

  /** All of `steps` get one size, so that they can follow one another. */
  constructor(
    readonly story: Story,
    readonly steps: number[],
  ) {
    const { recording } = story.outcome;
    const table = story.mode.distanceTable?.(recording);
    const count = table?.isMatrix ? table.labels.length : 0;
    this.#matrixSide = count <= MOST_IN_MATRIX ? count : 0;
    this.#picture = {
      width: FIGURE_WIDTH - (this.#matrixSide > 0 ? 300 : 0),
      height: story.mode.isFlat ? 370 : 460,
    };
    this.#warning = story.warning ? wrapped(story.warning) : [];
    const lines =
      this.#warning.length + Math.max(...steps.map((step) => wrapped(story.sentence(step)).length));
    const rows = lines + (story.queue() === null ? 0 : 1);
    this.size = {
      width: FIGURE_WIDTH,
      height: this.#picture.height + KEY_HEIGHT + rows * LINE + 22,
    };
  }

  draw(step: number): SVGTemplateResult {
    const { story } = this;
    const scene = story.at(step, this.#picture);
    const { zoom, offset } = story.mode.fit(scene);
    const rule = this.#picture.height + KEY_HEIGHT;
    const caption = [...this.#warning, ...wrapped(story.mode.sentence(scene))];
    const queue = story.queue();
    const text = panelText[story.language];
    const [waiting, more] = wrapped(`${story.queueName}: ${queue || text.empty}`);
    return svg`<rect class="figure-paper" width=${this.size.width} height=${this.size.height} />
      ${this.#backdrop(step, { zoom, offset })}
      <g transform="translate(${offset.x} ${offset.y})">${story.mode.picture({ ...scene, zoom })}</g>
      ${this.#matrixSide > 0 ? this.#matrix() : nothing}
      ${this.#key(step, rule - 15)}
      <path class="figure-rule" d="M${MARGIN} ${rule}H${FIGURE_WIDTH - MARGIN}" />
      ${caption.map((line, at) => svg`<text class=${at < this.#warning.length ? 'figure-warning' : 'figure-ink'} font-size=${CAPTION_SIZE} x=${MARGIN} y=${rule + 26 + at * LINE}>${line}</text>`)}
      ${queue === null ? nothing : svg`<text class="figure-quiet" font-size="14" x=${MARGIN} y=${this.size.height - 18}>${waiting}${more ? ' …' : ''}</text>`}`;
  }

  /** Its colours are known only once the drawing has a theme, so `svgFile` asks for the pixels. */
  #backdrop(step: number, camera: Camera): SVGTemplateResult | typeof nothing {
    const { story } = this;
    const { width, height } = this.#picture;
    if (!story.mode.backdrop?.(story.at(step))) return nothing;
    const pixels = (style: CSSStyleDeclaration): string => {
      this.#canvas ??= Object.assign(document.createElement('canvas'), {
        width: 2 * width,
        height: 2 * height,
      });
      story.mode.backdrop?.(story.at(step))?.(this.#canvas, camera, 2, style);
      return this.#canvas.toDataURL();
    };
    return svg`<image class="backdrop" width=${width} height=${height} .pixels=${pixels} />`;
  }

  #key(step: number, y: number): SVGTemplateResult {
    const { story } = this;
    let x = MARGIN;
    const items = story.mode.legend(story.at(step)).map(({ look, text }) => {
      const left = x;
      x += widthOf(text, 12) * 1.08 + 34;
      return svg`<g class=${look}><circle class="shape figure-swatch" cx=${left + 7} cy=${y} r="6" /></g>
        <text class="figure-quiet" font-size="12" x=${left + 19} y=${y} dy=".35em">${text}</text>`;
    });
    return svg`${items}<text class="figure-quiet" font-size="12" text-anchor="end" x=${FIGURE_WIDTH - MARGIN} y=${y} dy=".35em"
      >${story.name} · ${step} / ${story.lastStep}</text>`;
  }

  #matrix(): SVGTemplateResult {
    const { story } = this;
    const { from, to, via } = story.replay.step;
    const side = this.#matrixSide;
    const cell = Math.min(280 / (side + 1), 48);
    const all = Array.from({ length: side }, (_, at) => at);
    const word = (text: string, name: string, row: number, column: number): SVGTemplateResult =>
      svg`<text class=${name} text-anchor="middle" font-size=${Math.min(cell * 0.36, (cell * 1.6) / text.length)}
        x=${(column + 1.5) * cell} y=${(row + 1.5) * cell} dy=".35em">${text}</text>`;
    const entry = (row: number, column: number): SVGTemplateResult => {
      const summand = (row === from && column === via) || (row === via && column === to);
      const look =
        row === from && column === to && via >= 0 ? 'current' : summand ? 'queued' : 'unseen';
      return svg`<g class=${look}>
        <rect class="shape" x=${(column + 1) * cell + 2} y=${(row + 1) * cell + 2} width=${cell - 4} height=${cell - 4} rx="4" />
        ${word(story.number(story.replay.get('distance', row * side + column)), 'on-shape', row, column)}</g>`;
    };
    const extent = cell * (side + 1);
    return svg`<g transform="translate(${FIGURE_WIDTH - MARGIN - extent} ${(this.#picture.height - extent) / 2})">
      ${all.map((at) => [word(story.label(at), 'figure-quiet', -1, at), word(story.label(at), 'figure-quiet', at, -1)])}
      ${all.map((row) => all.map((column) => entry(row, column)))}</g>`;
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
