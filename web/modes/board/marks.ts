// The marks that every board draws, in the picture's units unless said otherwise.
import { type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { CELL, type Grid } from './grid.ts';

export function scaled(zoom: Point, content: unknown): SVGTemplateResult {
  return svg`<g class="board" transform="scale(${zoom.x} ${zoom.y})">${content}</g>`;
}

/** Row and column numbers, in pixels so that they stay legible; fewer where cells are small. */
export function axes(grid: Grid, zoom: Point): SVGTemplateResult {
  const pitch = CELL * zoom.x;
  const room = 8 + 7 * String(Math.max(grid.rows, grid.columns) - 1).length;
  const every = [1, 2, 5, 10, 20, 50, 100, 200].find((count) => count * pitch >= room) ?? 1000;
  const ticks = (first: number, count: number): [number, number][] =>
    Array.from({ length: count }, (_, i): [number, number] => [
      first + i,
      (i + 0.5) * pitch,
    ]).filter(([number]) => number % every === 0);
  const { top, left, rows, columns } = grid.frame;
  return svg`<g class="board-axes">
    ${ticks(left, columns).map(([number, x]) => svg`<text x=${x} y="-11" dy=".35em">${number}</text>`)}
    ${ticks(top, rows).map(([number, y]) => svg`<text x="-13" y=${y} dy=".35em">${number}</text>`)}
  </g>`;
}

export function polyline(points: Point[]): string {
  return points.map(({ x, y }, i) => `${i ? 'L' : 'M'}${x} ${y}`).join('');
}

/** The point `length` along the way from one point to another. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

const HEAD = 11;

/** A line through `points` whose head stops `gap` short of the last. */
export function arrow(points: Point[], look: string, gap: number): SVGTemplateResult {
  if (points.length < 2) return svg``;
  const [before, last] = points.slice(-2);
  const tip = towards(last, before, gap);
  const neck = towards(last, before, gap + HEAD);
  const side = { x: (tip.y - neck.y) * 0.45, y: (neck.x - tip.x) * 0.45 };
  const head = [
    tip,
    { x: neck.x + side.x, y: neck.y + side.y },
    { x: neck.x - side.x, y: neck.y - side.y },
  ];
  return svg`<g class="board-arrow ${look}">
    <path class="board-shaft" d=${polyline([...points.slice(0, -1), neck])} />
    <path class="board-head" d="${polyline(head)}Z" />
  </g>`;
}

export function cross({ x, y }: Point, reach = 8): SVGTemplateResult {
  const d = `M${-reach} ${-reach}L${reach} ${reach}M${-reach} ${reach}L${reach} ${-reach}`;
  return svg`<g class="board-cross" transform="translate(${x} ${y})">
    <path class="board-halo" d=${d} /><path d=${d} />
  </g>`;
}

/** Four corners around a cell: the keyboard's cursor, or the cell pointed at. */
export function corners({ x, y }: Point, name: string): SVGTemplateResult {
  return svg`<path class=${name} transform="translate(${x} ${y})"
    d="M-23-12v-11h11M12-23h11v11M23 12v11h-11M-12 23h-11v-11" />`;
}

/** The lines between the cells that are drawn. */
export function rules({ frame, width, height }: Grid): string {
  const lines = (count: number, draw: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, i) => draw((i + 1) * CELL)).join('');
  return (
    lines(frame.rows, (y) => `M0 ${y}h${width}`) + lines(frame.columns, (x) => `M${x} 0v${height}`)
  );
}

/** Of points closer than `gap`, the first stands for all, since their marks would cover each other. */
export function apart(points: Point[], gap: number): Point[] {
  const kept: Point[] = [];
  for (const point of points)
    if (kept.every(({ x, y }) => Math.hypot(x - point.x, y - point.y) >= gap)) kept.push(point);
  return kept;
}

/** A start or a goal. */
export function endMark({ x, y }: Point, letter: 'S' | 'G', size = 1): SVGTemplateResult {
  return svg`<g class="grid-end ${letter === 'G' ? 'grid-goal' : ''}" transform="translate(${x} ${y}) scale(${size})">
    <circle r="17" /><text dy=".35em">${letter}</text></g>`;
}
