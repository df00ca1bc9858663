// Johnson's added source, which is no vertex of the document and so has to find a place of its own.

import { type SVGTemplateResult, svg } from 'lit';
import { type Geometry, graphGeometry } from '../../layout/geometry.ts';
import { bounds, cheapest, distance, range, segmentDistance } from '../../layout/plane.ts';
import type { Point } from '../../views/picture/camera.ts';
import { type GraphScene, namesOf } from '../graph/facts.ts';
import { fitGraph, type Placement, placementOf } from '../graph/placement.ts';

/** In pixels at size 1: how far it may lie outside the graph, and the room that it wants. */
const OUTSIDE = 130;
const ROOM = 60;
const SPOTS = 13;

/** The spots round the graph that are in sight when the picture is fitted. */
function spotsInSight(scene: GraphScene, { vertices, size }: Placement): Point[] {
  const [box, fit] = [bounds(vertices), fitGraph(scene)];
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    const shown = (pixel: number): number =>
      ((pixel - fit.offset[axis]) * scene.zoom[axis]) / fit.zoom[axis];
    const least = Math.max(box[axis] - OUTSIDE * size, shown(26 * size));
    const most = Math.min(
      box[axis] + box[side] + OUTSIDE * size,
      shown(scene.screen[side] - 26 * size),
    );
    return range(SPOTS).map((at) => least + ((most - least) * at) / (SPOTS - 1));
  };
  return along('y', 'height').flatMap((y) => along('x', 'width').map((x) => ({ x, y })));
}

/** Its vertex is the last, and its edges bend round the others as any edge does. */
function sourceGeometry(scene: GraphScene, placement: Placement): Geometry {
  const [{ vertices, edges, tags, size }, { from, to }] = [placement, scene.recording.shape];
  const marks = [
    ...vertices.flatMap((one, at) => [one, one.badge, ...(tags[at] ? [one.tag] : [])]),
    ...edges.map(({ label }) => label),
  ];
  const lack = (gap: number, room: number): number => Math.max(room - gap / size, 0) ** 2;
  const spot = cheapest(spotsInSight(scene, placement), (at, toBeat) => {
    let cost = 0;
    for (const mark of marks) cost += 4 * lack(distance(at, mark), ROOM);
    for (const [edge, tail] of from.entries())
      cost += 4 * lack(segmentDistance(at, vertices[tail], vertices[to[edge]]), ROOM / 2);
    for (const end of vertices) {
      if (cost >= toBeat) break;
      cost += distance(at, end) / 50;
      for (const other of vertices)
        if (other !== end) cost += lack(segmentDistance(other, at, end), ROOM * 0.7);
    }
    return cost;
  });
  return graphGeometry({
    points: [...vertices, spot],
    labels: [...namesOf(scene), '∗'],
    from: Int32Array.from(vertices, () => vertices.length),
    to: Int32Array.from(vertices.keys()),
    weights: vertices.map(() => ''),
    directed: true,
    size,
  });
}

const cache = new WeakMap<Placement, { key: string; geometry: Geometry }>();

export function addedSource(scene: GraphScene): SVGTemplateResult {
  const [placement, key] = [placementOf(scene), `${scene.screen.width} ${scene.screen.height}`];
  const kept = cache.get(placement);
  const geometry = kept?.key === key ? kept.geometry : sourceGeometry(scene, placement);
  cache.set(placement, { key, geometry });
  const { x, y, radius } = geometry.vertices[placement.vertices.length];
  return svg`<g class="graph added-source candidate">
    ${geometry.edges.map(({ path }) => svg`<path d=${path} />`)}
    <circle class="shape" cx=${x} cy=${y} r=${radius} />
    <text class="on-shape" x=${x} y=${y} dy=".35em" font-size=${15 * placement.size}>∗</text>
  </g>`;
}
