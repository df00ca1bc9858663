import { edgeName } from '../../document/notes.ts';
import { BADGE } from '../../layout/marks.ts';
import type { Point } from '../../views/picture/camera.ts';
import type { Spot } from '../../views/picture/spot.ts';
import type { GraphScene } from './facts.ts';
import { fitsPicture } from './limits.ts';
import { placementOf } from './placement.ts';

export function graphSpots(scene: GraphScene): Spot[] {
  const { shape } = scene.recording;
  if (!fitsPicture(shape)) return [];
  const { vertices, edges, tags, size } = placementOf(scene);
  const mark = ({ x, y }: Point, half: number, names: string[] = []): Spot => ({
    names,
    x,
    y,
    halfWidth: half * size,
    radius: 10 * size,
  });
  const counts = new Map<string, number>();
  const namesOf = (edge: number): string[] => {
    const [from, to] = [shape.from, shape.to].map((ends) => shape.labels[ends[edge]]);
    const ways = [edgeName(from, to), ...(shape.directed ? [] : [edgeName(to, from)])];
    const count = (counts.get(ways[0]) ?? 0) + 1;
    for (const way of ways) counts.set(way, count);
    return ways.map((way) => (count > 1 ? `${way} #${count}` : way));
  };
  return [
    ...vertices.flatMap((place, vertex) => [
      { ...place, names: [shape.labels[vertex]] },
      { ...mark(place.badge, BADGE), worth: 3 },
      ...(tags[vertex] ? [mark(place.tag, 24)] : []),
    ]),
    // A few points stand for each edge's line.
    ...edges.flatMap(({ label }, edge) =>
      [shape.from[edge], shape.to[edge]].flatMap((end) =>
        [1 / 3, 2 / 3].map((share) => {
          const { x, y } = vertices[end];
          return mark({ x: x + (label.x - x) * share, y: y + (label.y - y) * share }, 8);
        }),
      ),
    ),
    ...edges.map(({ label }, edge) => ({ ...mark(label, 11, namesOf(edge)), edge })),
  ];
}
