import { count, grouped } from '../../../wasm/src/web.ts';

const en = {
  twoPoints: 'Pick two points, or drag S and G.',
  nowGoal: 'Now click the goal.',
  typeEnds: 'The source and the target can be typed above the picture.',
  noMap: 'Too large to draw. With coordinates, it would be a map.',
  front: 'front',
  start: 'The search spreads from S. Each step settles many vertices at once.',
  settledSoFar: (done: number, all: number): string =>
    `${grouped(done)} of ${grouped(all)} settled.`,
  reachedSoFar: (done: number, all: number): string =>
    `${grouped(done)} of ${grouped(all)} reached.`,
  radius: (distance: string): string => `The front is at distance ${distance}.`,
  route: (total: string, edges: number): string =>
    `Shortest path: length ${total}, over ${count(String(edges), 'edge')}.`,
  reaches: (reached: number, all: number, farthest: string): string =>
    `${grouped(reached)} of ${grouped(all)} can be reached, the farthest at ${farthest}.`,
  cycle: (edges: number): string => `There is a negative cycle of ${count(String(edges), 'edge')}.`,
  histogram: (source: string): string => `Vertices by their distance from ${source}`,
  summary: 'Summary',
  vertices: 'vertices',
  cells: 'cells',
  edges: 'edges',
  reached: 'reached',
  settled: 'settled',
  farthest: 'farthest',
  finalDistances: 'Final distances',
  download: 'Download CSV',
  search: 'Find a vertex',
  unsettled: 'not settled',
  whyUnsettled:
    'The search stopped at the target, so the distance of what it had not settled is unknown.',
  noMatch: 'Nothing matches.',
  firstRows: (rows: number): string => `The first ${rows}. Search or download for the rest.`,
};

const ko: typeof en = {
  twoPoints: '두 곳을 눌러 경로를 찾거나 S와 G를 끌어 옮깁니다.',
  nowGoal: '이제 도착점을 누르세요.',
  typeEnds: '출발점과 도착점은 그림 위쪽 칸에 입력할 수 있습니다.',
  noMap: '그리기에는 너무 큽니다. 좌표가 있으면 지도로 보여 줍니다.',
  front: '탐색 경계',
  start: 'S에서부터 탐색이 퍼져 나갑니다. 한 단계에 여러 정점을 한꺼번에 확정합니다.',
  settledSoFar: (done, all) => `전체 ${grouped(all)}곳 중 ${grouped(done)}곳을 확정했습니다.`,
  reachedSoFar: (done, all) => `전체 ${grouped(all)}곳 중 ${grouped(done)}곳에 도달했습니다.`,
  radius: (distance) => `탐색 경계까지의 거리는 ${distance}입니다.`,
  route: (total, edges) => `최단 경로의 길이는 ${total}이고, 간선 ${grouped(edges)}개를 지납니다.`,
  reaches: (reached, all, farthest) =>
    `${grouped(all)}개 중 ${grouped(reached)}개에 갈 수 있고, 가장 먼 거리는 ${farthest}입니다.`,
  cycle: (edges) => `간선 ${grouped(edges)}개로 이루어진 음수 사이클이 있습니다.`,
  histogram: (source) => `${source}에서의 거리별 정점 수`,
  summary: '요약',
  vertices: '정점',
  cells: '칸',
  edges: '간선',
  reached: '도달',
  settled: '확정',
  farthest: '최대 거리',
  finalDistances: '최종 거리',
  download: 'CSV 내려받기',
  search: '정점 찾기',
  unsettled: '확정되지 않음',
  whyUnsettled: '도착점에서 탐색을 멈췄으므로 확정되지 않은 정점의 거리는 알 수 없습니다.',
  noMatch: '일치하는 정점이 없습니다.',
  firstRows: (rows) => `처음 ${rows}개만 보입니다. 나머지는 검색하거나 내려받으세요.`,
};

export const floodText = { en, ko };
