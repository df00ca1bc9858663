import { en } from '../en/adviser.ts';

export const ko: typeof en = {
  tab: '알고리즘 추천',
  algorithms: {
    bfs: '가중치가 모두 같을 때, 한 출발점에서의 거리를 구합니다.',
    'zero-one-bfs': '가중치가 0 또는 1일 때, 한 출발점에서의 거리를 구합니다.',
    dijkstra: '음수 가중치가 없을 때, 한 출발점에서의 거리를 구합니다.',
    'bellman-ford': '어떤 가중치든, 한 출발점에서의 거리와 음수 사이클을 구합니다.',
    'floyd-warshall': '어떤 가중치든, 모든 쌍의 거리와 음수 사이클을 구합니다.',
    'dijkstra-decrease-key': '음수 가중치가 없을 때 씁니다. 힙에 다시 넣는 대신 키를 줄입니다.',
    spfa: '어떤 가중치든 됩니다. 큐를 쓰는 벨만-포드로, 대개 더 빠르지만 최악의 경우는 같습니다.',
    dag: '사이클만 없으면 어떤 가중치든 됩니다.',
    johnson: '어떤 가중치든, 모든 쌍의 거리를 구합니다. 간선이 적은 그래프에 알맞습니다.',
    bidirectional: '음수 가중치가 없을 때, 양 끝에서 동시에 찾아 한 도착점까지의 길을 구합니다.',
    dfs: '먼저 만나는 길을 따라 모든 정점을 방문합니다.',
  },
  bounds: en.bounds,
  cheapest: '추천',
  fits: '사용 가능',
  ruledOut: '사용 불가',
  work: (pops, relaxations) =>
    `${pops > 0 ? `꺼내기 ${pops.toLocaleString('ko')}번, ` : ''}완화 ${relaxations.toLocaleString('ko')}번`,
  tooLong: '실행이 너무 길어 세지 않았습니다.',
  edge: (line, ends, weight) => `${line}번째 줄: ${ends}의 가중치가 ${weight}입니다.`,
  unequalEdge: (line, ends, weight) =>
    `${line}번째 줄: ${ends}의 가중치가 첫 간선과 달리 ${weight}입니다.`,
  use: '사용',
  anyway: '그래도 실행',
  inUse: '사용 중',
  empty: '간선을 추가하면 어떤 알고리즘을 쓸 수 있는지 알려 드립니다.',
  size: (vertices, edges) =>
    `이 그래프는 V = ${vertices}, E = ${edges}입니다. 앞의 다섯 가운데 쓸 수 있으면서 시간 복잡도가 가장 낮은 알고리즘을 추천합니다.`,
};
