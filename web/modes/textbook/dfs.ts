import { withParticle } from '../../../wasm/src/web.ts';
import { type GraphScene, labeller } from '../graph/facts.ts';
import type { OwnQuiz } from '../mode.ts';
import { nextVertexQuiz } from '../tale/quiz.ts';
import { type Manner, vertexTable } from './manner.ts';

/** 0 until it has come. */
const time = ({ replay }: GraphScene, table: 'found' | 'finished', vertex: number): number =>
  replay.small(table, vertex);
const foundAt = (scene: GraphScene, end: 'from' | 'to'): number =>
  time(scene, 'found', scene.replay.step[end]);
const finishedAt = (scene: GraphScene): number => time(scene, 'finished', scene.replay.step.to);

/** Of an edge to a vertex that has been found. Without directions, each edge is met twice. */
function kindOfEdge(scene: GraphScene): 'back' | 'forward' | 'cross' | 'again' {
  const { replay, recording } = scene;
  const isOpen = finishedAt(scene) === 0;
  if (!recording.shape.directed)
    return isOpen && replay.small('parent', replay.step.from) !== replay.step.edge
      ? 'back'
      : 'again';
  return isOpen ? 'back' : foundAt(scene, 'to') > foundAt(scene, 'from') ? 'forward' : 'cross';
}

const en = {
  found: 'found',
  finished: 'finished',
  times: 'Times',
  order: (vertices: string): string => `Found in the order ${vertices}.`,
  kinds: {
    back: 'is still on the stack, so this is a back edge, and closes a cycle',
    forward: 'was found later and is finished, so this is a forward edge',
    cross: 'was found earlier and is finished, so this is a cross edge',
    again: 'is the other end of an edge that has been met before',
  },
};
const ko: typeof en = {
  found: '발견',
  finished: '종료',
  times: '시각',
  order: (vertices) => `발견한 순서는 ${vertices}입니다.`,
  kinds: {
    back: '아직 스택에 있으므로, 사이클을 만드는 역방향 간선입니다',
    forward: '나중에 발견되어 이미 끝났으므로 순방향 간선입니다',
    cross: '먼저 발견되어 이미 끝났으므로 교차 간선입니다',
    again: '앞에서 이미 살펴본 간선의 반대쪽 끝입니다',
  },
};
export const text = { en, ko };

const LONGEST_ORDER = 26;

export const dfs: Manner = {
  like: () => 'bfs',
  words: {
    en: {
      legend: { unseen: 'unseen', queued: 'on the stack', current: 'current', settled: 'finished' },
      lines: {
        start: (w, scene) =>
          foundAt(scene, 'from') === 1
            ? `Start at ${w.from}, at time 1. Each vertex will show when it is found and when it is finished.`
            : `${w.from} is still unseen, so another search starts there, at time ${foundAt(scene, 'from')}.`,
        descend: (w, scene) =>
          `${w.from} → ${w.to}: ${w.to} is new, so this is a tree edge. Go there, at time ${foundAt(scene, 'to')}.`,
        visited: (w, scene) => `${w.from} → ${w.to}: ${w.to} ${en.kinds[kindOfEdge(scene)]}.`,
        back: (w, scene) =>
          `${w.to} has no edge left, and is finished at time ${finishedAt(scene)}. Go back to ${w.from}.`,
        'stack-empty': (w, scene) =>
          `${w.to} is finished at time ${finishedAt(scene)}, and the stack is empty.`,
      },
    },
    ko: {
      legend: { unseen: '미방문', queued: '스택에 있음', current: '현재', settled: '종료' },
      lines: {
        start: (w, scene) =>
          foundAt(scene, 'from') === 1
            ? `시각 1에 ${w.from}에서 출발합니다. 정점마다 발견 시각과 종료 시각을 적어 나갑니다.`
            : `${withParticle(w.from, '은/는')} 아직 방문하지 않았으므로, 시각 ${foundAt(scene, 'from')}에 여기서 새로 시작합니다.`,
        descend: (w, scene) =>
          `${w.from} → ${w.to}: 처음 보는 정점으로 가는 트리 간선입니다. 시각 ${foundAt(scene, 'to')}에 들어갑니다.`,
        visited: (w, scene) =>
          `${w.from} → ${w.to}: ${withParticle(w.to, '은/는')} ${ko.kinds[kindOfEdge(scene)]}.`,
        back: (w, scene) =>
          `${w.to}에 남은 간선이 없어 시각 ${finishedAt(scene)}에 끝내고, ${withParticle(w.from, '으로/로')} 돌아갑니다.`,
        'stack-empty': (w, scene) =>
          `시각 ${finishedAt(scene)}에 ${withParticle(w.to, '을/를')} 끝내면 스택이 빕니다.`,
      },
    },
  },
  dress: (scene) => ({
    badge: (vertex) =>
      time(scene, 'found', vertex)
        ? `${time(scene, 'found', vertex)}/${time(scene, 'finished', vertex) || ' '}`
        : '',
  }),
  table: (scene) => ({
    name: 'distances',
    title: text[scene.language].times,
    body: vertexTable(
      scene,
      (['found', 'finished'] as const).map((table) => [
        text[scene.language][table],
        (vertex) => time(scene, table, vertex) || '–',
      ]),
    ),
  }),
  result(scene) {
    const { reader } = scene.replay;
    const steps = [...scene.replay.stepsOf('start'), ...scene.replay.stepsOf('descend')].sort(
      (a, b) => a - b,
    );
    const order = steps.map((at) =>
      labeller(scene)(reader.step(at)[reader.line(at) === 'start' ? 'from' : 'to']),
    );
    return text[scene.language].order(
      order.slice(0, LONGEST_ORDER).join(', ') + (order.length > LONGEST_ORDER ? ', …' : ''),
    );
  },
};

export const dfsQuiz: OwnQuiz = {
  ...nextVertexQuiz,
  places: ({ recording, replay }) =>
    recording.kind === 'graph'
      ? [...recording.shape.labels.keys()].filter((vertex) => replay.state(vertex) === 'unseen')
      : [],
};
