import { particle } from '../../../wasm/src/web.ts';
import type { en } from '../en/graph-steps.ts';

const subject = (word: string): string => word + particle(word, '이/가');
const topic = (word: string): string => word + particle(word, '은/는');
const object = (word: string): string => word + particle(word, '을/를');
const toward = (word: string): string => word + particle(word, '으로/로');

export const ko: typeof en = {
  lines: {
    start: (w) => `${w.from}에서 거리 0으로 출발합니다. 나머지 정점은 길을 찾기 전까지 ∞입니다.`,
    pop: (w) =>
      w.algorithm === 'a-star'
        ? `힙에서 ${object(w.from)} 꺼냅니다. 거리와 남은 거리 추정치의 합이 ${toward(w.sum)} 가장 작습니다.`
        : w.algorithm === 'dijkstra'
          ? `힙에서 ${object(w.from)} 꺼냅니다. 더 가까운 후보가 없으므로 거리가 ${toward(w.value)} 확정됩니다.`
          : `맨 앞의 ${object(w.from)} 꺼냅니다. 거리가 ${toward(w.value)} 확정됩니다.`,
    stale: (w) =>
      `${w.from}의 거리는 이미 ${toward(w.before)} 줄었으므로, 거리 ${toward(w.value)} 넣어 둔 항목은 건너뜁니다.`,
    discover: (w) =>
      `${w.from} → ${w.to}: ${topic(w.to)} 처음 보는 정점입니다. 거리는 ${w.sum}이고, 큐의 맨 뒤에 넣습니다.`,
    seen: (w) =>
      `${w.from} → ${w.to}: ${topic(w.to)} 이미 거리 ${toward(w.before)} 찾았으므로 그대로 둡니다.`,
    improve: (w) =>
      `${w.from} → ${w.to}: ${topic(w.sum)} ${w.before}보다 작으므로 ${w.to}의 거리를 ${w.algorithm === 'bellman-ford' ? '줄입니다' : '줄이고 힙에 넣습니다'}.`,
    keep: (w) =>
      `${w.from} → ${w.to}: ${topic(w.sum)} ${w.before}보다 작지 않으므로 ${w.to}의 거리는 그대로입니다.`,
    'push-front': (w) =>
      `${w.from} → ${w.to}: ${topic(w.sum)} ${w.before}보다 작습니다. 가중치가 0이므로 ${object(w.to)} 맨 앞에 넣습니다.`,
    'push-back': (w) =>
      `${w.from} → ${w.to}: ${topic(w.sum)} ${w.before}보다 작습니다. 가중치가 1이므로 ${object(w.to)} 맨 뒤에 넣습니다.`,
    pass: (w) => `${w.count}회차(최대 ${w.passes}회): 모든 간선을 순서대로 한 번씩 살펴봅니다.`,
    unreached: (w) => `${w.from} → ${w.to}: ${subject(w.from)} 아직 ∞이므로 이 간선은 건너뜁니다.`,
    'early-exit': (w) =>
      `${w.count}회차에 바뀐 것이 없으니 앞으로도 바뀌지 않습니다. 거리가 모두 확정되었습니다.`,
    'extra-pass': (w) =>
      `${w.count}회차는 확인용입니다. 여기서도 거리가 줄어들면 음수 사이클이 있다는 뜻입니다.`,
    cycle: (w) => `거리가 계속 줄어듭니다. ${topic(w.cycle)} 합이 ${w.total}인 음수 사이클입니다.`,
    spread: (w) =>
      `사이클을 돌수록 짧아지므로, 사이클에서 갈 수 있는 정점 ${w.count}개의 거리는 −∞입니다.`,
    done: (w) => `끝났습니다. ${w.result}`,
  },
  allPairs: {
    start: () => '간선으로 바로 가는 거리부터 적습니다. 대각선은 0, 간선이 없으면 ∞입니다.',
    pivot: (w) => `경유 정점 ${w.via}: 이제부터 ${object(w.via)} 거쳐 가는 길도 허용합니다.`,
    improve: (w) =>
      `${w.from} → ${w.via} → ${w.to}: ${topic(w.sum)} ${w.before}보다 작으므로 이 칸을 고칩니다.`,
    keep: (w) =>
      `${w.from} → ${w.via} → ${w.to}: ${topic(w.sum)} ${w.before}보다 작지 않으므로 이 칸은 그대로입니다.`,
    spread: (w) =>
      `대각선의 음수는 음수 사이클을 뜻합니다. 사이클을 거칠 수 있는 ${w.count}개 쌍은 −∞입니다.`,
  },
  route: (way, total) => `최단 경로는 ${way}, 길이는 ${total}입니다.`,
  unreachable: (from, to) => `${from}에서 ${to}까지 가는 길이 없습니다.`,
  bottomless: (from, to) =>
    `${from}에서 ${to}까지는 도중에 음수 사이클이 있어 최단 경로가 없습니다.`,
  cycleFound: (way, total) => `음수 사이클 ${way}의 합은 ${total}입니다.`,
  reached: (from, count, all) => `${from}에서 갈 수 있는 정점은 ${all}개 중 ${count}개입니다.`,
};
