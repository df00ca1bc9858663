import type { Note } from '../../modes/page-mode.ts';
import type { Story } from '../../modes/story.ts';
import { plainPicture } from '../../share/figure.ts';
import { svgText } from '../../share/svg-file.ts';
import type { Size } from '../../views/picture/camera.ts';

/** The address of an image of an exercise's input, for white paper. */
export function pictureOf(story: Story, size: Size, notes?: Note[]): string {
  const text = svgText(plainPicture(story, size, 0, notes), story.title, 'light');
  return `data:image/svg+xml,${encodeURIComponent(text.replace(/\p{Cs}/gu, '\uFFFD'))}`;
}

/** A phone's picture is laid out narrower, so that its numbers stay legible. */
export const screenSize = (): Size => ({ width: Math.min(innerWidth + 20, 560), height: 260 });
