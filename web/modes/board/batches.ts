// Thousands of cells as a few elements, so that a large board redraws within a frame.
import { type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { CELL } from './grid.ts';

/** Gathers shapes into one path for each look. */
export class Paths<Look extends string> {
  readonly #paths: Map<Look, string>;

  /** `looks` are classes, from the bottom layer up. */
  constructor(looks: readonly Look[]) {
    this.#paths = new Map(looks.map((look) => [look, '']));
  }

  /** `shape` is relative path data that starts from `at`. */
  add(look: Look, at: Point, shape: string): void {
    this.#paths.set(look, `${this.#paths.get(look)}M${at.x} ${at.y}${shape}`);
  }

  draw(name: string): SVGTemplateResult[] {
    return [...this.#paths].map(([look, d]) => svg`<path class="${name} ${look}" d=${d} />`);
  }
}

/** A cell's square from its centre, `inset` inside its edges. */
export function tile(inset: number): string {
  const side = CELL - 2 * inset;
  return `m${-side / 2} ${-side / 2}h${side}v${side}h${-side}z`;
}

/** A digit's width as a share of the font size. */
const DIGIT = 0.58;

/** Gathers numbers into one text for each row, with every digit placed on its own. */
export class Numerals {
  readonly #rows = new Map<number, { digits: string; places: number[] }>();

  constructor(readonly size: number) {}

  add({ x, y }: Point, value: number | string): void {
    const row = this.#rows.get(y) ?? { digits: '', places: [] };
    const digits = String(value);
    for (let i = 0; i < digits.length; i++) {
      row.places.push(x + (i - (digits.length - 1) / 2) * DIGIT * this.size);
    }
    row.digits += digits;
    this.#rows.set(y, row);
  }

  draw(name: string): SVGTemplateResult {
    const rows = [...this.#rows].map(
      ([y, { digits, places }]) =>
        svg`<text x=${places.join(' ')} y=${y} dy=".35em">${digits}</text>`,
    );
    return svg`<g class=${name} font-size=${this.size}>${rows}</g>`;
  }
}
