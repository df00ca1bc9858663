// What a figure and a slide are both made of.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import { shortNames } from '../layout/text.ts';
import { noteMarks } from '../modes/notes.ts';
import type { Story } from '../modes/story.ts';
import type { Camera, Size } from '../views/picture/camera.ts';

export const FONT =
  'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';

export const MATRIX_WIDTH = 280;
/** Floyd-Warshall's matrix stands beside the picture up to this many vertices. */
const MOST_IN_MATRIX = 10;

/** One for all of a story's steps, since a painter keeps its work by canvas. */
const canvases = new WeakMap<Story, HTMLCanvasElement>();

let pen: OffscreenCanvasRenderingContext2D | undefined;

export function widthOf(text: string, size: number): number {
  pen ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.font = `${size}px ${FONT}`;
  return pen.measureText(text).width;
}

/** An SVG is shown in the reader's fonts, which may be wider than ours, so lines end early. */
export function wrapped(text: string, size: number, width: number): string[] {
  const lines = [''];
  for (const word of text.match(/\s*\S{1,36}/gu) ?? []) {
    const longer = lines[lines.length - 1] + word;
    if (widthOf(longer, size) < width * 0.88) lines[lines.length - 1] = longer;
    else lines.push(word.trimStart());
  }
  return lines;
}

/** Its colours are known only once the drawing has a theme, so `pixelsOf` asks for the pixels. */
function backdrop(
  story: Story,
  step: number,
  { width, height }: Size,
  camera: Camera,
): SVGTemplateResult | typeof nothing {
  if (!story.mode.backdrop?.(story.at(step))) return nothing;
  const pixels = (style: CSSStyleDeclaration): HTMLCanvasElement => {
    const canvas = canvases.get(story) ?? document.createElement('canvas');
    canvases.set(story, canvas);
    Object.assign(canvas, { width: 2 * width, height: 2 * height });
    story.mode.backdrop?.(story.at(step))?.(canvas, camera, 2, style);
    return canvas;
  };
  return svg`<image class="backdrop" width=${width} height=${height} .pixels=${pixels} />`;
}

/** Notes may go `spare` pixels above and below `size`. */
export function stepPicture(story: Story, step: number, size: Size, spare = 0): SVGTemplateResult {
  const scene = story.at(step, size);
  const { zoom, offset } = story.mode.fit(scene);
  const screen = { ...size, height: size.height + 2 * spare };
  const notes = noteMarks({ ...scene, zoom, screen }, story.mode, {
    ...offset,
    y: offset.y + spare,
  });
  return svg`${backdrop(story, step, size, { zoom, offset })}
    <g transform="translate(${offset.x} ${offset.y})">${story.mode.picture({ ...scene, zoom })}${notes}</g>`;
}

/** 0 where there is no matrix to show. */
export function matrixSide(story: Story): number {
  const table = story.mode.distanceTable?.(story.outcome.recording);
  const count = table?.isMatrix ? table.labels.length : 0;
  return count <= MOST_IN_MATRIX ? count : 0;
}

/** Of the step last asked for, at the right of `room`. */
export function matrix(story: Story, room: Size): SVGTemplateResult | typeof nothing {
  const side = matrixSide(story);
  if (side === 0) return nothing;
  const { from, to, via } = story.replay.step;
  const cell = Math.min(MATRIX_WIDTH / (side + 1), 48);
  const all = Array.from({ length: side }, (_, at) => at);
  const names = shortNames(all.map((at) => story.label(at)));
  const word = (text: string, name: string, row: number, column: number): SVGTemplateResult =>
    svg`<text class=${name} text-anchor="middle" font-size=${Math.min(cell * 0.36, (cell * 0.8 * 12) / widthOf(text, 12))}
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
  return svg`<g transform="translate(${room.width - extent} ${(room.height - extent) / 2})">
      ${all.map((at) => [word(names[at], 'figure-quiet', -1, at), word(names[at], 'figure-quiet', at, -1)])}
      ${all.map((row) => all.map((column) => entry(row, column)))}</g>`;
}
