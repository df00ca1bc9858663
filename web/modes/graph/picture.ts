import { nothing, type SVGTemplateResult, svg } from 'lit';
import { INFINITY } from '../../../wasm/src/distance.ts';
import { graphText } from '../../i18n/graph.ts';
import { type Geometry, textWidth } from '../../layout/geometry.ts';
import type { Point } from '../../views/camera.ts';
import {
  cycleNow,
  fromSource,
  type GraphScene,
  isAllPairs,
  printer,
  targetOf,
  totalOf,
} from './facts.ts';
import { type EdgeLook, looksOf } from './looks.ts';
import { type Placement, placementOf } from './placement.ts';

/** A vertex's outline, `grow` pixels further out. */
export function outline(
  { x, y, halfWidth, radius }: Geometry['vertices'][number],
  name: string,
  grow = 0,
): SVGTemplateResult {
  return svg`<rect class=${name} x=${x - halfWidth - grow} y=${y - radius - grow}
    width=${2 * (halfWidth + grow)} height=${2 * (radius + grow)} rx=${radius + grow} />`;
}

function pill(name: string, { x, y }: Point, text: string, size: number): SVGTemplateResult {
  const width = Math.max(textWidth(text, 13 * size) + 9 * size, 19 * size);
  return svg`<g class=${name}>
    <rect x=${x - width / 2} y=${y - 9 * size} width=${width} height=${18 * size} rx=${5 * size} />
    <text x=${x} y=${y} dy=".35em" font-size=${13 * size}>${text}</text>
  </g>`;
}

function edgeView(
  scene: GraphScene,
  placement: Placement,
  { name, toward }: EdgeLook,
  edge: number,
): SVGTemplateResult {
  const { directed, to } = scene.recording.shape;
  const { path, head, backHead } = placement.edges[edge];
  const followed = name === 'improve' || name === 'keep' ? toward : -1;
  const arrow = directed || followed === to[edge] ? head : followed >= 0 ? backHead : '';
  return svg`<g class="edge ${name}" data-edge=${edge}>
    <path class="reach" d=${path} /><path class="stroke" d=${path} /><path class="head" d=${arrow} />
  </g>`;
}

/** Below the vertex or above it, whichever its edges and its distance leave freer. */
function tagHeight(scene: GraphScene, { vertices, size }: Placement, vertex: number): number {
  const { from, to } = scene.recording.shape;
  const { x, y, radius, badge } = vertices[vertex];
  const others: Point[] = [...from].flatMap((tail, edge) =>
    tail === vertex ? vertices[to[edge]] : to[edge] === vertex ? vertices[tail] : [],
  );
  const slope = (other: Point): number =>
    (other.y - y) / (Math.hypot(other.x - x, other.y - y) || 1);
  const slopes = others.map(slope);
  const badgeSlope = isAllPairs(scene) ? 0 : slope(badge);
  const [below, above] = [1, -1].map((side) =>
    Math.max(0.6, side * badgeSlope * 2, ...slopes.map((value) => side * value)),
  );
  return y + (below <= above ? 1 : -1) * (radius + 14 * size);
}

function vertexView(
  scene: GraphScene,
  placement: Placement,
  look: string,
  vertex: number,
): SVGTemplateResult {
  const { recording, replay } = scene;
  const place = placement.vertices[vertex];
  const { size } = placement;
  const distance = replay.get('distance', fromSource(scene, vertex));
  const fresh = replay.step.kind === 'improve' && replay.step.to === vertex;
  const badge = `badge ${fresh ? 'fresh' : ''} ${distance === INFINITY ? 'far' : ''}`;
  const text = graphText[scene.language];
  const roles = [
    vertex === recording.source && text.source,
    vertex === targetOf(scene) && text.target,
  ].filter(Boolean);
  const tagY = roles.length > 0 ? tagHeight(scene, placement, vertex) : 0;
  return svg`<g class="vertex ${look}" data-vertex=${recording.shape.labels[vertex]}>
    ${look === 'current' ? outline(place, 'ring', 4) : nothing}
    ${outline(place, 'shape')}
    <text class="on-shape" x=${place.x} y=${place.y} dy=".35em" font-size=${15 * size}>${place.text}</text>
    ${isAllPairs(scene) ? nothing : pill(badge, place.badge, printer(scene)(distance), size)}
    ${roles.length === 0 ? nothing : svg`<text class="tag" x=${place.x} y=${tagY} dy=".35em" font-size=${12 * size}>${roles.join(' · ')}</text>`}
  </g>`;
}

function cycleTotal(
  scene: GraphScene,
  { vertices, edges, size }: Placement,
): SVGTemplateResult | typeof nothing {
  const cycle = cycleNow(scene);
  if (!cycle) return nothing;
  const points = cycle.vertices.slice(1).map((vertex) => vertices[vertex]);
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  // A cycle of one or two edges has no inside to write in.
  const above = Math.min(...cycle.edges.map((edge) => edges[edge].label.y)) - 24 * size;
  const at = { x: mean('x'), y: points.length > 2 ? mean('y') : above };
  return pill('total', at, `Σ ${printer(scene)(totalOf(scene, cycle))}`, size);
}

export function graphPicture(scene: GraphScene): SVGTemplateResult {
  const placement = placementOf(scene);
  const { vertices, edges } = looksOf(scene);
  const weights = placement.weights.map((weight, edge) =>
    weight === ''
      ? nothing
      : svg`<g data-edge=${edge}>${pill(`weight ${edges[edge].name}`, placement.edges[edge].label, weight, placement.size)}</g>`,
  );
  return svg`<g class="graph">
    ${edges.map((look, edge) => edgeView(scene, placement, look, edge))}
    ${weights}
    ${vertices.map((look, vertex) => vertexView(scene, placement, look, vertex))}
    ${cycleTotal(scene, placement)}
  </g>`;
}
