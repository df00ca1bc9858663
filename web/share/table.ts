// A table as a drawing, ruled as in a book.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { Cell } from '../modes/page-mode.ts';
import type { Drawing } from './figure.ts';
import { stacked } from './layout.ts';
import { widthOf } from './parts.ts';

const FONT_SIZE = 14;
const ROW = 27;

/** With room for bold letters and for a reader's wider font. */
const roomFor = (text: string): number =>
  Math.max(Math.ceil(widthOf(text, FONT_SIZE) * 1.15) + 14, 36);

export const markSwatch = (mark: Cell['mark']): SVGTemplateResult =>
  svg`<rect class="figure-${mark}" x="-8" y="-7" width="16" height="14" rx="3" />`;

/** Tables that are given the same widths line up, and hold still in an animation. */
export function columnWidths(rows: Cell[][]): number[] {
  return rows[0].map((_, at) =>
    Math.max(...Array.from(new Set(rows.map((row) => row[at].text)), roomFor)),
  );
}

/** The first row and the first column are headings. */
export function drawnTable(rows: Cell[][], widths: number[]): Drawing {
  const lefts = widths.map((_, at) => widths.slice(0, at).reduce((sum, one) => sum + one, 0));
  const size = { width: widths.reduce((sum, one) => sum + one), height: rows.length * ROW };
  const cells = rows.map((row, down) =>
    row.map(({ text, mark }, at) => {
      const ink = down === 0 || at === 0 ? 'figure-quiet' : 'figure-ink';
      return svg`${mark ? svg`<rect class="figure-${mark}" x=${lefts[at] + 2} y=${down * ROW + 2} width=${widths[at] - 4} height=${ROW - 4} rx="3" />` : nothing}
        <text class=${mark === 'changed' ? 'figure-title' : ink} font-size=${FONT_SIZE} text-anchor="middle"
          x=${lefts[at] + widths[at] / 2} y=${(down + 0.5) * ROW} dy=".35em">${text}</text>`;
    }),
  );
  return {
    size,
    content: svg`${cells}<path class="figure-rule" d="M0 ${ROW}H${size.width}M${widths[0]} 0V${size.height}" />
      <path class="figure-line" d="M0 0H${size.width}M0 ${size.height}H${size.width}" />`,
  };
}

/** A table that is wider than `width` goes on below, with its first column again. */
export function foldedTable(rows: Cell[][], width: number, widths = columnWidths(rows)): Drawing {
  const bands = [[0]];
  let used = widths[0];
  for (let at = 1; at < widths.length; at++) {
    if (at > 1 && used + widths[at] > width) {
      bands.push([0]);
      used = widths[0];
    }
    bands[bands.length - 1].push(at);
    used += widths[at];
  }
  const drawn = bands.map((band) => {
    const pick = <T>(all: T[]): T[] => band.map((at) => all[at]);
    return drawnTable(rows.map(pick), pick(widths));
  });
  return stacked(drawn, 12);
}
