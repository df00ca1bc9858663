import type { Point } from '../views/picture/camera.ts';
import { type Curve, pointAt } from './curves.ts';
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
import type { Pill } from './text.ts';

/** A rectangle by its centre, and the cost of covering it. */
interface Block extends Point {
  halfWidth: number;
  halfHeight: number;
  cost: number;
}

/** A straight piece of an edge, by its middle and the way from there to one end. */
interface Stroke extends Point {
  dx: number;
  dy: number;
  edge: number;
}

/** Half the width of a badge with a short number, at size 1. */
export const BADGE = 14;
/** Past this many edges a picture is a thicket, and only the main clashes are looked for. */
const CROWDED = 200;
/** Up to this many edges there is time to try every place, and to try again. */
const FEW = 60;
/** Places along an edge, from the middle outwards. */
const SLIDES = range(21).map((i) => 0.5 + (i % 2 ? -(i + 1) : i) * 0.02);

/** The blocks of a picture in square buckets, so that a query meets only those nearby. */
class Blocks {
  private buckets = new Map<number, Block[]>();
  private cell: number;

  constructor(cell: number) {
    this.cell = cell;
  }

  private under({ x, y, halfWidth, halfHeight }: Block): Block[][] {
    const { cell, buckets } = this;
    const found: Block[][] = [];
    for (let i = Math.floor((x - halfWidth) / cell); i * cell <= x + halfWidth; i++) {
      for (let j = Math.floor((y - halfHeight) / cell); j * cell <= y + halfHeight; j++) {
        const key = i * 4096 + j;
        const bucket = buckets.get(key) ?? [];
        if (!bucket.length) buckets.set(key, bucket);
        found.push(bucket);
      }
    }
    return found;
  }

  add(block: Block): Block {
    for (const bucket of this.under(block)) bucket.push(block);
    return block;
  }

  /** Any overlap costs, and a deeper one costs more. */
  clash(block: Block, toBeat: number): number {
    let cost = 0;
    for (const bucket of this.under(block)) {
      for (const other of bucket) {
        const depth = Math.min(
          block.halfWidth + other.halfWidth - Math.abs(block.x - other.x),
          block.halfHeight + other.halfHeight - Math.abs(block.y - other.y),
        );
        if (depth > 0) cost += other.cost * (1 + depth / block.halfHeight);
        if (cost >= toBeat) return cost;
      }
    }
    return cost;
  }
}

function strokesOf(curve: Curve, edge: number): Stroke[] {
  const pieces = curve.length * 3 - 5;
  return range(pieces).map((i) => {
    const a = pointAt(curve, i / pieces);
    const b = pointAt(curve, (i + 1) / pieces);
    return {
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2,
      dx: (b.x - a.x) / 2,
      dy: (b.y - a.y) / 2,
      edge,
    };
  });
}

/** The strokes that may come within `reach` of the box round `points`. */
function strokesNear(strokes: Stroke[], points: Point[], reach: number, own: number): Stroke[] {
  const { x, y, width, height } = bounds(points);
  return strokes.filter(
    (stroke) =>
      Math.abs(stroke.x - x - width / 2) < Math.abs(stroke.dx) + width / 2 + reach &&
      Math.abs(stroke.y - y - height / 2) < Math.abs(stroke.dy) + height / 2 + reach &&
      stroke.edge !== own,
  );
}

/** The cost of the edges that run through `block` or within `margin` of it. */
function inkUnder(block: Block, strokes: Stroke[], margin: number): number {
  let cost = 0;
  for (const { x, y, dx, dy } of strokes) {
    const gapX = Math.abs(x - block.x) - Math.abs(dx) - block.halfWidth;
    if (gapX > margin) continue;
    const gapY = Math.abs(y - block.y) - Math.abs(dy) - block.halfHeight;
    if (gapY > margin) continue;
    const across = Math.abs((x - block.x) * dy - (y - block.y) * dx);
    const reach = block.halfWidth * Math.abs(dy) + block.halfHeight * Math.abs(dx);
    const gap = Math.max(gapX, gapY, (across - reach) / (norm(dx, dy) || 1));
    if (gap < margin) cost += (margin - gap) / margin;
  }
  return cost;
}

/** Finds room for each weight (`widths` wide, on `curves`), and for each vertex's badge and tag. */
export function placeMarks(
  pills: Pill[],
  curves: Curve[],
  heads: Point[],
  widths: number[],
  tagWidths: number[],
  badgeWidth: number,
  size: number,
): { labels: Point[]; badges: Point[]; leans: number[]; tags: Point[] } {
  const crowded = curves.length > CROWDED;
  const strokes = crowded ? [] : curves.flatMap(strokesOf);
  const blocks = new Blocks(48 * size);
  const block = ({ x, y }: Point, halfWidth: number, halfHeight: number, cost: number): Block => ({
    x,
    y,
    halfWidth,
    halfHeight,
    cost,
  });
  // Three rectangles follow a round outline closely enough.
  const bodies = pills.map((pill) =>
    [0.3, 0.8, 1.3].map((angle) => {
      const halfWidth = pill.halfWidth - pill.radius * (1 - Math.cos(angle));
      return blocks.add(block(pill, halfWidth + size, pill.radius * Math.sin(angle) + size, 20));
    }),
  );
  if (!crowded) for (const head of heads) blocks.add(block(head, 5 * size, 5 * size, 6));

  const few = curves.length <= FEW;
  const slides = few ? SLIDES : [0.5, 0.35, 0.65, 0.2, 0.8].slice(0, crowded ? 3 : 5);
  const placeWeight = (edge: number, aside: boolean): Block => {
    const curve = curves[edge];
    const halfWidth = widths[edge] / 2 + 2 * size;
    const ink = crowded ? [] : strokesNear(strokes, curve, halfWidth + 18 * size, edge);
    const spots = slides.map((t) => ({ t, shift: 0 }));
    // With no room on the edge, a weight may lean off it.
    if (aside)
      for (const shift of [7, -7, 12, -12, 28, -28, 44, -44])
        for (const t of slides) spots.push({ t, shift });
    const at = ({ t, shift }: (typeof spots)[0]): Block => {
      let p = pointAt(curve, t);
      if (shift) p = polar(p, bearing(p, pointAt(curve, t + 0.01)) + Math.PI / 2, shift * size);
      return block(p, halfWidth, 7.5 * size, 40);
    };
    const best = cheapest(spots, (spot, toBeat) => {
      let cost = Math.abs(spot.t - 0.5) * 2 + Math.abs(spot.shift) * 0.6;
      if (cost >= toBeat) return cost;
      const box = at(spot);
      cost += blocks.clash(box, toBeat - cost);
      return cost >= toBeat ? cost : cost + inkUnder(box, ink, 6 * size);
    });
    return blocks.add(at(best));
  };

  // Short edges have the least choice, so they choose first.
  const lengths = curves.map((curve) => distance(curve[0], curve[curve.length - 1]));
  const order = range(curves.length)
    .filter((edge) => widths[edge] > 0)
    .sort((e, f) => lengths[e] - lengths[f]);
  const weights: Block[] = new Array(curves.length);
  for (const edge of order) weights[edge] = placeWeight(edge, false);
  for (const edge of few ? [...order, ...order] : []) {
    const old = weights[edge];
    old.cost = 0;
    if (blocks.clash(old, 1)) weights[edge] = placeWeight(edge, true);
    else old.cost = 40;
  }

  const leans: number[] = [];
  const extra = Math.max(badgeWidth / 2 - BADGE * size, 0);
  const badges = pills.map((pill, v) => {
    for (const body of bodies[v]) body.cost = 0;
    const ink = strokesNear(strokes, [pill], pill.halfWidth + 32 * size + 2 * extra, -1);
    const lean = (angle: number): number => clamp(Math.cos(angle) * 2, -1, 1);
    const at = (angle: number, more = extra): Block => {
      const p = polar(pill, angle, pill.radius + 7 * size);
      p.x += (pill.halfWidth - pill.radius + 6 * size + more) * lean(angle);
      return block(p, BADGE * size + more, 8.5 * size, 30);
    };
    const best = cheapest(COMPASS, (angle, toBeat) => {
      const box = at(angle);
      let cost = (1 + Math.sin(angle)) * 0.3;
      if (cost < toBeat) cost += blocks.clash(box, toBeat - cost);
      return cost >= toBeat ? cost : cost + 2 * inkUnder(box, ink, 4 * size);
    });
    for (const body of bodies[v]) body.cost = 20;
    blocks.add(at(best));
    leans.push(lean(best));
    return at(best, 0);
  });

  const frame = bounds(pills);
  const tags = pills.map((pill, v) => {
    if (!tagWidths[v]) return pill;
    const halfWidth = tagWidths[v] / 2;
    const ink = strokesNear(strokes, [pill], pill.halfWidth + 2.5 * halfWidth + 32 * size, -1);
    const [aside, below] = [halfWidth + 5 * size, pill.radius + 14 * size];
    const inwards = pill.x > frame.x + frame.width / 2 ? -1 : 1;
    // Under or over its vertex, then further and further aside, and last level with it.
    const spots = [0, 0.5, -0.5, 1, -1, 1.4, -1.4]
      .flatMap((across) => [below, -below].map((y) => ({ x: across * aside, y })))
      .concat([1, -1].map((side) => ({ x: side * (pill.halfWidth + aside), y: 0 })))
      .map(({ x, y }) => block({ x: pill.x + x, y: pill.y + y }, halfWidth, 7 * size, 30))
      // It steps aside only as far as the picture's edge cannot cut it.
      .filter(
        ({ x }) =>
          x === pill.x ||
          Math.abs(x - frame.x - frame.width / 2) + halfWidth < frame.width / 2 + 36 ||
          (x - pill.x) * inwards > 0,
      );
    const cost = (box: Block): number =>
      Math.abs(box.x - pill.x) / aside +
      blocks.clash(box, Number.POSITIVE_INFINITY) +
      4 * inkUnder(box, ink, 3 * size);
    return blocks.add(cheapest(spots, cost));
  });

  const centre = ({ x, y }: Point): Point => ({ x, y });
  return {
    labels: curves.map((curve, edge) => centre(weights[edge] ?? pointAt(curve, 0.5))),
    badges: badges.map(centre),
    leans,
    tags: tags.map(centre),
  };
}
