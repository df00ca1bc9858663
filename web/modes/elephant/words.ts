import { particle } from '../../../wasm/src/web.ts';

const moves = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;

const en = {
  start: (at: string, king: string): string =>
    `The elephant starts on ${at}, at 0 moves, and that point goes in the queue. The king is on ${king}.`,
  pop: (at: string, count: number): string =>
    `Take ${at} from the queue, ${moves(count)} from the start, and try its eight moves.`,
  popKing: (at: string, count: number): string =>
    `Take ${at} from the queue: it is the king's point, ${moves(count)} from the start. The search stops.`,
  discover: (from: string, to: string, count: number): string =>
    `${from} → ${to} is clear and new: ${count} + 1 = ${moves(count + 1)}. It joins the queue.`,
  discoverKing: (from: string, to: string, count: number): string =>
    `${from} → ${to} lands on the king: ${count} + 1 = ${moves(count + 1)}. The point joins the queue.`,
  seen: (from: string, to: string, count: number, known: number): string =>
    `${from} → ${to} would make ${moves(count + 1)}, but that point was already reached in ${known}.`,
  offBoard: (from: string, to: string): string => `${from} → ${to} would leave the board.`,
  blocked: (from: string, to: string, by: string, king: boolean): string =>
    `${from} → ${to} is blocked: ${king ? 'the king' : 'a piece'} stands in the way on ${by}.`,
  occupied: (from: string, to: string): string =>
    `${from} → ${to} is blocked: a piece stands on the landing point.`,
  taken: (count: number, way: string): string =>
    `The elephant takes the king in ${moves(count)}: ${way}.`,
  safe: (king: string, reached: number): string =>
    `The queue is empty after ${reached} of the 90 points, and ${king} was not among them. The king is out of reach: −1.`,
  moves,
  unreachable: 'unreachable',
  round: 'pop',
  input: 'Input: elephant r c, then king r c',
  counts: 'Points by moves',
  allCounts: 'All 90 points',
  movesRow: 'moves',
  pointsRow: 'points',
  elephant: 'Elephant',
  king: 'King',
  piece: 'Blocker',
  empty: 'Empty',
  brushes: 'What a tap places',
  clear: 'Clear',
  clearTitle: 'Clear all blockers',
  pointer: 'Drag a piece. Tap a point to add or remove a blocker.',
  pointerPlace: 'Tap a point to put the chosen piece there.',
  keyboard: 'Arrows move. E places the elephant, K the king, B a blocker. Delete removes one.',
};

const ko: typeof en = {
  start: (at, king) =>
    `상이 ${at}에서 출발합니다. 이 자리를 0수로 큐에 넣습니다. 왕은 ${king}에 있습니다.`,
  pop: (at, count) =>
    `큐에서 ${at}${particle(at, '을/를')} 꺼냅니다. ${count}수인 이 자리에서 여덟 방향을 살펴봅니다.`,
  popKing: (at, count) =>
    `큐에서 꺼낸 ${at}${particle(at, '이/가')} 왕의 자리입니다. ${count}수 만에 닿았으므로 탐색을 멈춥니다.`,
  discover: (from, to, count) =>
    `${from} → ${to}: 길이 열려 있고 처음 가는 자리입니다. ${count} + 1 = ${count + 1}수로 큐에 넣습니다.`,
  discoverKing: (from, to, count) =>
    `${from} → ${to}: 왕의 자리에 닿습니다. ${count} + 1 = ${count + 1}수로 큐에 넣습니다.`,
  seen: (from, to, count, known) =>
    `${from} → ${to}: 이 길로는 ${count + 1}수인데, 이미 ${known}수로 도달한 자리입니다.`,
  offBoard: (from, to) => `${from} → ${to}: 장기판을 벗어나므로 갈 수 없습니다.`,
  blocked: (from, to, by, king) =>
    `${from} → ${to}: ${by}에 있는 ${king ? '왕' : '기물'}이 멱을 막아 갈 수 없습니다.`,
  occupied: (from, to) => `${from} → ${to}: 도착할 자리에 기물이 있어 갈 수 없습니다.`,
  taken: (count, way) => `상이 ${count}수 만에 왕을 잡습니다: ${way}.`,
  safe: (king, reached) =>
    `90곳 중 ${reached}곳을 살피고 큐가 비었습니다. ${king}의 왕에게는 닿을 수 없으므로 답은 −1입니다.`,
  moves: (count) => `${count}수`,
  unreachable: '도달 불가',
  round: '꺼내기',
  input: '입력: 상의 r c, 이어서 왕의 r c',
  counts: '이동 횟수별 자리',
  allCounts: '90곳 모두 보기',
  movesRow: '이동 횟수',
  pointsRow: '자리 수',
  elephant: '상',
  king: '왕',
  piece: '막는 기물',
  empty: '빈자리',
  brushes: '누르면 놓을 기물',
  clear: '치우기',
  clearTitle: '막는 기물 모두 치우기',
  pointer: '기물은 끌어 옮기고, 막는 기물은 눌러서 놓거나 치웁니다.',
  pointerPlace: '자리를 눌러 고른 기물을 놓으세요.',
  keyboard: '방향키로 이동합니다. E는 상, K는 왕, B는 막는 기물을 놓고 Delete는 치웁니다.',
};

export const elephantText = { en, ko };
