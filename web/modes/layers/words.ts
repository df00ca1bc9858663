import {
  filled,
  type Language,
  type LayersRecording,
  withParticle,
  wordsOf,
} from '../../../wasm/src/web.ts';

const en = {
  round: 'pop',
  input: 'States as vertices, moves as edges',
  layers: 'States reached, by layer',
  someOf: (shown: number, all: number): string => `${shown} of ${all} layers, following the search`,
  near: 'The part of the board around the search',
  start: (at: string): string =>
    `Start at ${at}. A state is a cell together with its layer, so a cell can be reached once in each.`,
  pop: (at: string, distance: string): string =>
    `Take ${at} from the queue, at distance ${distance}.`,
  popGoal: (at: string, distance: string): string =>
    `Take ${at} from the queue, at distance ${distance}. It is a goal, so the search stops.`,
  discover: (sum: string): string => `Its distance is ${sum}, and it joins the queue.`,
  isNew: (from: string, to: string): string => `${from} → ${to} is a new state.`,
  seen: (to: string, known: string): string => `${to} was already reached, at distance ${known}.`,
  /** A problem's `## Picture` may have its own for any of these. */
  picture: {
    layer: 'Layer {1}',
    change: '{from} → {to} leads to another layer.',
    refused: '{from} → {to} is not allowed.',
    wall: '{from} → {to}: that cell is a wall.',
    result: 'The answer is {1}.',
    'no-way': 'There is no way to the goal.',
  },
};

const ko: typeof en = {
  round: '꺼내기',
  input: '상태를 정점으로, 이동을 간선으로 본 코드',
  layers: '층별로 도달한 상태',
  someOf: (shown, all) => `${all}개 층 중 탐색 중인 ${shown}개`,
  near: '판에서 탐색 중인 부분',
  start: (at) =>
    `${at}에서 출발합니다. 칸과 층을 합쳐 하나의 상태로 보므로, 같은 칸도 층마다 한 번씩 방문할 수 있습니다.`,
  pop: (at, distance) => `큐에서 ${withParticle(at, '을/를')} 꺼냅니다. 거리는 ${distance}입니다.`,
  popGoal: (at, distance) =>
    `큐에서 꺼낸 ${withParticle(at, '이/가')} 도착점이므로 탐색을 멈춥니다. 거리는 ${distance}입니다.`,
  discover: (sum) => `거리를 ${withParticle(sum, '으로/로')} 기록하고 큐에 넣습니다.`,
  isNew: (from, to) => `${from} → ${to}: 처음 보는 상태입니다.`,
  seen: (to, known) => `${to}에는 이미 거리 ${withParticle(known, '으로/로')} 도달했습니다.`,
  picture: {
    layer: '{1}층',
    change: '{from} → {to}: 다른 층으로 넘어갑니다.',
    refused: '{from} → {to}: 갈 수 없습니다.',
    wall: '{from} → {to}: 벽이라서 갈 수 없습니다.',
    result: '답은 {1}입니다.',
    'no-way': '도착점까지 가는 길이 없습니다.',
  },
};

export const layersText = { en, ko };

/** The problem's own words for `key`, or the usual ones. An unknown key is a refusal's. */
export function told(
  { recording, language }: { recording: LayersRecording; language: Language },
  key: string,
  values: Record<string, string> | string[] = [],
): string {
  const all: Record<string, string> = {
    ...layersText[language].picture,
    ...wordsOf(recording.problem, language)?.picture,
  };
  return filled(all[key] ?? all.refused, values);
}
