import type { Box, Point } from '../views/picture/camera.ts';

/** Where the bounds cross, `low` wins, as in CSS. */
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(Math.min(value, high), low);

/** Math.hypot guards against overflow, which makes it several times slower. */
export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => norm(a.x - b.x, a.y - b.y);

export const mix = (a: Point, b: Point, t: number): Point => ({
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
});

export const polar = (centre: Point, angle: number, length: number): Point => ({
  x: centre.x + Math.cos(angle) * length,
  y: centre.y + Math.sin(angle) * length,
});

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** Sixteen compass directions: up first, down last. */
export const COMPASS = range(16).map((i) => ((i % 2 ? i + 1 : -i) / 16 - 0.5) * Math.PI);

export function segmentDistance(p: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const t = clamp(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return norm(a.x + dx * t - p.x, a.y + dy * t - p.y);
}

const side = (a: Point, b: Point, p: Point): number =>
  (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

/** Segments that only share an end do not cross. */
export const crosses = (a: Point, b: Point, c: Point, d: Point): boolean =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

export function bounds(points: Point[]): Box {
  const xs = points.map((p) => p.x);
  const ys = points.map((p) => p.y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** The first of the cheapest options. Costs are never negative, so a free one ends the search. */
export function cheapest<T>(options: T[], cost: (option: T, toBeat: number) => number): T {
  let best = options[0];
  let least = Infinity;
  for (const option of options) {
    const value = cost(option, least);
    if (value < least) {
      best = option;
      least = value;
    }
    if (least <= 0) break;
  }
  return best;
}
