import type { LayoutName, Position } from '../document/doc.ts';
import type { Point } from '../views/picture/camera.ts';
import { forceLayout } from './force.ts';
import { layeredLayout } from './layered.ts';
import { bounds, cheapest, distance, norm, polar, range } from './plane.ts';
import { APART, type Link, spotCost, surroundings, UNIT } from './tangle.ts';
import { labelPill } from './text.ts';

export interface LayoutGraph {
  labels: string[];
  from: Int32Array;
  to: Int32Array;
}

const ORIGIN = { x: 0, y: 0 };

/** Direction, loops and repeated edges make no difference to where vertices go. */
function linksOf({ labels, from, to }: LayoutGraph): Link[] {
  const links = new Map<number, Link>();
  from.forEach((u, edge) => {
    const v = to[edge];
    if (u !== v) links.set(Math.min(u, v) * labels.length + Math.max(u, v), [u, v]);
  });
  return [...links.values()];
}

/** How much further than a circle a label's pill reaches to each side. */
function overhang(label: string): number {
  const { halfWidth, radius } = labelPill(ORIGIN, label, 1);
  return halfWidth - radius;
}

/** Layouts treat vertices as circles; widening the picture this much makes room for pills. */
function widening(labels: string[]): number {
  const [first = 0, second = 0] = labels.map(overhang).sort((a, b) => b - a);
  return 1 + (first + second) / APART;
}

/** The least widening, up to `most`, that leaves as much room between pills as between circles. */
function neededWidening(points: Point[], labels: string[], most: number): number {
  const overhangs = labels.map(overhang);
  const fits = (wide: number): boolean =>
    points.every((p, v) =>
      points.slice(0, v).every((q, u) => {
        const across = Math.max(Math.abs(p.x - q.x) * wide - overhangs[u] - overhangs[v], 0);
        return norm(across, p.y - q.y) >= Math.min(distance(p, q), UNIT) * 0.85;
      }),
    );
  let wide = 1;
  while (wide < most && !fits(wide)) wide += 0.1;
  return wide;
}

/** Clockwise in label order, from the source on the left. */
function circle(n: number, source: number): Point[] {
  const side = Math.max(UNIT - 5 * Math.max(n - 8, 0), APART);
  const radius = n > 1 ? side / 2 / Math.sin(Math.PI / n) : 0;
  return range(n).map((v) => polar(ORIGIN, Math.PI * (1 + (2 * (v - source)) / n), radius));
}

/** Moves the drawings into rows that together are wider than tall. */
function pack(drawings: Point[][]): void {
  const boxes = drawings.map(bounds);
  const area = boxes.reduce((sum, box) => sum + (box.width + UNIT) * (box.height + UNIT), 0);
  const limit = Math.max(Math.sqrt(area * 2.4), ...boxes.map((box) => box.width + UNIT));
  for (let first = 0, top = 0; first < boxes.length; ) {
    const lefts: number[] = [];
    let height = 0;
    for (let left = 0; first + lefts.length < boxes.length; ) {
      const box = boxes[first + lefts.length];
      if (left + box.width > limit) break;
      lefts.push(left);
      left += box.width + UNIT;
      height = Math.max(height, box.height);
    }
    for (const left of lefts) {
      const box = boxes[first];
      for (const p of drawings[first++]) {
        p.x += left - box.x;
        p.y += top + (height - box.height) / 2 - box.y;
      }
    }
    top += height + UNIT;
  }
}

/** Lays out each component alone, the source's first. */
function byComponent(
  n: number,
  links: Link[],
  layout: LayoutName,
  source: number,
  hops: Float64Array,
) {
  const points: Point[] = new Array(n);
  const drawings: Point[][] = [];
  for (const root of [source, ...range(n)]) {
    if (points[root]) continue;
    const members = range(n).filter((v) => hops[root * n + v] < Infinity);
    const local: number[] = new Array(n).fill(-1);
    members.forEach((v, i) => {
      local[v] = i;
    });
    const piece = {
      hops: members.map((u) => members.map((v) => hops[u * n + v])),
      links: links.filter(([u]) => local[u] >= 0).map(([u, v]): Link => [local[u], local[v]]),
      source: local[root],
    };
    const arrange = layout === 'layered' ? layeredLayout : forceLayout;
    const drawing = members.length > 1 ? arrange(piece) : [{ ...ORIGIN }];
    for (const v of members) points[v] = drawing[local[v]];
    drawings.push(drawing);
  }
  pack(drawings);
  return points;
}

/** The best place for one more vertex: near its neighbours, or else near the middle. */
function spotAmong(neighbours: Point[], others: Point[], lines: Point[][]): Point {
  if (!others.length) return { ...ORIGIN };
  const box = bounds(neighbours.length ? neighbours : others);
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  // In a thicket no place is clear of edges, and looking for one is slow.
  const avoided = lines.length > 200 ? [] : lines;
  const ends = lines.length > 200 ? [] : neighbours;
  const spots: Point[] = [];
  // Rings are added until there is a fair choice of places with no vertex near.
  for (let ring = 0; ring < 5 || spots.length < 24; ring++) {
    const count = Math.max(Math.min(ring * 12, 48), 1);
    for (let i = 0; i < count; i++) {
      const p = polar(centre, (2 * Math.PI * i) / count, (ring * UNIT) / 2);
      if (others.every((other) => distance(p, other) >= APART)) spots.push(p);
    }
  }
  const whole = bounds(others);
  return cheapest(spots, (p, toBeat) => {
    const strain = neighbours.reduce((sum, q) => sum + Math.abs(distance(p, q) - UNIT), 0);
    // Screens are wide, so growing the picture upwards or downwards costs more.
    const growth = Math.max(whole.y - p.y, p.y - whole.y - whole.height, 0);
    const near = neighbours.length ? strain / neighbours.length : distance(p, centre);
    const cost = Math.round(near + growth * 0.3) / UNIT;
    return cost >= toBeat ? cost : cost + spotCost(p, ends, others, avoided, toBeat - cost);
  });
}

/** Fills the gaps in `points`, first those that have the most neighbours in place. */
function extend(points: Point[], links: Link[]): void {
  for (;;) {
    const missing = range(points.length).filter((v) => !points[v]);
    if (!missing.length) return;
    const loose = points.map(() => points.length);
    for (const [u, v] of links) {
      if (points[u]) loose[v]--;
      if (points[v]) loose[u]--;
    }
    const next = cheapest(missing, (v) => loose[v]);
    points[next] = spotAmong(...surroundings(next, points, links));
  }
}

/** Adding 0 turns -0, which would not survive JSON, into 0. */
const whole = (value: number): number => Math.round(value) + 0;

/**
 * A place for each label, in label order. Those in `known` stay where they are, and `layout`
 * applies only when none is. `hops` gives the matrix of undirected hop counts.
 */
export function placeVertices(
  graph: LayoutGraph,
  known: Position[],
  layout: LayoutName,
  source: number,
  hops: () => Float64Array,
): Position[] {
  const { labels } = graph;
  const n = labels.length;
  const kept = new Map(known.map(([label, x, y]) => [label, { x, y }]));
  if (labels.every((label) => kept.has(label))) {
    return labels.map((label) => {
      const { x, y } = kept.get(label) as Point;
      return [label, whole(x), whole(y)];
    });
  }
  let wide = widening(labels);
  const start = labels[source] === undefined ? 0 : source;
  let points = labels.map((label) => {
    const p = kept.get(label);
    return (p && { x: whole(p.x) / wide, y: p.y }) as Point;
  });
  if (points.some(Boolean)) extend(points, linksOf(graph));
  else {
    if (layout === 'circle' || n === 1) points = circle(n, start);
    else points = byComponent(n, linksOf(graph), layout, start, hops());
    wide = neededWidening(points, labels, wide);
  }
  return labels.map((label, v) => [label, whole(points[v].x * wide), whole(points[v].y)]);
}

/** A place for a new vertex that has no edges yet. */
export function freeSpot(known: Position[]): Point {
  const wide = widening(known.map(([label]) => label));
  const others = known.map(([, x, y]) => ({ x: x / wide, y }));
  const spot = spotAmong([], others, []);
  return { x: whole(spot.x * wide), y: whole(spot.y) };
}
