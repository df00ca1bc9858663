// Relative path data, drawn from the point where the creature's size is written.
import { type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';

const FISH = 'm-14 0c5-12.5 19-12.5 27-2l7-7q-2.5 9 0 18l-7-7c-8 10.5-22 10.5-27-2z';

/** Spines mark a fish as too big without help from its colour. */
const SPINY_FISH =
  'm-14 0q2.5-6.5 8-8.5l3-6.5 2.5 5.5 4.5-5.5 .5 6.5 5.5-3.5-1 6q2 1.5 4 4l7-7q-2.5 9 0 18l-7-7c-8 10.5-22 10.5-27-2z';

const SHARK =
  'M-23 1Q-16-8-5-9Q-2-17 6-20Q4-13 6-8Q12-6 16-2.5Q18-10 24-13Q21-5 21 0Q21 4 23 9Q18 7 16 2.5Q10 7 3 8.5Q4 12 7 15Q-1 14-5 9Q-16 8-23 1Z';

function enlarged(shape: string, factor: number): string {
  return shape.replace(/-?\d*\.?\d+/g, (number) => ` ${(Number(number) * factor).toFixed(1)}`);
}

const [plain, spiny] = [FISH, SPINY_FISH].map((shape) =>
  Array.from({ length: 7 }, (_, size) => enlarged(shape, 0.8 + size * 0.06)),
);

export function fishShape(size: number, tooBig: boolean): string {
  return (tooBig ? spiny : plain)[Math.min(size, 6)];
}

export function drawShark({ x, y }: Point, size: number | '', scale = 1): SVGTemplateResult {
  return svg`<g class="shark-shark" transform="translate(${x} ${y}) scale(${scale})">
    <path d=${SHARK} />
    <circle cx="-15" cy="-1" r="1.3" />
    <text x="-1.5" dy=".35em">${size}</text>
  </g>`;
}
