import { factsNamed, type RandomKind } from '../../../wasm/src/web.ts';
import { typedEnds } from '../grid/text.ts';
import type { Desk, Dice } from '../page-mode.ts';
import { examples } from './examples.ts';
import { randomDoc } from './random.ts';

const en = {
  name: 'Graph',
  help: 'One edge a line: from, to, weight. Or paste or drop what you have: contest input, a matrix, CSV, Python, JSON, DOT.',
  cityHelp:
    'A generated city: its seed, and how many blocks it is high (40 to 1000). Or drop a .gr file with its .co file.',
  examples: {
    empty: 'Empty graph',
    bfs: 'BFS',
    'zero-one-bfs': '0-1 BFS',
    dijkstra: 'Dijkstra',
    'bellman-ford': 'Bellman-Ford',
    'negative-cycle': 'A negative cycle',
    'floyd-warshall': 'Floyd-Warshall',
    'a-star': 'A*',
    'too-high': 'A* with an estimate too high',
    'dijkstra-decrease-key': 'Decrease-key',
    spfa: 'SPFA',
    'slow-spfa': 'SPFA when it is slow',
    dag: 'A DAG',
    johnson: 'Johnson',
    bidirectional: 'From both ends',
    dfs: 'DFS',
    city: 'A whole city',
  } satisfies Record<keyof typeof examples, string>,
  roll: 'Random graph',
  size: 'Vertices',
  others: { 'random-cycle': 'Random, with a negative cycle' },
};

const ko: typeof en = {
  name: '그래프',
  help: '한 줄에 간선 하나씩 시작 정점, 끝 정점, 가중치를 적습니다. 대회 입력, 행렬, CSV, Python, JSON, DOT도 그대로 붙여 넣으면 됩니다.',
  cityHelp:
    '생성한 도시입니다. 시드와 세로 블록 수(40~1000)를 적습니다. .gr 파일과 .co 파일을 함께 끌어다 놓아도 됩니다.',
  examples: {
    empty: '빈 그래프',
    bfs: 'BFS',
    'zero-one-bfs': '0-1 BFS',
    dijkstra: '다익스트라',
    'bellman-ford': '벨만-포드',
    'negative-cycle': '음수 사이클',
    'floyd-warshall': '플로이드-워셜',
    'a-star': 'A*',
    'too-high': '추정치가 너무 큰 A*',
    'dijkstra-decrease-key': '키 감소',
    spfa: 'SPFA',
    'slow-spfa': 'SPFA가 느린 경우',
    dag: 'DAG',
    johnson: '존슨',
    bidirectional: '양방향 탐색',
    dfs: 'DFS',
    city: '도시 전체',
  },
  roll: '무작위 그래프',
  size: '정점 수',
  others: { 'random-cycle': '음수 사이클이 있는 무작위 그래프' },
};

const words = { en, ko };

/** The kind of a graph that has no algorithm to be made for. */
const USUAL = 'dijkstra';
const CYCLE = 'negative-cycle';

const algorithmFor = (kind: RandomKind): string =>
  kind === CYCLE ? examples[CYCLE].algorithm : kind;

const dice: Dice = {
  words,
  others: { 'random-cycle': CYCLE },
  kindFor(doc, recording, last) {
    const hasEdges = recording?.kind === 'graph' && recording.shape.from.length > 0;
    const automatic = hasEdges ? recording.algorithm : USUAL;
    const algorithm = doc.algorithm === 'auto' ? automatic : doc.algorithm;
    if (last && algorithmFor(last) === algorithm) return last;
    return factsNamed(algorithm).steers ? USUAL : algorithm;
  },
  docOf: (made) => randomDoc(made, algorithmFor(made.kind)),
};

export const graphDesk: Desk = {
  words,
  helpFor: ({ format }, language) => (format === 'city' ? words[language].cityHelp : undefined),
  first: examples.dijkstra,
  examples,
  blank: 'empty',
  tabs: ['adviser'],
  hasFormats: true,
  typed: typedEnds,
  dice,
};
