import { html } from 'lit';
import type { GraphRecording } from '../../../wasm/src/web.ts';
import { sumOf } from '../../views/sentences/step-words.ts';
import { type GraphScene, printer } from '../graph/facts.ts';
import { fitsPicture } from '../graph/limits.ts';
import { graphResult } from '../graph/narration.ts';
import { matrixPanel } from '../graph/tables.ts';
import { addedSource } from './added-source.ts';
import { type Manner, vertexTable } from './manner.ts';

/** Of the Dijkstra that is running, or -1 before the first. */
export const sourceOf = ({ replay }: GraphScene): number => replay.small('source', 0) - 1;

/** The engine still works out a matrix for the library, but the algorithm and its listing do not. */
export const givesUp = ({ algorithm, cycle }: GraphRecording): boolean =>
  algorithm === 'johnson' && cycle !== null;
const hasGivenUp = ({ recording, replay }: GraphScene): boolean =>
  givesUp(recording) && (replay.step.line === 'give-up' || replay.atEnd);

/** `3 + (−1) − (−2) = 4`. */
function reweighting(scene: GraphScene): string {
  const [{ step }, number] = [scene.replay, printer(scene)];
  const taken = step.before < 0n ? `(${number(step.before)})` : number(step.before);
  return `${sumOf(step, number).split(' = ')[0]} − ${taken} = ${number(scene.replay.get('weight', step.edge))}`;
}

export const POTENTIALS = { en: 'Potentials', ko: '퍼텐셜' };

const GIVEN_UP = {
  en: 'None, because of the negative cycle.',
  ko: '음수 사이클이 있어 정할 수 없습니다.',
};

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
          'With a negative cycle there are no potentials, so Johnson ends here, without any distances. Floyd-Warshall can tell which pairs the cycle spoils.',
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
          '음수 사이클이 있으면 퍼텐셜을 정할 수 없어 거리를 구하지 못하고 끝납니다. 어느 쌍이 영향을 받는지는 플로이드-워셜로 알 수 있습니다.',
      },
    },
  },
  ground: (scene) =>
    scene.replay.get('reweighted', 0) === 0n &&
    sourceOf(scene) < 0 &&
    !hasGivenUp(scene) &&
    fitsPicture(scene.recording.shape)
      ? addedSource(scene)
      : undefined,
  dress(scene) {
    const [{ replay, recording }, source, number] = [scene, sourceOf(scene), printer(scene)];
    const row = source * recording.shape.labels.length;
    const isOver = replay.atEnd;
    const cycle = hasGivenUp(scene) && recording.cycle;
    if (cycle)
      return {
        rows: [],
        badge: () => '',
        vertexLook: (vertex) => (cycle.vertices.includes(vertex) ? ' refused' : ''),
        edgeLook: (edge) => (cycle.edges.includes(edge) ? 'cycle' : 'plain'),
      };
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
    if (sourceOf(scene) < 0) {
      const body = hasGivenUp(scene)
        ? html`<p class="review">${GIVEN_UP[language]}</p>`
        : potentials;
      return { name: 'distances', title: POTENTIALS[language], body };
    }
    // The matrix marks the cell of the row that is being searched.
    const step = { ...replay.step, from: replay.step.to < 0 ? -1 : sourceOf(scene) };
    const matrix = matrixPanel(scene, actions, step);
    return { ...matrix, body: html`${matrix.body}${potentials}` };
  },
  result: (scene, plain) =>
    givesUp(scene.recording)
      ? graphResult({ ...scene, recording: { ...scene.recording, target: -1 } })
      : plain,
};
