import type { Point } from '../views/picture/camera.ts';
import { type Curve, edgeCurves, pointAt, section } from './curves.ts';
import { placeMarks } from './marks.ts';
import { bearing, distance, polar } from './plane.ts';
import { labelPill, outside, type Pill, pillWidth, textWidth } from './text.ts';

export { textWidth };

export interface GeometryInput {
  /** In pixels. */
  points: Point[];
  labels: string[];
  from: Int32Array;
  to: Int32Array;
  weights: string[];
  /** A word to write by each vertex, such as "source", or ''. It is 12 high at size 1. */
  tags?: string[];
  /** A text as long as the badges get. */
  badge?: string;
  directed: boolean;
  /** Scales glyphs: at 1 a vertex has radius 19, a label is 15 high and a weight 13. */
  size: number;
}

export interface VertexGeometry extends Pill {
  /** The centre of the pill that shows the distance. */
  badge: Point;
  /** From -1 to 1: how far to the left or the right a wider badge grows. */
  lean: number;
  /** The centre of the tag, if the vertex has one. */
  tag: Point;
}

export interface EdgeGeometry {
  /** SVG path data: the line, and closed arrowheads at its `to` and `from` ends. */
  path: string;
  head: string;
  backHead: string;
  /** The centre of the weight. */
  label: Point;
}

export interface Geometry {
  vertices: VertexGeometry[];
  edges: EdgeGeometry[];
}

const tenths = (value: number): number => Math.round(value * 10) / 10;
const pair = (p: Point): string => `${tenths(p.x)} ${tenths(p.y)}`;

/** The parameter between `inner` and `outer` at which the curve stops being `within`. */
function exit(curve: Curve, inner: number, outer: number, within: (p: Point) => boolean): number {
  let t = (inner + outer) / 2;
  let step = (outer - inner) / 4;
  for (let i = 0; i < 11; i++, step /= 2) t += within(pointAt(curve, t)) ? step : -step;
  return t;
}

/** Where the curve meets `pill` at its start (`end` 0) or finish (1), and an arrowhead there. */
function ending(curve: Curve, end: number, pill: Pill, size: number) {
  // A loop comes back to its vertex, so only its nearer half is searched.
  const far = curve.length === 4 ? 0.5 : 1 - end;
  const t = exit(curve, end, far, (p) => outside(pill, p) < 0.5);
  const tip = pointAt(curve, t);
  // Strokes are not scaled, so a head shrinks less than a vertex does.
  const length = 5 + 7 * size;
  const under = exit(curve, t, far, (p) => distance(p, tip) < length * 0.7);
  const angle = bearing(tip, pointAt(curve, under));
  const wing = (turn: number) => pair(polar(tip, angle + turn, length * 1.08));
  return {
    t,
    under,
    middle: polar(tip, angle, length * 0.6),
    head: `M${pair(tip)}L${wing(0.42)}L${pair(polar(tip, angle, length * 0.85))}L${wing(-0.42)}Z`,
  };
}

/** Everything that is drawn for a graph whose vertices are at `points`. */
export function graphGeometry(input: GeometryInput): Geometry {
  const { from, to, size, directed } = input;
  const pills = input.points.map((point, v) => labelPill(point, input.labels[v], size));
  const widths = input.weights.map((weight) => textWidth(weight, 13 * size));
  const edges = edgeCurves(pills, from, to, widths, size).map((curve, edge) => {
    const back = ending(curve, 0, pills[from[edge]], size);
    const front = ending(curve, 1, pills[to[edge]], size);
    return { back, front, line: section(curve, back.t, directed ? front.under : front.t) };
  });
  const { labels, badges, leans, tags } = placeMarks(
    pills,
    edges.map(({ line }) => line),
    directed ? edges.map(({ front }) => front.middle) : [],
    widths,
    (input.tags ?? []).map((tag) => textWidth(tag, 12 * size)),
    pillWidth(input.badge ?? '', size),
    size,
  );
  return {
    vertices: pills.map((pill, v) => ({ ...pill, badge: badges[v], lean: leans[v], tag: tags[v] })),
    edges: edges.map(({ back, front, line }, edge) => ({
      path: `M${pair(line[0])}${'LQC'[line.length - 2]}${line.slice(1).map(pair).join(' ')}`,
      head: front.head,
      backHead: back.head,
      label: labels[edge],
    })),
  };
}
