const en = {
  source: 'source',
  target: 'target',
  makeSource: 'Source',
  makeTarget: 'Target',
  addVertex: '+ Vertex',
  name: 'Name',
  weight: 'Weight',
  edgeTo: 'Edge to',
  reverse: 'Reverse',
  delete: 'Delete',
  directed: 'Directed',
  nameTaken: 'Give a name that no other vertex has.',
  badWeight: 'Give a number, such as 4, -2 or 0.5.',
  pointerHint: 'Click to add a vertex; drag onto another to join.',
  keyboardHint: 'Arrows select, Shift+arrows move, Enter edits, N adds, Delete removes.',
  vertex: (label: string): string => `Vertex ${label}`,
  edge: (from: string, to: string, weight: string): string =>
    `Edge from ${from} to ${to}, weight ${weight}`,
  empty: 'The graph is empty. Add a vertex to begin.',
  tooLarge: (vertices: number, edges: number): string =>
    `Too large to draw: ${vertices} vertices, ${edges} edges.`,
  rounds: { pop: 'pop', pass: 'pass', pivot: 'pivot' },
  ends: 'i and j',
  usedPivot: 'earlier pivot',
};

const ko: typeof en = {
  source: '출발',
  target: '도착',
  makeSource: '출발',
  makeTarget: '도착',
  addVertex: '+ 정점',
  name: '이름',
  weight: '가중치',
  edgeTo: '잇기',
  reverse: '뒤집기',
  delete: '삭제',
  directed: '방향 있음',
  nameTaken: '다른 정점과 겹치지 않는 이름을 적어 주세요.',
  badWeight: '4, -2, 0.5 같은 수를 적어 주세요.',
  pointerHint: '빈 곳을 눌러 정점 추가, 다른 정점 위로 끌어 연결',
  keyboardHint:
    '방향키로 선택, Shift+방향키로 이동, Enter로 편집, N으로 추가, Delete로 삭제합니다.',
  vertex: (label) => `정점 ${label}`,
  edge: (from, to, weight) => `${from}에서 ${to}까지의 간선, 가중치 ${weight}`,
  empty: '그래프가 비어 있습니다. 정점을 추가해 보세요.',
  tooLarge: (vertices, edges) =>
    `그리기에는 너무 큽니다. 정점 ${vertices}개, 간선 ${edges}개입니다.`,
  rounds: { pop: '꺼내기', pass: '회차', pivot: '경유 정점' },
  ends: 'i와 j',
  usedPivot: '지난 경유 정점',
};

export const graphText = { en, ko };
