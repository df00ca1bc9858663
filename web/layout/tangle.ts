import type { Point } from '../views/picture/camera.ts';
import { crosses, distance, segmentDistance } from './plane.ts';

/** The length of a typical edge. */
export const UNIT = 150;
/** The least distance between two vertices that still leaves room for a weight. */
export const APART = 105;
/** An edge nearer than this to a foreign vertex's centre seems to touch it. */
const BERTH = 48;

/** Two different vertices joined by at least one edge. */
export type Link = [number, number];

/** A connected graph to lay out, with its vertices numbered from 0. */
export interface Piece {
  hops: number[][];
  links: Link[];
  source: number;
}

function grazing(p: Point, a: Point, b: Point): number {
  if (Math.min(a.x, b.x) - p.x > BERTH || p.x - Math.max(a.x, b.x) > BERTH) return 0;
  return Math.max(1 - segmentDistance(p, a, b) / BERTH, 0) * 6;
}

const crowding = (a: Point, b: Point): number => Math.max(1 - distance(a, b) / APART, 0) * 12;

/** How hard a drawing is to read, counted in crossings. */
export function tangle(points: Point[], links: Link[]): number {
  let cost = 0;
  links.forEach(([u, v], i) => {
    const a = points[u];
    const b = points[v];
    for (let j = 0; j < i; j++) {
      if (crosses(a, b, points[links[j][0]], points[links[j][1]])) cost++;
    }
    for (const p of points) if (p !== a && p !== b) cost += grazing(p, a, b);
  });
  return cost;
}

/**
 * What a vertex at `p`, joined to `neighbours`, adds to the tangle of the `others` and their
 * `lines`. Counting stops at `toBeat`.
 */
export function spotCost(
  p: Point,
  neighbours: Point[],
  others: Point[],
  lines: Point[][],
  toBeat: number,
): number {
  let cost = 0;
  for (const other of others) cost += crowding(p, other);
  for (let i = 0; i < lines.length && cost < toBeat; i++) {
    cost += grazing(p, lines[i][0], lines[i][1]);
  }
  for (const end of neighbours) {
    if (cost >= toBeat) break;
    for (const other of others) if (other !== end) cost += grazing(other, p, end);
    for (const line of lines) if (crosses(p, end, line[0], line[1])) cost++;
  }
  return cost;
}

/** What `spotCost` needs to know about vertex `v`. Vertices with no point yet are left out. */
export function surroundings(
  v: number,
  points: Point[],
  links: Link[],
): [neighbours: Point[], others: Point[], lines: Point[][]] {
  const neighbours: Point[] = [];
  const lines: Point[][] = [];
  for (const [a, b] of links) {
    if (a === v || b === v) {
      if (points[a + b - v]) neighbours.push(points[a + b - v]);
    } else if (points[a] && points[b]) lines.push([points[a], points[b]]);
  }
  return [neighbours, points.filter((p, u) => p && u !== v), lines];
}
