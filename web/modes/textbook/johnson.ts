import { html, nothing, type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { sumOf } from '../../views/sentences/step-words.ts';
import { type GraphScene, printer } from '../graph/facts.ts';
import { fitsPicture } from '../graph/limits.ts';
import { placementOf } from '../graph/placement.ts';
import { matrixPanel } from '../graph/tables.ts';
import { type Manner, vertexTable } from './manner.ts';

/** Of the Dijkstra that is running, or -1 before the first. */
const sourceOf = ({ replay }: GraphScene): number => replay.small('source', 0) - 1;
const hasMatrix = (scene: GraphScene): boolean =>
  sourceOf(scene) >= 0 || scene.replay.step.line === 'give-up' || scene.replay.atEnd;

/** `3 + (−1) − (−2) = 4`. */
function reweighting(scene: GraphScene): string {
  const [{ step }, number] = [scene.replay, printer(scene)];
  const taken = step.before < 0n ? `(${number(step.before)})` : number(step.before);
  return `${sumOf(step, number).split(' = ')[0]} − ${taken} = ${number(scene.replay.get('weight', step.edge))}`;
}

const POTENTIALS = { en: 'Potentials', ko: '퍼텐셜' };

/** The added source, in the spot that is farthest from any vertex or edge. */
function addedSource(scene: GraphScene): SVGTemplateResult | undefined {
  if (
    hasMatrix(scene) ||
    scene.replay.get('reweighted', 0) > 0n ||
    !fitsPicture(scene.recording.shape)
  )
    return undefined;
  const [{ vertices, size }, { from, to }] = [placementOf(scene), scene.recording.shape];
  const along = (axis: 'x' | 'y'): number[] => {
    const [least, most] = [Math.min, Math.max].map((pick) =>
      pick(...vertices.map((at) => at[axis])),
    );
    return [0, 1, 2, 3, 4, 5, 6].map((part) => least - 30 + ((most - least + 60) * part) / 6);
  };
  const between = (a: Point, b: Point): Point[] =>
    [1, 2, 3, 4, 5].map((part) => ({
      x: a.x + ((b.x - a.x) * part) / 6,
      y: a.y + ((b.y - a.y) * part) / 6,
    }));
  const taken = [
    ...vertices,
    ...[...from].flatMap((tail, edge) => between(vertices[tail], vertices[to[edge]])),
  ];
  const [{ x, y }] = along('x')
    .flatMap((x) =>
      along('y').map((y) => ({
        x,
        y,
        room: Math.min(...taken.map((at) => Math.hypot(at.x - x, at.y - y))),
      })),
    )
    .sort((a, b) => b.room - a.room);
  return svg`<g class="graph added-source candidate">
    ${vertices.map((end) => svg`<path d="M${x} ${y}L${end.x} ${end.y}" />`)}
    <circle class="shape" cx=${x} cy=${y} r=${15 * size} />
    <text class="on-shape" x=${x} y=${y} dy=".35em" font-size=${15 * size}>∗</text>
  </g>`;
}

export const johnson: Manner = {
  like: (scene) => (sourceOf(scene) < 0 ? 'bellman-ford' : 'dijkstra'),
  words: {
    en: {
      legend: {
        candidate: 'added source',
        queued: 'queued',
        current: 'current',
        settled: 'settled',
      },
      lines: {
        start: () =>
          'Add a source ∗ with an edge of 0 to every vertex. Bellman-Ford’s distance from it is a vertex’s potential h, and starts at 0.',
        'early-exit': (w) => `Pass ${w.count} changed nothing, so the potentials are final.`,
        reweight: (w, scene) =>
          `${w.from} → ${w.to} gets the weight w + h(${w.from}) − h(${w.to}): ${reweighting(scene)}, which cannot be negative.`,
        source: (w) => `Run Dijkstra from ${w.from}, on the new weights.`,
        restore: (w) =>
          `Undo the change for the row of ${w.from}: from each distance take h(${w.from}), and add the h of its end.`,
        'give-up': () =>
          'With a negative cycle there are no potentials, so Johnson ends here. The matrix is Floyd-Warshall’s.',
      },
    },
    ko: {
      legend: { candidate: '추가한 출발점', queued: '대기', current: '현재', settled: '확정' },
      lines: {
        start: () =>
          '모든 정점으로 가중치 0인 간선을 가진 출발점 ∗를 추가합니다. 여기서 벨만-포드로 구한 거리가 퍼텐셜 h이고, 처음에는 모두 0입니다.',
        'early-exit': (w) => `${w.count}회차에 바뀐 것이 없으니 퍼텐셜이 확정되었습니다.`,
        reweight: (w, scene) =>
          `${w.from} → ${w.to}의 새 가중치는 w + h(${w.from}) − h(${w.to}), 곧 ${reweighting(scene)}입니다. 음수가 될 수 없습니다.`,
        source: (w) => `새 가중치로 ${w.from}에서 다익스트라를 돌립니다.`,
        restore: (w) =>
          `${w.from} 행을 원래 거리로 되돌립니다. 각 거리에서 ${w.from}의 h를 빼고 끝 정점의 h를 더합니다.`,
        'give-up': () =>
          '음수 사이클이 있으면 퍼텐셜을 정할 수 없어 여기서 끝납니다. 행렬은 플로이드-워셜로 구한 것입니다.',
      },
    },
  },
  ground: addedSource,
  dress(scene) {
    const [{ replay, recording }, source, number] = [scene, sourceOf(scene), printer(scene)];
    const row = source * recording.shape.labels.length;
    const isOver = replay.atEnd;
    return {
      rows: source < 0 || isOver ? [] : [row],
      badge: (vertex) =>
        isOver
          ? ''
          : source < 0
            ? `h ${number(replay.get('potential', vertex))}`
            : number(replay.get('distance', row + vertex)),
      weight: (edge) =>
        edge < replay.small('reweighted', 0) && !isOver && replay.step.line !== 'restore'
          ? number(replay.get('weight', edge))
          : undefined,
      edgeLook: (edge) =>
        replay.step.line === 'reweight' && edge === replay.step.edge ? 'improve' : undefined,
    };
  },
  table(scene, actions) {
    const { replay, language } = scene;
    const potentials = vertexTable(scene, [
      ['h', (vertex) => printer(scene)(replay.get('potential', vertex))],
    ]);
    if (!hasMatrix(scene))
      return { name: 'distances', title: POTENTIALS[language], body: potentials };
    // The matrix marks the cell of the row that is being searched.
    const step = { ...replay.step, from: replay.step.to < 0 ? -1 : sourceOf(scene) };
    const matrix = matrixPanel(scene, actions, step);
    return { ...matrix, body: html`${matrix.body}${scene.recording.cycle ? nothing : potentials}` };
  },
};
