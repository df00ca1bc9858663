const en = {
  languageName: 'English',
  modesLabel: 'What to explore',
  modes: { graph: 'Graph', elephant: 'Elephant', shark: 'Baby shark' },
  algorithm: 'Algorithm',
  auto: 'Automatic',
  source: 'Source',
  target: 'Target',
  none: 'none',
  new: 'New…',
  emptyGraph: 'Empty graph',
  examples: {
    bfs: 'Example: BFS',
    'zero-one-bfs': 'Example: 0-1 BFS',
    dijkstra: 'Example: Dijkstra',
    'bellman-ford': 'Example: Bellman-Ford',
    'negative-cycle': 'Example: a negative cycle',
    'floyd-warshall': 'Example: Floyd-Warshall',
    elephant: 'Example',
    shark: 'Example',
  },
  close: 'Close',
  text: 'Text',
  textHelp: {
    graph: 'One edge a line: from, to, weight. Contest input works too.',
    elephant:
      'Row and column of the elephant, then of the king, from 0. “piece 3 4” adds a blocker.',
    shark: 'The side, then the rows: 0 is water, 1 to 6 a fish, 9 the shark.',
  },
  arrange: 'Arrange…',
  layouts: { force: 'Spread out', layered: 'In layers', circle: 'In a circle' },
};

const ko: typeof en = {
  languageName: '한국어',
  modesLabel: '살펴볼 대상',
  modes: { graph: '그래프', elephant: '장기의 상', shark: '아기 상어' },
  algorithm: '알고리즘',
  auto: '자동 선택',
  source: '출발',
  target: '도착',
  none: '없음',
  new: '새로 시작…',
  emptyGraph: '빈 그래프',
  examples: {
    bfs: '예제: BFS',
    'zero-one-bfs': '예제: 0-1 BFS',
    dijkstra: '예제: 다익스트라',
    'bellman-ford': '예제: 벨만-포드',
    'negative-cycle': '예제: 음수 사이클',
    'floyd-warshall': '예제: 플로이드-워셜',
    elephant: '예제',
    shark: '예제',
  },
  close: '닫기',
  text: '텍스트',
  textHelp: {
    graph: '한 줄에 간선 하나씩 시작 정점, 끝 정점, 가중치를 적습니다. 대회 입력 형식도 읽습니다.',
    elephant:
      '상의 행과 열, 왕의 행과 열을 0부터 세어 적습니다. “piece 3 4”는 길을 막는 기물입니다.',
    shark: '한 변의 길이 다음에 각 행을 적습니다. 0은 물, 1~6은 물고기, 9는 상어입니다.',
  },
  arrange: '다시 배치…',
  layouts: { force: '고르게 펼치기', layered: '층별로', circle: '원형으로' },
};

export const pageText = { en, ko };
