import type { Point } from '../views/picture/camera.ts';
import { clamp } from './plane.ts';
import { APART, type Piece, tangle, UNIT } from './tangle.ts';

const ROW = APART + 15;

/** Columns by hops from the source. Links then join the same column or neighbouring ones. */
export function layeredLayout({ hops, links, source }: Piece): Point[] {
  const depth = hops[source];
  const columns: number[][] = [];
  depth.forEach((d, v) => {
    columns[d] ??= [];
    columns[d].push(v);
  });
  const neighbours: number[][] = depth.map(() => []);
  for (const [u, v] of links) {
    neighbours[u].push(v);
    neighbours[v].push(u);
  }
  const tallest = Math.max(...columns.map((column) => column.length));
  const gap = clamp(tallest * ROW * 0.4, UNIT, 8 * UNIT);
  const points = depth.map((d) => ({ x: d * gap, y: 0 }));
  const stack = (column: number[]): void =>
    column.forEach((v, row) => {
      points[v].y = (row - (column.length - 1) / 2) * ROW;
    });
  columns.forEach(stack);

  // Sorts each column by the mean height of its neighbours, sweeping right, left and right again.
  for (let sweep = 0; sweep < 7; sweep++) {
    const ahead = sweep % 2 ? -1 : 1;
    for (const column of ahead > 0 ? columns : [...columns].reverse()) {
      const height: number[] = [];
      for (const v of column) {
        const behind = neighbours[v].filter((u) => depth[u] !== depth[v] + ahead);
        height[v] = behind.length
          ? behind.reduce((sum, u) => sum + points[u].y, 0) / behind.length
          : points[v].y;
      }
      stack(column.sort((u, v) => height[u] - height[v]));
    }
  }

  // A small graph can afford to try each vertex in every other row of its column.
  let least = links.length <= 40 ? tangle(points, links) : 0;
  for (let pass = 0; pass < 2; pass++) {
    for (const column of columns) {
      for (let i = 0; i < column.length ** 2 && least > 0; i++) {
        const tried = [...column];
        tried.splice(i % column.length, 0, ...tried.splice(Math.floor(i / column.length), 1));
        stack(tried);
        const cost = tangle(points, links);
        if (cost < least) {
          least = cost;
          column.splice(0, column.length, ...tried);
        }
      }
      stack(column);
    }
  }

  // A link that skips a row would run through the vertex between, so its column is bowed.
  let shift = 0;
  columns.forEach((column, d) => {
    const skips = links.some(
      ([u, v]) => depth[u] === d && depth[v] === d && Math.abs(points[u].y - points[v].y) > ROW,
    );
    const bow = skips ? Math.min(column.length * 20, gap / 2) : 0;
    const half = ((column.length - 1) * ROW) / 2 || 1;
    for (const v of column) points[v].x += shift + bow * (1 - (points[v].y / half) ** 2);
    shift += bow;
  });
  return points;
}
