// The matrix of all pairs at one step.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import { shortNames } from '../layout/text.ts';
import { shareText } from '../locales/page.ts';
import type { KeyMark } from '../modes/page-mode.ts';
import type { Story } from '../modes/story.ts';
import type { Size } from '../views/picture/camera.ts';
import type { Drawing } from './figure.ts';
import { widthOf } from './parts.ts';

/** What it takes with short labels and numbers. */
export const MATRIX_WIDTH = 280;
const MOST_IN_MATRIX = 10;

/** 0 where there is no matrix to show. */
export function matrixSide(story: Story): number {
  const table = story.mode.distanceTable?.(story.outcome.recording);
  const count = table?.isMatrix ? table.labels.length : 0;
  return count <= MOST_IN_MATRIX ? count : 0;
}

const widests = new WeakMap<Story, number>();

/** In ems, of the numbers at the run's two ends. One in between is seldom much longer. */
function widestNumber(story: Story, side: number): number {
  const { replay } = story;
  const [known, now] = [widests.get(story), replay.index];
  if (known !== undefined) return known;
  const widths = [0, story.lastStep].flatMap((step) => {
    replay.seek(step);
    return Array.from({ length: side ** 2 }, (_, at) =>
      widthOf(story.number(replay.get('distance', at)), 12),
    );
  });
  replay.seek(now);
  widests.set(story, Math.max(...widths) / 12);
  return Math.max(...widths) / 12;
}

/** Of the step last asked for, and of one size at every step. Requires a `matrixSide`. */
export function drawnMatrix(story: Story): Drawing {
  const side = matrixSide(story);
  const height = Math.min(MATRIX_WIDTH / (side + 1), 48);
  const font = Math.max(height * 0.36, 11);
  const width = Math.max(height, widestNumber(story, side) * font + 10);
  const all = Array.from({ length: side }, (_, at) => at);
  const names = shortNames(all.map((at) => story.label(at)));
  // A long name is written once, at its row, with a number that stands for it above its column.
  const isNumbered = names.some((name) => widthOf(name, font) > width - 4);
  const heads = isNumbered ? all.map((at) => `(${at + 1})`) : names;
  const leads = isNumbered ? all.map((at) => `${names[at]} ${heads[at]}`) : names;
  const left = Math.max(height, ...leads.map((lead) => widthOf(lead, font) * 1.08 + 6));
  const { from, to, via } = story.replay.step;
  const entry = (row: number, column: number): SVGTemplateResult => {
    const text = story.number(story.replay.get('distance', row * side + column));
    const summand = (row === from && column === via) || (row === via && column === to);
    const look =
      row === from && column === to && via >= 0 ? 'current' : summand ? 'queued' : 'unseen';
    const [x, y] = [left + column * width, (row + 1) * height];
    return svg`<g class=${look}>
      <rect class="shape" x=${x + 2} y=${y + 2} width=${width - 4} height=${height - 4} rx="4" />
      <text class="on-shape" font-size=${Math.min(font, ((width - 8) * 12) / widthOf(text, 12))}
        x=${x + width / 2} y=${y + height / 2} dy=".35em">${text}</text></g>`;
  };
  const word = (text: string, anchor: string, x: number, row: number): SVGTemplateResult =>
    svg`<text class="figure-quiet" font-size=${font} text-anchor=${anchor} x=${x} y=${(row + 0.5) * height} dy=".35em">${text}</text>`;
  return {
    size: { width: Math.ceil(left + side * width), height: Math.ceil((side + 1) * height) },
    content: svg`<g class="figure-matrix">
      ${all.map((at) => [word(heads[at], 'middle', left + (at + 0.5) * width, 0), word(leads[at], 'end', left - 6, at + 1)])}
      ${all.map((row) => all.map((column) => entry(row, column)))}</g>`,
  };
}

/** For a slide: at the right of `room`, made smaller if it is wider than `MATRIX_WIDTH`. */
export function matrixWithin(story: Story, room: Size): SVGTemplateResult | typeof nothing {
  if (matrixSide(story) === 0) return nothing;
  const { size, content } = drawnMatrix(story);
  const scale = Math.min(MATRIX_WIDTH / size.width, 1);
  const [x, y] = [room.width - size.width * scale, (room.height - size.height * scale) / 2];
  return svg`<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;
}

export function matrixMarks({ language }: Story): KeyMark[] {
  const { tried, summands } = shareText[language].marks;
  return Object.entries({ current: tried, queued: summands }).map(([look, text]) => ({
    drawn: `.figure-matrix .${look}`,
    swatch: svg`<rect class="shape figure-swatch ${look}" x="-7" y="-6" width="14" height="12" rx="2" />`,
    text,
  }));
}
