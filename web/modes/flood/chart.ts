// What a large run's views need to know, worked out once for each recording.

import {
  type FloodRecording,
  INFINITY,
  isFiniteDistance,
  isolated,
  Labels,
  type Network,
  TraceReader,
  WALL,
} from '../../../wasm/src/web.ts';
import type { Point, Size } from '../../views/picture/camera.ts';
import { printed, type Scene } from '../../views/picture/scene.ts';
import { Grid } from '../board/grid.ts';

export type FloodScene = Scene<FloodRecording>;

/** A map's longer side in the picture's units, which leaves the camera room to zoom 300 times. */
const EXTENT = 16_000;

/** Past every step of a trace. */
export const NEVER = 510;

/** DIMACS gives millionths of a degree, and a degree of longitude shrinks towards the poles. */
function narrowing({ format }: Network, left: number, right: number, latitude: number): number {
  const isGlobe = format === 'dimacs' && Math.max(-left, right) <= 180e6;
  return isGlobe && Math.abs(latitude) < 85e6 ? Math.cos((latitude / 180e6) * Math.PI) : 1;
}

function project(ground: Network): { points: Float32Array; size: Size } {
  const { positions } = ground;
  const [least, most] = [
    Array.from(positions.subarray(0, 2)),
    Array.from(positions.subarray(0, 2)),
  ];
  for (let at = 0; at < positions.length; at++) {
    least[at & 1] = Math.min(least[at & 1], positions[at]);
    most[at & 1] = Math.max(most[at & 1], positions[at]);
  }
  const across = narrowing(ground, least[0], most[0], most[1]);
  const [width, height] = [(most[0] - least[0]) * across, most[1] - least[1]];
  const unit = EXTENT / (Math.max(width, height) || 1);
  const points = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 2) {
    points[at] = (positions[at] - least[0]) * across * unit;
    points[at + 1] = (most[1] - positions[at + 1]) * unit;
  }
  return { points, size: { width: width * unit, height: height * unit } };
}

export class Chart {
  /** False for a graph without coordinates. */
  readonly isMap: boolean;
  readonly size: Size;
  /** x and y for each vertex of a network. */
  readonly points: Float32Array = new Float32Array();
  /** The side of a grid's cell. */
  readonly cell: number = 0;
  /** The step in which each vertex is settled. */
  readonly steps: Uint16Array;
  /** How many vertices were reached, even at −∞, and the farthest at a finite distance. */
  readonly reached: number = 0;
  readonly farthest: number;
  readonly #labels: Labels | undefined;
  readonly #columns: number = 0;

  constructor(readonly recording: FloodRecording) {
    const { ground, distances, order, trace, starts } = recording;
    this.isMap = ground.kind === 'cells' || ground.positions.length > 0;
    if (ground.kind === 'cells') {
      this.#columns = ground.columns;
      this.cell = EXTENT / Math.max(ground.rows, ground.columns);
      this.size = { width: ground.columns * this.cell, height: ground.rows * this.cell };
    } else {
      this.#labels = new Labels(ground);
      ({ points: this.points, size: this.size } = project(ground));
    }

    this.steps = new Uint16Array(this.isMap ? distances.length : 0).fill(NEVER);
    const reader = new TraceReader(trace);
    for (let step = 0, at = 0; step < reader.stepCount; step++) {
      const end = Number(reader.step(step).weight);
      for (; at < end; at++) this.steps[order[at]] = step;
    }

    let [reached, farthest] = [0, starts[0]];
    for (let vertex = 0; vertex < distances.length; vertex++) {
      if (distances[vertex] === INFINITY) continue;
      reached++;
      if (distances[vertex] > distances[farthest]) farthest = vertex;
    }
    [this.reached, this.farthest] = [reached, farthest];
  }

  get count(): number {
    return this.recording.distances.length;
  }

  /** As a document names it. */
  label(vertex: number): string {
    return this.#labels?.at(vertex) ?? new Grid(0, this.#columns).label(vertex);
  }

  /** As a sentence names it. */
  printed(vertex: number): string {
    return isolated(this.label(vertex));
  }

  /** The vertex with this label, or -1. A cell's brackets and comma may be left out. */
  find(label: string): number {
    if (this.#labels) return this.#labels.find(label);
    const [, row, column] = Array.from(/^\(?\s*(\d+)[\s,]+(\d+)\s*\)?$/.exec(label) ?? [], Number);
    const cell = row * this.#columns + column;
    return cell in this.steps && column < this.#columns ? cell : -1;
  }

  /** Whether the search stopped at its target before this vertex had a distance to tell. */
  isUnsettled(vertex: number): boolean {
    const { stopped, distances, target, ground } = this.recording;
    if (!stopped || distances[vertex] !== INFINITY || distances[target] === INFINITY) return false;
    return ground.kind !== 'cells' || ground.costs[vertex] !== WALL;
  }

  /** Sums of √2 are rounded for the eye. */
  number(value: bigint): string {
    const exact = printed(value, this.recording.scale);
    return this.cell > 0 && exact.includes('.') ? Number(exact).toFixed(2) : exact;
  }

  point(vertex: number): Point {
    const [{ cell, points }, columns] = [this, this.#columns];
    return cell > 0
      ? { x: ((vertex % columns) + 0.5) * cell, y: (Math.floor(vertex / columns) + 0.5) * cell }
      : { x: points[2 * vertex], y: points[2 * vertex + 1] };
  }

  /** The vertex nearest to a point, if one is within `reach`; on a grid, the open cell there. */
  nearest({ x, y }: Point, reach: number): number {
    const { points, cell, size } = this;
    const { ground } = this.recording;
    if (ground.kind === 'cells') {
      const at = Math.floor(y / cell) * ground.columns + Math.floor(x / cell);
      const inside = x >= 0 && y >= 0 && x < size.width && y < size.height;
      return inside && ground.costs[at] !== WALL ? at : -1;
    }
    let [found, least] = [-1, reach * reach];
    for (let at = 0; at < points.length; at += 2) {
      const [dx, dy] = [points[at] - x, points[at + 1] - y];
      if (dx * dx + dy * dy < least) [found, least] = [at / 2, dx * dx + dy * dy];
    }
    return found;
  }

  /** The vertices of the shortest way there; none where the distance is not finite. */
  wayTo(vertex: number): number[] {
    const { distances, previous } = this.recording;
    const way: number[] = [];
    if (vertex < 0 || !isFiniteDistance(distances[vertex])) return way;
    for (let at = vertex; at >= 0; at = previous[at]) way.push(at);
    return way.reverse();
  }
}

const charts = new WeakMap<FloodRecording, Chart>();

export function chartOf({ recording }: { recording: FloodRecording }): Chart {
  const chart = charts.get(recording) ?? new Chart(recording);
  charts.set(recording, chart);
  return chart;
}

/** In pixels: how far a click may miss a vertex. */
const REACH = 40;

export function vertexAt(scene: FloodScene, at: Point): number {
  return chartOf(scene).nearest(at, REACH / scene.zoom.x);
}
