import { withParticle } from '../../../wasm/src/web.ts';

const en = {
  round: 'pop',
  input: 'Input: n m k, n rows of m costs (-1: wall),\nthe goal r c (-1 -1: none), k starts r c',
  scaled: 'Lengths are in units of 0.00000001',
  brushes: 'What to paint',
  wall: 'Wall',
  floor: 'Floor',
  cost: (cost: number): string => `Cost ${cost}`,
  costBrush: 'Cost to paint',
  start: 'Start',
  goal: 'Goal',
  size: 'Size of the grid',
  pointer: 'Drag to paint, or to move S and G.',
  keyboard: 'Arrows move, Enter paints. W wall, 0 to 9 cost, S start, G goal.',
  distance: (value: string): string => `distance ${value}`,
  starts: (count: number): string => `Start from ${count} cells at once, each with distance 0.`,
  blocked: (from: string, to: string): string => `${from} → ${to}: that cell is a wall.`,
  corner: (from: string, to: string, via: string): string =>
    `${from} → ${to}: the diagonal would cut the corner of the wall at ${via}.`,
  route: (total: string, moves: number): string =>
    `Shortest path: cost ${total}, in ${moves} ${moves === 1 ? 'move' : 'moves'}.`,
  unreachable: 'There is no way to the goal.',
  farthest: (distance: string): string => `The farthest cell reached is at distance ${distance}.`,
  work: 'Work so far',
  pops: 'cells taken out',
  relaxations: 'moves tried',
  improvements: 'improvements',
};

const ko: typeof en = {
  round: '꺼내기',
  input: '입력: n m k, 비용 m개씩 n줄(벽은 -1),\n도착점 r c(없으면 -1 -1), 출발점 r c가 k줄',
  scaled: '길이의 단위는 0.00000001',
  brushes: '칠할 것',
  wall: '벽',
  floor: '길',
  cost: (cost) => `비용 ${cost}`,
  costBrush: '칠할 비용',
  start: '출발',
  goal: '도착',
  size: '격자 크기',
  pointer: '끌어서 칠하거나 S와 G를 옮깁니다.',
  keyboard: '방향키로 이동, Enter로 칠하기. W 벽, 0~9 비용, S 출발, G 도착.',
  distance: (value) => `거리 ${value}`,
  starts: (count) => `${count}개 칸에서 동시에 거리 0으로 출발합니다.`,
  blocked: (from, to) => `${from} → ${to}: 벽이라서 갈 수 없습니다.`,
  corner: (from, to, via) =>
    `${from} → ${to}: 벽 ${withParticle(via, '을/를')} 스치므로 대각선으로 갈 수 없습니다.`,
  route: (total, moves) => `최단 경로의 비용은 ${total}이고, ${moves}번 움직입니다.`,
  unreachable: '도착점까지 가는 길이 없습니다.',
  farthest: (distance) => `갈 수 있는 가장 먼 칸까지의 거리는 ${distance}입니다.`,
  work: '지금까지 한 일',
  pops: '꺼낸 칸',
  relaxations: '살펴본 이동',
  improvements: '거리 갱신',
};

export const gridText = { en, ko };
