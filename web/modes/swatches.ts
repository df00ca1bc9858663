// What the modes' keys are made of. A swatch has the classes of the mark that it stands for.

import { type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../views/picture/camera.ts';
import type { KeyMark } from './page-mode.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

export const disc = (look: string): SVGTemplateResult =>
  svg`<g class=${look}><circle class="shape figure-swatch" r="6" /></g>`;

export const square = (classes: string, opacity = 1): SVGTemplateResult =>
  svg`<rect class="${classes} figure-square" opacity=${opacity} x="-7" y="-7" width="14" height="14" />`;

export const letters = (classes: string, text: string | number): SVGTemplateResult =>
  svg`<text class=${classes} font-size="13" text-anchor="middle" dy=".35em">${text}</text>`;

/** For a mark that the picture gives just these classes. */
export const squareOf = (classes: string, text: string): KeyMark => ({
  drawn: `.${classes.replaceAll(' ', '.')}`,
  swatch: square(classes),
  text,
});
