// The picture alone, cut to what is drawn. Only a caption or a warning stands under it.

import { type SVGTemplateResult, svg } from 'lit';
import type { Story } from '../modes/story.ts';
import type { Box, Size } from '../views/picture/camera.ts';
import { type Drawing, FIGURE_WIDTH, type Reel } from './figure.ts';
import { paragraph, placed, stacked } from './layout.ts';
import { stepPicture } from './parts.ts';
import { roomFor } from './room.ts';
import { drawInto, styledRoot } from './svg-file.ts';

const ROOM = { width: FIGURE_WIDTH, height: 520 };
/** Two of these fit a post's column without shrinking their letters much. */
const HALF_ROOM = { width: 400, height: 400 };
const RIM = 12;
/** Words need this much, however small the picture. */
const LEAST_WIDTH = 360;

/** It is cut to size afterwards, so notes need not crowd into the picture's own room. */
export const roomyPicture = (story: Story, step: number, room: Size): SVGTemplateResult =>
  stepPicture(story, step, room, 80);

/** The whole pixels that the picture reaches at any of `steps`. Only a browser knows how far text goes. */
export function drawnBox(story: Story, steps: number[], room: Size): Box {
  const root = styledRoot('light', { isMeasured: true });
  const boxes = steps.map((step) => {
    const drawing = { size: room, content: roomyPicture(story, step, room) };
    return (drawInto(root, drawing, '') as SVGSVGElement).getBBox();
  });
  root.host.remove();
  const x = Math.floor(Math.min(...boxes.map((box) => box.x)));
  const y = Math.floor(Math.min(...boxes.map((box) => box.y)));
  return {
    x,
    y,
    width: Math.ceil(Math.max(...boxes.map((box) => box.x + box.width))) - x,
    height: Math.ceil(Math.max(...boxes.map((box) => box.y + box.height))) - y,
  };
}

export class BareFigure implements Reel {
  readonly size: Size;
  readonly #room: Size;
  readonly #box: Box;
  readonly #words: Drawing;

  constructor(
    readonly story: Story,
    readonly steps: number[],
    isHalf: boolean,
  ) {
    const { caption } = story.outcome.doc;
    const least = isHalf ? { ...HALF_ROOM, ...(story.mode.isFlat && { height: 300 }) } : ROOM;
    this.#room = roomFor(story, steps, least).screen;
    this.#box = drawnBox(story, steps, this.#room);
    const width = Math.max(this.#box.width, story.warning || caption ? LEAST_WIDTH : 0);
    const lines = [
      ...(story.warning ? [paragraph(story.warning, 16, width, 'figure-warning')] : []),
      ...(caption ? [paragraph(caption, 16, width, 'figure-ink')] : []),
    ];
    this.#words = stacked(lines, 0);
    const below = this.#words.size.height;
    this.size = {
      width: width + 2 * RIM,
      height: this.#box.height + (below && below + RIM) + 2 * RIM,
    };
  }

  draw(step: number): SVGTemplateResult {
    const [{ width, height }, box] = [this.size, this.#box];
    return svg`<rect class="figure-paper" width=${width} height=${height} />
      ${placed(roomyPicture(this.story, step, this.#room), (width - box.width) / 2 - box.x, RIM - box.y)}
      ${placed(this.#words.content, RIM, box.height + 2 * RIM)}`;
  }
}
