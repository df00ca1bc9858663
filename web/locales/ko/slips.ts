import type { en } from '../en/slips.ts';

export const ko: typeof en = {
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
  },
  label: '일부러 실수를 넣은 실행입니다.',
  parts: '여기서 두 실행이 갈라집니다.',
  wrongKey: '틀린 값',
  wrongAnswer: (actual, expected) => `이 실행의 답은 ${actual}인데, 정답은 ${expected}입니다.`,
  wrongAt: (place, actual, expected, all) =>
    `${place}의 거리가 ${actual}인데, 정답은 ${expected}입니다.${all > 1 ? ` 틀린 거리는 모두 ${all}개입니다.` : ''}`,
  lucky: '이 입력에서는 실수가 우연히 답에 영향을 주지 않습니다.',
};
