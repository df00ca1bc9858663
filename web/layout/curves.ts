import type { Point } from '../views/picture/camera.ts';
import { bearing, COMPASS, cheapest, clamp, distance, mix, polar, range } from './plane.ts';
import type { Pill } from './text.ts';

/** Two points make a line, three a quadratic Bézier curve and four a cubic one. */
export type Curve = Point[];

/** De Casteljau's steps, each with its own parameter. */
function blossom(curve: Curve, parameter: (step: number) => number): Point {
  const points = curve.slice();
  for (let step = 1; step < curve.length; step++) {
    const t = parameter(step);
    for (let i = 0; i < curve.length - step; i++) points[i] = mix(points[i], points[i + 1], t);
  }
  return points[0];
}

export function pointAt(curve: Curve, t: number): Point {
  const [a, b, c] = curve;
  if (curve.length === 2) return mix(a, b, t);
  return curve.length === 3 ? mix(mix(a, b, t), mix(b, c, t), t) : blossom(curve, () => t);
}

export const section = (curve: Curve, start: number, end: number): Curve =>
  curve.map((_, i) => blossom(curve, (step) => (step <= i ? end : start)));

/** A foreign vertex as an edge sees it. */
interface Obstacle {
  /** The share of the edge's bulge that it has where it passes the vertex. */
  share: number;
  across: number;
  reach: number;
}

/** Bends to try, in steps: 0, -1, 1, -2, 2, ... */
const BENDS = range(41).map((i) => (i % 2 ? -(i + 1) : i) / 2);

/**
 * Curves for `count` edges from `a` to `b`, round other vertices and far enough apart for weights
 * `gap` wide. `rivalry` is the cost of leaving the straight line by an angle.
 */
function fan(
  a: Pill,
  b: Pill,
  count: number,
  pills: Pill[],
  size: number,
  gap: number,
  rivalry: (turn: number) => number,
): Curve[] {
  const length = distance(a, b) || 1;
  const ux = (b.x - a.x) / length;
  const uy = (b.y - a.y) / length;
  const spacing = Math.min(
    Math.max(clamp(length * 0.2, 24 * size, 36 * size), gap * Math.abs(uy)),
    (260 * size) / count,
  );
  const step = Math.min(length / 55, 5 * size);
  const widest = (spacing * (count - 1)) / 2 + 20 * step;
  const obstacles: Obstacle[] = [];
  for (const pill of pills) {
    const t = ((pill.x - a.x) * ux + (pill.y - a.y) * uy) / length;
    if (t <= 0 || t >= 1 || pill === a || pill === b) continue;
    const across = (pill.y - a.y) * ux - (pill.x - a.x) * uy;
    const reach = pill.radius + (pill.halfWidth - pill.radius) * Math.abs(uy);
    const share = 4 * t * (1 - t);
    if (Math.abs(across) < widest * share + reach + 16 * size) {
      obstacles.push({ share, across, reach });
    }
  }
  const taken: number[] = [];
  return range(count).map((k) => {
    const wanted = (k - (count - 1) / 2) * spacing;
    const bend = cheapest(BENDS, (steps, toBeat) => {
      const bulge = wanted + steps * step;
      // An edge that has to bend anyway gives the vertex a wider berth.
      const margin = (steps ? 16 : 6) * size;
      let cost = Math.abs(steps) * step * 0.1;
      for (let i = 0; i < obstacles.length && cost < toBeat; i++) {
        const { share, across, reach } = obstacles[i];
        const clear = Math.abs(across - bulge * share) - reach;
        if (clear < margin) cost += (margin - clear) * 0.3 + Math.max(6 * size - clear, 0) * 2;
      }
      for (let i = Math.max(k - 8, 0); i < k; i++) {
        cost += Math.max(spacing - Math.abs(bulge - taken[i]) - 0.01, 0) * 3;
      }
      return steps && cost < toBeat ? cost + rivalry(Math.atan((4 * bulge) / length)) : cost;
    });
    const bulge = wanted + bend * step;
    taken.push(bulge);
    const middle = mix(a, b, 0.5);
    return bulge ? [a, { x: middle.x - uy * bulge * 2, y: middle.y + ux * bulge * 2 }, b] : [a, b];
  });
}

/** The cost of leaving a vertex at `angle`, close beside edges that leave at the `busy` ones. */
const alongside = (busy: number[], angle: number): number =>
  busy.reduce((cost, other) => cost + Math.max(Math.cos(angle - other) - 0.96, 0) * 100, 0);

/** Nested loops on the side that is furthest from the `busy` bearings and from other vertices. */
function loops(pill: Pill, count: number, busy: number[], pills: Pill[], size: number): Curve[] {
  const angle = cheapest(COMPASS, (option) => {
    const tip = polar(pill, option, pill.halfWidth + 30 * size);
    let cost = (1 + Math.sin(option)) * 0.05;
    for (const other of busy) cost += Math.exp(3 * Math.cos(option - other) - 1);
    for (const other of pills) {
      if (other !== pill && distance(tip, other) < other.halfWidth + 25 * size) cost += 10;
    }
    return cost;
  });
  const flat = pill.halfWidth - pill.radius;
  const root = { x: pill.x + flat * clamp(Math.cos(angle) * 2, -1, 1), y: pill.y };
  return range(count).map((k) => {
    const ring = k * Math.min(1, 5 / count);
    const spread = 0.75 + 0.3 * (1 - 0.6 ** ring);
    const arm = ((54 + 22 * ring) * size) / 0.75 / Math.cos(spread);
    return [root, polar(root, angle - spread, arm), polar(root, angle + spread, arm), root];
  });
}

/** Every edge's curve, from inside one vertex to inside the other. `widths` are the weights'. */
export function edgeCurves(
  pills: Pill[],
  from: Int32Array,
  to: Int32Array,
  widths: number[],
  size: number,
): Curve[] {
  const n = pills.length;
  const bundles = new Map<number, number[]>();
  const own: number[][] = pills.map(() => []);
  from.forEach((u, edge) => {
    const v = to[edge];
    const key = Math.min(u, v) * n + Math.max(u, v);
    if (u === v) own[u].push(edge);
    else if (!bundles.get(key)?.push(edge)) bundles.set(key, [edge]);
  });
  const curves: Curve[] = new Array(from.length);
  const busy: number[][] = pills.map(() => []);
  // Short edges go first, so that long ones arch over them.
  const span = ([edge]: number[]): number => distance(pills[from[edge]], pills[to[edge]]);
  for (const edges of [...bundles.values()].sort((e, f) => span(e) - span(f))) {
    const u = from[edges[0]];
    const v = to[edges[0]];
    // Edges that run the same way lie side by side.
    edges.sort((e, f) => Number(from[f] === u) - Number(from[e] === u));
    const gap = edges.reduce((most, edge) => Math.max(most, widths[edge]), 0) + 4 * size;
    const straight = bearing(pills[u], pills[v]);
    const rivalry = (turn: number): number =>
      alongside(busy[u], straight + turn) + alongside(busy[v], straight + Math.PI - turn);
    fan(
      pills[u],
      pills[v],
      edges.length,
      pills,
      size,
      gap,
      from.length > 60 ? () => 0 : rivalry,
    ).forEach((curve, k) => {
      busy[u].push(bearing(pills[u], curve[1]));
      busy[v].push(bearing(pills[v], curve[curve.length - 2]));
      curves[edges[k]] = from[edges[k]] === u ? curve : curve.reverse();
    });
  }
  own.forEach((edges, v) => {
    if (!edges.length) return;
    loops(pills[v], edges.length, busy[v], pills, size).forEach((curve, k) => {
      curves[edges[k]] = curve;
    });
  });
  return curves;
}
