import { clamp } from '../../layout/plane.ts';
import { type Camera, fitted, type Point, type Size } from '../../views/picture/camera.ts';
import { type Spot, spotAt } from '../../views/picture/spot.ts';

/** A cell's side, in the picture's units. */
export const CELL = 48;

/** Pixels kept free around the cells. The top and the left hold the row and column numbers. */
const MARGIN = { top: 24, left: 26, right: 10, bottom: 10 };
const MOST_ZOOM = 1.9;

/** The part of a board that is drawn. */
export interface Frame {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

/** Cells count row by row. The frame's top left corner is the picture's origin. */
export class Grid {
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly frame: Frame = { top: 0, left: 0, rows, columns },
  ) {}

  get width(): number {
    return this.frame.columns * CELL;
  }

  get height(): number {
    return this.frame.rows * CELL;
  }

  row(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  column(cell: number): number {
    return cell % this.columns;
  }

  label(cell: number): string {
    return `(${this.row(cell)}, ${this.column(cell)})`;
  }

  centre(cell: number): Point {
    return {
      x: (this.column(cell) - this.frame.left + 0.5) * CELL,
      y: (this.row(cell) - this.frame.top + 0.5) * CELL,
    };
  }

  /** The drawn cell at a point, or -1. */
  locate({ x, y }: Point): number {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return -1;
    const { top, left } = this.frame;
    return (top + Math.floor(y / CELL)) * this.columns + left + Math.floor(x / CELL);
  }

  /** The drawn cell that is closest to a row and a column. */
  nearest(row: number, column: number): number {
    const { top, left, rows, columns } = this.frame;
    return clamp(row, top, top + rows - 1) * this.columns + clamp(column, left, left + columns - 1);
  }

  /** The drawn cells, in order. */
  cells(): number[] {
    const { top, left, rows, columns } = this.frame;
    return Array.from(
      { length: rows * columns },
      (_, i) => (top + Math.floor(i / columns)) * this.columns + left + (i % columns),
    );
  }

  /** The cells, and the numbers of the rows and the columns. `caption` is as for `fit`. */
  spots(zoom: Point, worth: (cell: number) => number, caption = 0): Spot[] {
    const [across, down] = [(this.width * zoom.x) / 2, (this.height * zoom.y) / 2];
    const above = (MARGIN.top + caption) / 2;
    return [
      ...this.cells().map((cell) => ({
        ...spotAt(`${this.row(cell)},${this.column(cell)}`, this.centre(cell), CELL * 0.4, zoom),
        worth: worth(cell),
      })),
      { names: [], x: across, y: -above - 2, halfWidth: across, radius: above - 2 },
      { names: [], x: -13, y: down, halfWidth: 8, radius: down },
    ];
  }

  /** The same board, drawn only in a square of `side` cells around one. */
  around(cell: number, side: number): Grid {
    const start = (middle: number, all: number): number =>
      clamp(middle - (side >> 1), 0, all - side);
    return new Grid(this.rows, this.columns, {
      top: start(this.row(cell), this.rows),
      left: start(this.column(cell), this.columns),
      rows: side,
      columns: side,
    });
  }

  /** Shows the frame with its numbers, and `caption` more pixels above them. */
  fit(screen: Size, caption = 0): Camera {
    return fitted(this, screen, { ...MARGIN, top: MARGIN.top + caption }, MOST_ZOOM);
  }
}
