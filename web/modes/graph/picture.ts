import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { VertexGeometry } from '../../layout/geometry.ts';
import { BADGE } from '../../layout/marks.ts';
import { cheapest, distance } from '../../layout/plane.ts';
import { pillWidth } from '../../layout/text.ts';
import type { Point } from '../../views/picture/camera.ts';
import { cycleNow, type GraphScene, isAllPairs, printer, totalOf } from './facts.ts';
import { type EdgeLook, looksOf } from './looks.ts';
import { type Placement, placementOf } from './placement.ts';

/** A vertex's outline, `grow` pixels further out. */
export function outline(
  { x, y, halfWidth, radius }: VertexGeometry,
  name: string,
  grow = 0,
): SVGTemplateResult {
  return svg`<rect class=${name} x=${x - halfWidth - grow} y=${y - radius - grow}
    width=${2 * (halfWidth + grow)} height=${2 * (radius + grow)} rx=${radius + grow} />`;
}

/** A long number grows away from its vertex, and so never covers the label. */
function badgeCentre({ badge, lean }: VertexGeometry, text: string, size: number): Point {
  return { x: badge.x + lean * Math.max(pillWidth(text, size) / 2 - BADGE * size, 0), y: badge.y };
}

/** It lies over the picture, so it leaves a gap for the vertex's distance. */
export function selectionRing(scene: GraphScene, vertex: number): SVGTemplateResult {
  const { vertices, size } = placementOf(scene);
  const place = vertices[vertex];
  const ring = outline(place, 'selection', 7);
  if (isAllPairs(scene)) return ring;
  const text = printer(scene)(scene.replay.get('distance', vertex));
  const [width, { x, y }] = [pillWidth(text, size), badgeCentre(place, text, size)];
  const gap = `M${x - width / 2} ${y - 9 * size}h${width}v${18 * size}h${-width}Z`;
  return svg`<clipPath id="off-badge"><path clip-rule="evenodd" d="M${place.x - 200} ${place.y - 200}h400v400h-400Z${gap}" /></clipPath>
    <g clip-path="url(#off-badge)">${ring}</g>`;
}

function pill(name: string, { x, y }: Point, text: string, size: number): SVGTemplateResult {
  const width = pillWidth(text, size);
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

function vertexView(
  scene: GraphScene,
  placement: Placement,
  look: string,
  vertex: number,
): SVGTemplateResult {
  const { recording, replay } = scene;
  const place = placement.vertices[vertex];
  const { size } = placement;
  const fresh =
    replay.step.kind === 'improve' && replay.step.to % placement.vertices.length === vertex;
  const [label, tag] = [recording.shape.labels[vertex], placement.tags[vertex]];
  const written =
    scene.dress?.badge?.(vertex) ??
    (isAllPairs(scene) ? '' : printer(scene)(replay.get('distance', vertex)));
  const badge = `badge ${fresh ? 'fresh' : ''} ${written === '∞' ? 'far' : ''}`;
  return svg`<g class="vertex ${look}${scene.dress?.vertexLook?.(vertex) ?? ''}" data-vertex=${label}>
    ${place.text === label ? nothing : svg`<title>${label}</title>`}
    ${look === 'current' ? outline(place, 'ring', 4) : nothing}
    ${outline(place, 'shape')}
    <text class="on-shape" x=${place.x} y=${place.y} dy=".35em" font-size=${15 * size}>${place.text}</text>
    ${written === '' ? nothing : pill(badge, badgeCentre(place, written, size), written, size)}
    ${tag === '' ? nothing : svg`<text class="tag" x=${place.tag.x} y=${place.tag.y} dy=".35em" font-size=${12 * size}>${tag}</text>`}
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
  const text = `Σ ${printer(scene)(totalOf(scene, cycle))}`;
  const middle = { x: mean('x'), y: mean('y') };
  const marks = [
    ...vertices.flatMap((one) => [one, one.badge]),
    ...edges.map(({ label }) => label),
  ];
  // The nearest place to the cycle's middle that is clear. Other marks are taken to be as wide as it is.
  const [across, down] = [pillWidth(text, size) + 8 * size, 27 * size];
  const spots = Array.from({ length: 169 }, (_, at) => ({
    x: middle.x + (((at % 13) - 6) * across) / 3,
    y: middle.y + ((Math.floor(at / 13) - 6) * down) / 2,
  }));
  const isNear = (a: Point, b: Point): boolean =>
    Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down;
  const cost = (at: Point): number =>
    distance(at, middle) + 999 * marks.filter((mark) => isNear(at, mark)).length;
  return pill('total', cheapest(spots, cost), text, size);
}

export function graphPicture(scene: GraphScene): SVGTemplateResult {
  const placement = placementOf(scene);
  const { vertices, edges } = looksOf(scene);
  for (const [edge, look] of edges.entries())
    look.name = scene.dress?.edgeLook?.(edge) ?? look.name;
  const weights = placement.weights.map((weight, edge) =>
    weight === ''
      ? nothing
      : svg`<g data-edge=${edge}>${pill(`weight ${edges[edge].name}`, placement.edges[edge].label, scene.dress?.weight?.(edge) ?? weight, placement.size)}</g>`,
  );
  // Only a small graph's colours fade, since many transitions at once would hold up every frame.
  return svg`<g class="graph ${vertices.length <= 20 ? 'small' : ''}">
    ${edges.map((look, edge) => edgeView(scene, placement, look, edge))}
    ${weights}
    ${vertices.map((look, vertex) => vertexView(scene, placement, look, vertex))}
    ${cycleTotal(scene, placement)}
  </g>`;
}
