// What a figure and a slide are both made of.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import { noteMarks } from '../modes/notes.ts';
import type { Story } from '../modes/story.ts';
import type { Camera, Size } from '../views/picture/camera.ts';

export const FONT =
  'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';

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
