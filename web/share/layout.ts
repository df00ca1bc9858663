// Putting drawings together, so that none can overprint another.

import { type SVGTemplateResult, svg } from 'lit';
import type { Drawing } from './figure.ts';
import { wrapped } from './parts.ts';

export const MARGIN = 20;

export const placed = (content: unknown, x: number, y: number): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y})">${content}</g>`;

/** Left to right, and on to a new line where `width` runs out. A width of 0 makes a column. */
export function flowed(parts: Drawing[], width: number, gap: number, lineGap = gap): Drawing {
  const size = { width: 0, height: 0 };
  let [x, y] = [0, 0];
  const content = parts.map((part) => {
    if (x > 0 && x + part.size.width > width) [x, y] = [0, size.height + lineGap];
    const drawn = placed(part.content, x, y);
    size.width = Math.max(size.width, x + part.size.width);
    size.height = Math.max(size.height, y + part.size.height);
    x += part.size.width + gap;
    return drawn;
  });
  return { size, content: svg`${content}` };
}

export const stacked = (parts: Drawing[], gap: number): Drawing => flowed(parts, 0, gap);

export function paragraph(text: string, size: number, width: number, look: string): Drawing {
  const [lines, pitch] = [wrapped(text, size, width), Math.round(size * 1.5)];
  return {
    size: { width, height: lines.length * pitch },
    content: svg`${lines.map((line, at) => svg`<text class=${look} font-size=${size} y=${(at + 0.5) * pitch} dy=".35em">${line}</text>`)}`,
  };
}

/** On paper with margins, under a title and any warning. */
export function plate(title: string, warning: string, parts: Drawing[], width: number): Drawing {
  const head = [paragraph(title, 18, width, 'figure-title')];
  if (warning) head.push(paragraph(warning, 16, width, 'figure-warning'));
  const inner = stacked([...head, ...parts], 14);
  const size = {
    width: Math.ceil(inner.size.width) + 2 * MARGIN,
    height: Math.ceil(inner.size.height) + 2 * MARGIN,
  };
  return {
    size,
    content: svg`<rect class="figure-paper" width=${size.width} height=${size.height} />${placed(inner.content, MARGIN, MARGIN)}`,
  };
}
