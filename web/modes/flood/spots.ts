import type { Point } from '../../views/picture/camera.ts';
import type { Spot } from '../../views/picture/spot.ts';
import { chartOf, type FloodScene, vertexAt } from './chart.ts';

/** In pixels. */
const RADIUS = { vertex: 4, end: 11, way: 8 };
const WAY_POINTS = 80;

/** The places of the notes and the one that is `sought`. The ends and the route are to be kept clear. */
export function mapSpots(scene: FloodScene, sought: Point | string = ''): Spot[] {
  const { doc, recording, zoom } = scene;
  const chart = chartOf(scene);
  if (!chart.isMap) return [];
  const spot = (vertex: number, radius: number, names: string[] = []): Spot => {
    const { x, y } = chart.point(vertex);
    return { names, x: x * zoom.x, y: y * zoom.y, halfWidth: radius, radius };
  };
  const ends = [recording.starts[0], recording.target].filter((end) => end >= 0);
  const named = [...(doc.notes ?? []).map(({ at }) => at), sought].map((place) =>
    typeof place === 'string' ? chart.find(place) : vertexAt(scene, place),
  );
  const way = chart.wayTo(recording.target);
  const stride = Math.ceil(way.length / WAY_POINTS);
  return [
    ...[...new Set([...named, ...ends])]
      .filter((vertex) => vertex >= 0)
      .map((vertex) =>
        spot(vertex, ends.includes(vertex) ? RADIUS.end : RADIUS.vertex, [chart.label(vertex)]),
      ),
    ...way.filter((_, at) => at % stride === 0).map((vertex) => spot(vertex, RADIUS.way)),
  ];
}
