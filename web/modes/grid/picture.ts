import { nothing, type SVGTemplateResult, svg } from 'lit';
import { isFiniteDistance, WALL } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import { Numerals, Paths, tile } from '../board/batches.ts';
import { CELL, type Grid } from '../board/grid.ts';
import {
  apart,
  arrow,
  axes,
  corners,
  cross,
  endMark,
  polyline,
  rules,
  scaled,
  towards,
} from '../board/marks.ts';
import { type GridScene, gridOf, printer } from './facts.ts';

/** Below this many pixels a cell cannot hold a number. */
const LEGIBLE = 17;
const MOST_NUMBERED = 5000;
const RING = 'm-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0';

/** One rectangle for each stretch of a row that `test` holds for. */
function stretches({ rows, columns }: Grid, test: (cell: number) => boolean): string {
  let path = '';
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && test(row * columns + column)) column++;
      const width = (column - first) * CELL;
      if (width > 0) path += `M${first * CELL} ${row * CELL}h${width}v${CELL}h${-width}z`;
    }
  }
  return path;
}

const terrains = new WeakMap<Uint8Array, SVGTemplateResult>();

/** Walls, and dearer cells in a darker shade. It is the same at every step. */
function terrain(grid: Grid, costs: Uint8Array): SVGTemplateResult {
  const known = terrains.get(costs);
  if (known) return known;
  const kinds = [...new Set(costs)].filter((cost) => cost !== WALL);
  const [least, most] = [Math.min(...kinds), Math.max(...kinds)];
  const shades = kinds
    .filter((cost) => cost > least)
    .map(
      (cost) => svg`<path class="grid-cost" d=${stretches(grid, (cell) => costs[cell] === cost)}
        opacity=${0.1 + (0.16 * (cost - least)) / (most - least)} />`,
    );
  const drawn = svg`${shades}<path class="grid-wall" d=${stretches(grid, (cell) => costs[cell] === WALL)} />`;
  terrains.set(costs, drawn);
  return drawn;
}

/** The frontier's outlines, each cell's distance, and in its corner any cost but 1. */
function details(scene: GridScene, grid: Grid): SVGTemplateResult {
  const { replay, recording } = scene;
  const number = printer(scene, 1);
  const frontier = new Paths(['queued'] as const);
  const [written, costs] = [new Map<number, string>(), new Numerals(12)];
  const ends = new Set([...recording.starts, recording.goal]);
  for (const cell of grid.cells()) {
    const [at, cost] = [grid.centre(cell), recording.costs[cell]];
    if (replay.state(cell) === 'queued') frontier.add('queued', at, tile(3));
    if (ends.has(cell) || cost === WALL) continue;
    if (cost !== 1) costs.add({ x: at.x - 14, y: at.y - 14 }, cost);
    const distance = replay.get('distance', cell);
    if (isFiniteDistance(distance)) written.set(cell, number(distance));
  }
  // Long numbers are written smaller, so that each keeps to its cell.
  const longest = Math.max(...Array.from(written.values(), ({ length }) => length), 1);
  const distances = new Numerals(Math.min(recording.scale > 0 ? 15 : 19, 72 / longest));
  for (const [cell, text] of written) {
    const { x, y } = grid.centre(cell);
    distances.add({ x, y: y + 2 }, text);
  }
  return svg`${frontier.draw('shape grid-tile')}${costs.draw('grid-costs')}${distances.draw('grid-distances')}`;
}

function front({ replay }: GridScene, grid: Grid): SVGTemplateResult {
  const rings = new Paths(['queued'] as const);
  for (let cell = 0; cell < grid.rows * grid.columns; cell++) {
    if (replay.state(cell) === 'queued') rings.add('queued', grid.centre(cell), RING);
  }
  return svg`${rings.draw('grid-front')}`;
}

function ends(scene: GridScene, grid: Grid): SVGTemplateResult {
  const { starts, goal } = scene.recording;
  // On a large map the marks keep a size that can be seen.
  const size = starts.length > 20 ? 1 : Math.max(1, 18 / (CELL * scene.zoom.x));
  const points = Array.from(starts.subarray(0, MOST_NUMBERED), (cell) => grid.centre(cell));
  const shown = (size > 1 ? apart(points, 32 * size) : points).map((at) => endMark(at, 'S', size));
  return svg`${shown}${goal < 0 ? nothing : endMark(grid.centre(goal), 'G', size)}`;
}

function move(scene: GridScene, grid: Grid): SVGTemplateResult | typeof nothing {
  const [{ replay }, { step }, { costs }] = [scene, scene.replay, scene.recording];
  if (step.to < 0) return nothing;
  const look = step.kind === 'refuse' ? 'refused' : step.kind === 'keep' ? 'board-idle' : 'current';
  const blocker = step.line === 'corner' ? step.via : step.to;
  // Long numbers leave no room between them, so a move along a row runs under them.
  const isLong = (cell: number): boolean =>
    printer(scene, 1)(replay.get('distance', cell)).length > 2;
  const isLow = grid.row(step.from) === grid.row(step.to) && [step.from, step.to].some(isLong);
  const [from, to] = [step.from, step.to]
    .map((cell) => grid.centre(cell))
    .map(({ x, y }) => ({ x, y: y + (isLow ? 16 : 0) }));
  // A cost stands in its cell's top left corner, which a diagonal move keeps out of.
  const gap = (cell: number, at: Point, other: Point): number =>
    costs[cell] !== 1 && other.x < at.x && other.y < at.y ? 29 : 12;
  return svg`${arrow([towards(from, to, gap(step.from, from, to) + 1), to], look, gap(step.to, to, from))}
    ${step.kind === 'refuse' ? cross(grid.centre(blocker)) : nothing}`;
}

export function picture(scene: GridScene): SVGTemplateResult {
  const { replay, recording, pointed, zoom } = scene;
  const grid = gridOf(scene);
  const legible = CELL * zoom.x >= LEGIBLE && recording.costs.length <= MOST_NUMBERED;
  const inState = (state: string): string =>
    stretches(grid, (cell) => replay.state(cell) === state);
  const { from, line } = replay.step;
  const way = pointed >= 0 ? replay.wayTo(pointed) : replay.atEnd ? recording.route : null;
  const wayPoints = way?.vertices.map((cell) => grid.centre(cell)) ?? [];
  const current = from >= 0 && line !== 'start' ? grid.centre(from) : null;
  return svg`${axes(grid, zoom)}${scaled(
    zoom,
    svg`<rect class="grid-floor" width=${grid.width} height=${grid.height} />
      <path class="grid-fill settled" d=${inState('settled')} />
      <path class="grid-fill queued" d=${inState('queued')} />
      ${terrain(grid, recording.costs)}
      ${CELL * zoom.x >= 7 ? svg`<path class="grid-rules" d=${rules(grid)} />` : nothing}
      ${current ? svg`<path class="shape grid-tile current" d="M${current.x} ${current.y}${tile(2)}" />` : nothing}
      <path class="grid-way ${legible ? '' : 'grid-thin'}" d=${polyline(wayPoints)} />
      ${legible ? details(scene, grid) : front(scene, grid)}
      ${move(scene, grid)}${ends(scene, grid)}
      ${pointed >= 0 ? corners(grid.centre(pointed), 'board-target') : nothing}`,
  )}`;
}
