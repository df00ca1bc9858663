import type { SVGTemplateResult } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import type { Grid } from './grid.ts';
import { corners, scaled } from './marks.ts';

const ARROWS = new Map<string, [rows: number, columns: number]>([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

/** Cells for each press with Shift held. */
const LEAP = 5;

/** The keyboard's place on a board. It keeps a row and a column, so it outlives a resize. */
export class Cursor {
  #place: [row: number, column: number] | null = null;

  /** Until it is first moved, it stands on `home`. */
  cell(grid: Grid, home: number): number {
    return grid.nearest(...(this.#place ?? [grid.row(home), grid.column(home)]));
  }

  put(grid: Grid, cell: number): void {
    this.#place = [grid.row(cell), grid.column(cell)];
  }

  /** True when the key was an arrow. */
  move(grid: Grid, home: number, { key, shiftKey }: KeyboardEvent): boolean {
    const arrow = ARROWS.get(key);
    if (!arrow) return false;
    const from = this.cell(grid, home);
    const [down, right] = arrow.map((cells) => cells * (shiftKey ? LEAP : 1));
    this.put(grid, grid.nearest(grid.row(from) + down, grid.column(from) + right));
    return true;
  }

  draw(grid: Grid, home: number, zoom: Point): SVGTemplateResult {
    return scaled(zoom, corners(grid.centre(this.cell(grid, home)), 'board-cursor'));
  }
}

/** The key's name with letters in lower case; under a Korean layout, the Latin letter on the key. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  return code.startsWith('Key') ? code.slice(3).toLowerCase() : key;
}
