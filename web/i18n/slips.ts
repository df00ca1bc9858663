// What a wrong run says for itself. The explanations are in wasm/src/messages/mistakes.ts.

import type { MistakeName } from '../../wasm/src/messages/mistakes.ts';

const en = {
  slips: {
    'bfs-on-weights': 'BFS goes by the order of arrival, and never looks at a found vertex again.',
    'zero-one-first-sight':
      'This edge is a shorter way, but its end was already seen, so it is ignored.',
    'dijkstra-first-sight':
      'This edge is a shorter way, but its end was already seen, so it is ignored.',
    'settle-once':
      'A settled vertex is never worked on again, even if a negative edge improves it.',
    'relax-from-infinity': 'This edge is tried although its start is still at INF.',
    overflow: 'This sum does not fit 32 bits, and wraps round.',
    'k-innermost': 'One pair tries every vertex in between, before the other pairs are ready.',
    'last-parallel-edge': 'The weight of an edge has been overwritten by a later, parallel one.',
    'small-infinity': 'This way is real, but no shorter than INF, so it is dropped.',
    'never-blocked': 'The elephant moves although a piece stands in its way.',
    'first-fish': 'The shark takes the fish that the search met first.',
    'nine-left-behind': 'The 9 left on the starting cell is taken for a fish.',
    'eats-equals': 'The shark takes a fish of its own size for food.',
    'avoids-equals': 'The shark will not pass a fish of its own size.',
    'count-not-reset': 'The shark grows, and goes on counting its earlier meals.',
  } satisfies Record<MistakeName, string>,
  label: 'This run makes a mistake on purpose.',
  parts: 'Here the runs part.',
  wrongKey: 'wrong',
  wrongAnswer: (actual: string, expected: string): string =>
    `It gives ${actual}, and the right answer is ${expected}.`,
  wrongAt: (place: string, actual: string, expected: string, all: number): string =>
    `Wrong distance for ${place}: ${actual} instead of ${expected}.${all > 1 ? ` In all, ${all} are wrong.` : ''}`,
  lucky: 'On this input the mistake happens to do no harm.',
};

const ko: typeof en = {
  slips: {
    'bfs-on-weights': 'BFS는 도착한 순서만 따르고, 한 번 찾은 정점은 다시 보지 않습니다.',
    'zero-one-first-sight': '이 간선이 더 짧은 길인데도 이미 본 정점이라며 무시합니다.',
    'dijkstra-first-sight': '이 간선이 더 짧은 길인데도 이미 본 정점이라며 무시합니다.',
    'settle-once': '한 번 확정한 정점은 음수 간선으로 더 짧아져도 다시 처리하지 않습니다.',
    'relax-from-infinity': '출발 쪽 정점이 아직 INF인데도 이 간선을 완화합니다.',
    overflow: '합이 32비트를 넘어 엉뚱한 값이 됩니다.',
    'k-innermost': '다른 쌍이 준비되기 전에 한 쌍의 경유 정점을 모두 시도합니다.',
    'last-parallel-edge': '간선의 가중치를 나중에 나온 중복 간선이 덮어썼습니다.',
    'small-infinity': '실제로 있는 길인데도 INF보다 짧지 않아 버립니다.',
    'never-blocked': '길목에 기물이 있는데도 상이 움직입니다.',
    'first-fish': '탐색이 먼저 만난 물고기를 고릅니다.',
    'nine-left-behind': '시작 칸에 남은 9를 물고기로 여깁니다.',
    'eats-equals': '크기가 같은 물고기를 먹이로 여깁니다.',
    'avoids-equals': '크기가 같은 물고기를 지나가지 않습니다.',
    'count-not-reset': '상어가 자랐는데도 먹은 수를 계속 이어 셉니다.',
  },
  label: '일부러 실수를 넣은 실행입니다.',
  parts: '여기서 두 실행이 갈라집니다.',
  wrongKey: '틀린 값',
  wrongAnswer: (actual, expected) => `이 실행의 답은 ${actual}인데, 정답은 ${expected}입니다.`,
  wrongAt: (place, actual, expected, all) =>
    `${place}의 거리가 ${actual}인데, 정답은 ${expected}입니다.${all > 1 ? ` 틀린 거리는 모두 ${all}개입니다.` : ''}`,
  lucky: '이 입력에서는 실수가 우연히 답에 영향을 주지 않습니다.',
};

export const slipText = { en, ko };
