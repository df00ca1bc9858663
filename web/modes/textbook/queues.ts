// The algorithms that differ from the first five only in what waits, and how.

import { INFINITY, MINUS_INFINITY, withParticle } from '../../../wasm/src/web.ts';
import type { Manner } from './manner.ts';

export const decreaseKey: Manner = {
  like: () => 'dijkstra',
  words: {
    en: {
      lines: {
        start: (w) =>
          `Every vertex goes into the heap at once: ${w.from} with the key 0, and all others with ∞.`,
        improve: (w) =>
          `${w.from} → ${w.to}: ${w.sum} is less than ${w.before}, so the key of ${w.to} is lowered where it is.`,
        rest: (w) =>
          `The least key is ∞, so nothing that is left can be reached: ${w.count} in all.`,
      },
    },
    ko: {
      lines: {
        start: (w) => `모든 정점을 한꺼번에 힙에 넣습니다. ${w.from}의 키는 0, 나머지는 ∞입니다.`,
        improve: (w) =>
          `${w.from} → ${w.to}: ${withParticle(w.sum, '은/는')} ${w.before}보다 작으므로 힙 안에서 ${w.to}의 키를 줄입니다.`,
        rest: (w) => `가장 작은 키가 ∞이므로, 남은 정점 ${w.count}개에는 갈 수 없습니다.`,
      },
    },
  },
};

export const spfa: Manner = {
  like: () => 'bellman-ford',
  words: {
    en: {
      legend: { unseen: 'unseen', queued: 'queued', current: 'current', settled: 'taken for now' },
      lines: {
        pop: (w, { replay }) =>
          replay.step.value === MINUS_INFINITY
            ? `Take ${w.from} from the front. It is at −∞, and so is all that it leads to.`
            : `Take ${w.from} from the front, at ${w.value}. If that improves later, it will wait again.`,
        improve: (w) =>
          `${w.from} → ${w.to}: ${w.sum} is less than ${w.before}, so ${w.to} improves and joins the queue.`,
        lower: (w) =>
          `${w.from} → ${w.to}: ${w.sum} is less than ${w.before}, so ${w.to} improves. It is in the queue already.`,
        'too-long': (w) =>
          `The way to ${w.from} now has ${w.count} edges, so it repeats a vertex: it has gone round a negative cycle.`,
      },
    },
    ko: {
      legend: { unseen: '미방문', queued: '대기', current: '현재', settled: '일단 꺼냄' },
      lines: {
        pop: (w, { replay }) =>
          `맨 앞의 ${withParticle(w.from, '을/를')} 꺼냅니다. ${replay.step.value === MINUS_INFINITY ? '거리가 −∞이고, 여기서 가는 곳도 모두 그렇습니다.' : `거리는 ${w.value}이고, 나중에 더 줄면 다시 큐에 들어갑니다.`}`,
        improve: (w) =>
          `${w.from} → ${w.to}: ${withParticle(w.sum, '은/는')} ${w.before}보다 작으므로 ${w.to}의 거리를 줄이고 큐에 넣습니다.`,
        lower: (w) =>
          `${w.from} → ${w.to}: ${withParticle(w.sum, '은/는')} ${w.before}보다 작으므로 ${w.to}의 거리를 줄입니다. 이미 큐에 있어 다시 넣지는 않습니다.`,
        'too-long': (w) =>
          `${w.from}까지 가는 길의 간선이 ${w.count}개가 되었으니 같은 정점을 두 번 지납니다. 음수 사이클을 돈 것입니다.`,
      },
    },
  },
};

export const dag: Manner = {
  like: () => 'bellman-ford',
  words: {
    en: {
      queue: 'Topological order',
      legend: {
        unseen: 'not yet ordered',
        queued: 'ordered',
        current: 'current',
        settled: 'settled',
      },
      lines: {
        start: (w) =>
          `${w.from} is at 0. First put the vertices in an order in which every edge leads forward.`,
        order: (w) =>
          `No edge from an unordered vertex leads to ${w.from}, so it gets place ${w.count}.`,
        pop: (w, { replay }) =>
          replay.step.value === INFINITY
            ? `${w.from} is next, and still at ∞. It cannot be reached, so its edges are skipped.`
            : `${w.from} is next. Every edge into it has been dealt with, so its distance ${w.value} is final.`,
      },
    },
    ko: {
      queue: '위상 순서',
      legend: { unseen: '순서 미정', queued: '순서 정함', current: '현재', settled: '확정' },
      lines: {
        start: (w) =>
          `${w.from}의 거리는 0입니다. 먼저 모든 간선이 앞에서 뒤로 향하도록 정점의 순서를 정합니다.`,
        order: (w) =>
          `아직 순서를 정하지 않은 정점에서 ${withParticle(w.from, '으로/로')} 들어오는 간선이 없으므로 ${w.count}번째에 놓습니다.`,
        pop: (w, { replay }) =>
          replay.step.value === INFINITY
            ? `${w.from} 차례이지만 거리가 ∞입니다. 갈 수 없는 정점이므로 건너뜁니다.`
            : `${w.from} 차례입니다. 들어오는 간선을 모두 처리했으므로 거리가 ${withParticle(w.value, '으로/로')} 확정됩니다.`,
      },
    },
  },
};
