import { factsOf } from '../../../wasm/src/web.ts';
import type { Position } from '../../document/doc.ts';
import { type Geometry, graphGeometry } from '../../layout/geometry.ts';
import { labelPill } from '../../layout/text.ts';
import { type Camera, centred, type Point } from '../../views/picture/camera.ts';
import { type GraphScene, namesOf, printer, targetOf } from './facts.ts';
import { graphText } from './words.ts';

export interface Placement extends Geometry {
  /** The scale of vertices and lettering. */
  size: number;
  weights: string[];
  tags: string[];
}

/** Room round the outermost vertices for their distances and tags, in pixels at size 1. */
const MARGIN = 52;
const MOST_ZOOM = 1.45;
/** A narrow screen may stretch a wide graph this much to use its height. */
const MOST_STRETCH = 1.9;

/** Lettering shrinks more slowly than the picture, so that a phone can read it. */
function glyphSize({ x, y }: Point): number {
  return Math.min(Math.max((x * y) ** 0.19, 0.5), 1.5);
}

export function fitGraph({ doc, screen }: GraphScene): Camera {
  const xs = doc.positions.map(([, x]) => x);
  const ys = doc.positions.map(([, , y]) => y);
  if (xs.length === 0) return { zoom: { x: 1, y: 1 }, offset: { x: 0, y: 0 } };
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const box = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  const margin = Math.min(MARGIN, screen.width / 8);
  // A long label takes room only from the side that it is near.
  const rooms = doc.positions.map(
    ([label]) => margin + labelPill(box, label, 1).halfWidth - labelPill(box, '', 1).halfWidth,
  );
  let across = Number.POSITIVE_INFINITY;
  for (const [i, left] of xs.entries())
    for (const [j, right] of xs.entries())
      if (right > left)
        across = Math.min(
          across,
          Math.max(screen.width - rooms[i] - rooms[j], 40) / (right - left),
        );
  const down = Math.max(screen.height - 2 * MARGIN - 12, 40) / box.height;
  const zoom = Math.min(across, down, MOST_ZOOM);
  const stretched = (room: number): number =>
    Math.max(zoom, Math.min(room, zoom * MOST_STRETCH, 0.9));
  const scale = { x: stretched(across), y: stretched(down) };
  const left = Math.min(...xs.map((at, i) => at - rooms[i] / scale.x));
  const right = Math.max(...xs.map((at, i) => at + rooms[i] / scale.x));
  return centred({ ...box, x: left, width: right - left }, screen, scale);
}

/** Whether a new vertex has landed beyond the edge, or the last one in sight has gone. */
export function hasLeftSight(
  { doc: { positions: before } }: GraphScene,
  { doc: { positions: after } }: GraphScene,
  isInSight: (at: Point) => boolean,
): boolean {
  const isSeen = ([, x, y]: Position): boolean => isInSight({ x, y });
  const old = new Set(before.map(([, x, y]) => `${x} ${y}`));
  if (after.some((place) => !old.has(`${place[1]} ${place[2]}`) && !isSeen(place))) return true;
  return after.length > 0 && after.length < before.length && !after.some(isSeen);
}

function tagsOf(scene: GraphScene): string[] {
  const text = graphText[scene.language];
  const { shape, source, estimates } = scene.recording;
  const typed = scene.doc.estimates?.length ? estimates?.values : undefined;
  const target = targetOf(scene);
  return shape.labels.map((_, vertex) =>
    [
      vertex === source && text.source,
      vertex === target && text.target,
      scene.dress?.tag?.(vertex),
      typed && `h ${printer(scene)(typed[vertex])}`,
    ]
      .filter(Boolean)
      .join(' · '),
  );
}

const cache = new WeakMap<Position[], { key: string; shape: unknown; placement: Placement }>();

/** Stepping changes no geometry, so it is kept for as long as the positions and the zoom stay. */
export function placementOf(scene: GraphScene): Placement {
  const { doc, zoom } = scene;
  const { shape } = scene.recording;
  const key = `${zoom.x} ${zoom.y} ${scene.language}`;
  const kept = cache.get(doc.positions);
  if (kept?.key === key && kept.shape === shape) return kept.placement;

  const [size, { needs, scope }] = [glyphSize(zoom), factsOf(scene.recording.algorithm)];
  const unweighted =
    (needs === 'equal' || scope === 'order') &&
    shape.scale === 0 &&
    shape.weights.every((weight) => weight === 1n);
  const weights = Array.from(shape.weights, unweighted ? (): string => '' : printer(scene));
  const points = doc.positions.map(([, x, y]) => ({ x: x * zoom.x, y: y * zoom.y }));
  const tags = tagsOf(scene);
  // The longest weight or final distance stands for the numbers on the way.
  const ends = Array.from(scene.recording.distances.subarray(0, points.length), printer(scene));
  const badge = [...ends, ...weights]
    .reduce((one, other) => (other.length > one.length ? other : one), '')
    .repeat(scene.dress?.rows?.length === 2 ? 2 : 1);
  const placement = {
    ...graphGeometry({ ...shape, labels: namesOf(scene), points, weights, tags, badge, size }),
    size,
    weights,
    tags,
  };
  cache.set(doc.positions, { key, shape, placement });
  return placement;
}

/** The vertex under a point of the picture, or -1. A finger gets a little slack. */
export function vertexAt(scene: GraphScene, at: Point, except = -1): number {
  const gaps = placementOf(scene).vertices.map(({ x, y, halfWidth, radius }, vertex) => {
    const across = Math.max(Math.abs(at.x * scene.zoom.x - x) - (halfWidth - radius), 0);
    return vertex === except
      ? Number.POSITIVE_INFINITY
      : Math.hypot(across, at.y * scene.zoom.y - y) - radius;
  });
  const least = Math.min(...gaps);
  return least <= 5 ? gaps.indexOf(least) : -1;
}
