import type { Point } from '../views/picture/camera.ts';
import {
  bearing,
  bounds,
  COMPASS,
  cheapest,
  clamp,
  distance,
  norm,
  polar,
  range,
} from './plane.ts';
import { APART, type Piece, spotCost, surroundings, tangle, UNIT } from './tangle.ts';

/** A first guess: each axis is the difference of the hops to two vertices far apart. */
function pivoted(hops: number[][]): Point[] {
  const pivots = [0];
  for (let i = 0; i < 4; i++) {
    const earlier = i ? pivots.slice(1) : [0];
    const nearest = hops.map((row) => Math.min(...earlier.map((pivot) => row[pivot])));
    pivots.push(nearest.indexOf(Math.max(...nearest)));
  }
  const [, a, b, c, d] = pivots;
  // A path has no second axis, and a kink in it would take hundreds of rounds to fade.
  const rise = hops[a][b] === hops.length - 1 ? 0 : UNIT / 2;
  // The small offset parts vertices that the pivots cannot tell apart.
  return hops.map((row, v) =>
    polar({ x: ((row[a] - row[b]) * UNIT) / 2, y: (row[c] - row[d]) * rise }, v * 2.4, 1),
  );
}

/** Stress majorization: moves each vertex to where the others, by their hops, would have it. */
function relax(points: Point[], hops: number[][], rounds: number): void {
  for (let round = 0, moved = Infinity; round < rounds && moved > 0.05; round++) {
    moved = 0;
    points.forEach((p, v) => {
      const row = hops[v];
      let x = 0;
      let y = 0;
      let total = 0;
      for (let u = 0; u < points.length; u++) {
        if (u === v) continue;
        const dx = p.x - points[u].x;
        const dy = p.y - points[u].y;
        const weight = 1 / (row[u] * row[u]);
        const pull = weight * ((row[u] * UNIT) / (norm(dx, dy) || 1) - 1);
        x += dx * pull;
        y += dy * pull;
        total += weight;
      }
      // Overshooting converges in far fewer rounds.
      p.x += (1.6 * x) / total;
      p.y += (1.6 * y) / total;
      moved = Math.max(moved, norm(x, y) / total);
    });
  }
}

/** Hops alone pack a dense graph too tightly: enlarges it, then parts what is still close. */
function loosen(points: Point[], linkCount: number): void {
  const nearest = points
    .map((p) => points.reduce((d, q) => (p === q ? d : Math.min(d, distance(p, q))), Infinity))
    .sort((a, b) => a - b);
  const room = APART * clamp(0.7 + (0.3 * linkCount) / points.length, 1, 1.4);
  const scale = Math.max(room / (nearest[points.length >> 1] || room), 1);
  for (const p of points) {
    p.x *= scale;
    p.y *= scale;
  }
  for (let round = 0, close = true; round < 60 && close; round++) {
    close = false;
    for (let v = 0; v < points.length; v++) {
      for (let u = 0; u < v; u++) {
        const lack = APART - distance(points[u], points[v]);
        if (lack < 2) continue;
        const angle = bearing(points[u], points[v]);
        points[v] = polar(points[v], angle, lack * 0.6);
        points[u] = polar(points[u], angle, -lack * 0.6);
        close = true;
      }
    }
  }
}

/** Stress knows nothing of edges: moves single vertices off them and out of crossings. */
function untangle(points: Point[], { links }: Piece, steps: number[]): void {
  points.forEach((home, v) => {
    const around = surroundings(v, points, links);
    const spots = steps.flatMap((step) => COMPASS.map((angle) => polar(home, angle, step)));
    points[v] = cheapest([home, ...spots], (p, toBeat) => {
      const cost = distance(p, home) / UNIT;
      return cost >= toBeat ? cost : cost + spotCost(p, ...around, toBeat - cost);
    });
  });
}

/** Turns a drawing so that it lies wide, starts on the left and has level or upright edges. */
function turned(points: Point[], { links, source }: Piece): Point[] {
  const slopes = links.slice(0, 200).map(([u, v]) => bearing(points[u], points[v]));
  const turn = (angle: number): Point[] => {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return points.map(({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
  };
  const angles = [
    ...slopes.slice(0, 24).flatMap((slope) => range(4).map((i) => (i * Math.PI) / 2 - slope)),
    ...range(36).map((i) => (i * Math.PI) / 18),
  ];
  const result = turn(
    cheapest(angles, (angle) => {
      const option = turn(angle);
      const { x, width, height } = bounds(option);
      const askew = slopes.reduce((sum, s) => sum + Math.abs(Math.sin(2 * (s + angle))) ** 0.5, 0);
      const tall = height / (width + 1);
      const inset = (option[source].x - x) / (width + 1);
      return tall + (tall > 1 ? 2 : 0) + 1.5 * inset + (0.6 * askew) / slopes.length;
    }),
  );
  // Earlier vertices go on top, as they would be read.
  const lean = result.reduce((sum, p, v) => sum + p.y * (v - (result.length - 1) / 2), 0);
  return lean < 0 ? result.map(({ x, y }) => ({ x, y: -y })) : result;
}

/** Lines up vertices that are nearly level or nearly in a column: a near miss looks careless. */
function align(points: Point[]): void {
  for (const axis of ['x', 'y'] as const) {
    const rest = [...points].sort((p, q) => p[axis] - q[axis]);
    while (rest.length) {
      const line = rest.splice(0, rest.filter((p) => p[axis] - rest[0][axis] < 14).length);
      const mean = line.reduce((sum, p) => sum + p[axis], 0) / line.length;
      for (const p of line) p[axis] = mean;
    }
  }
}

export function forceLayout(piece: Piece): Point[] {
  const { hops, links } = piece;
  const n = hops.length;
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647) * UNIT * Math.sqrt(n);
  };
  const work = n * n + (links.length * links.length) / 8;
  const small = work < 500;
  const starts = range(clamp(Math.floor(9000 / work), 1, 24)).map((start) => {
    const points = start ? hops.map(() => ({ x: random(), y: random() })) : pivoted(hops);
    relax(points, hops, n > 30 ? 50 : 120);
    loosen(points, links.length);
    return points;
  });
  const best = starts.length > 1 ? cheapest(starts, (points) => tangle(points, links)) : starts[0];
  if (small) for (let i = 0; i < 2; i++) untangle(best, piece, [15, 30, 55, 90, 130]);
  else if (links.length <= 100) untangle(best, piece, [28]);
  const points = turned(best, piece);
  if (small) align(points);
  return points;
}
