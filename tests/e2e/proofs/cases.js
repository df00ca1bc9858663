// The documents whose images are read, by family, each as `[name, fields]`.
import { readFileSync } from 'node:fs';
import { createEngine } from '../../../dist/index.mjs';
import { crowded, field, longName, town } from './inputs.js';

const engine = await createEngine();

const graph = (algorithm, count, fields = {}, weight = undefined) => [
  `${algorithm}, ${count} vertices ${Object.keys(fields)}`,
  { input: crowded(11 + count, count, weight), algorithm, target: longName(count - 1), ...fields },
];
const signed = (random) => random(900) - 300;
const estimates = Array.from({ length: 9 }, (_, at) => [longName(at), String(9000 - 1000 * at)]);

const grid = (algorithm, rows, columns, options = {}, moves = 'four') => [
  `${algorithm}, ${rows} × ${columns}, ${moves} ${Object.entries(options).join(' ')}`,
  { mode: 'grid', algorithm, input: field(rows, rows, columns, options), reading: { moves } },
];

function rolled(kind, size, fields) {
  const { text, directed = true } = engine.randomInput(kind, { seed: 5, size });
  return [`${kind} ${size} ${Object.values(fields)}`, { input: text, directed, ...fields }];
}

const problem = (format, input, mistake = '') => ({ mode: 'problem', format, input, mistake });

/** The longest of a problem's first small tests. */
function longTest(name) {
  const tests = Array.from({ length: 60 }, (_, at) => engine.tester(name).test(3, at) ?? '');
  return tests.reduce((one, other) => (other.length >= one.length ? other : one));
}

/** A program's own run, and an author's notes. */
function released(name) {
  const file = new URL(`../../released/documents/v1-${name}.json`, import.meta.url);
  return [name, JSON.parse(readFileSync(file, 'utf8'))];
}

export const FAMILIES = {
  graphs: [
    ...['dijkstra', 'bellman-ford', 'floyd-warshall'].map((name) => graph(name, 10)),
    graph('dijkstra', 24),
    graph('bfs', 16, { directed: false }, () => 1),
    graph('zero-one-bfs', 12, {}, (random) => random(2)),
    rolled('floyd-warshall', 5, { algorithm: 'floyd-warshall' }),
    ...['bellman-ford', 'floyd-warshall', 'spfa', 'johnson'].map((algorithm) =>
      rolled('negative-cycle', 7, { algorithm }),
    ),
  ],
  textbook: [
    ...['dfs', 'bidirectional', 'a-star', 'dijkstra-decrease-key'].map((name) => graph(name, 14)),
    ...['johnson', 'spfa', 'dag'].map((name) => graph(name, 8, {}, signed)),
    graph('a-star', 9, { estimates }),
    graph('dijkstra', 12, { shows: 'heap tree' }),
    graph('dijkstra', 11, { shows: 'all-paths' }, (random) => 1 + random(2)),
    rolled('johnson', 5, { algorithm: 'johnson' }),
  ],
  grids: [
    grid('bfs', 8, 14, { starts: 3 }),
    grid('bfs', 22, 36),
    grid('bfs', 9, 9, {}, 'knight'),
    grid('bfs', 60, 90, { starts: 4 }, 'king'),
    grid('dijkstra', 7, 10, { dearest: 9 }),
    grid('dijkstra', 18, 26, { dearest: 99 }),
    grid('dijkstra', 40, 50, { dearest: 9 }),
    grid('a-star', 9, 13, { dearest: 9 }, 'eight'),
    grid('a-star', 14, 30, { dearest: 99 }, 'eight'),
    grid('dijkstra', 22, 36, { dearest: 99 }, 'eight'),
    grid('dijkstra', 3, 120),
  ],
  puzzles: [
    ...[0, 8, 20].map((size) => rolled('elephant', size, { mode: 'elephant' })),
    ...[3, 6, 12, 20, 34].map((size) => rolled('shark', size, { mode: 'shark' })),
  ],
  maps: [
    grid('a-star', 130, 170, { dearest: 9 }, 'eight'),
    grid('bfs', 140, 140, { starts: 3 }),
    ['streets', { input: town(3, 30, true), target: longName(777) }],
    ['no places', { input: town(4, 30, false), target: longName(777) }],
  ],
  comparisons: [
    ...[5, 9, 20].map((count) =>
      graph('dijkstra', count, {
        rivals: ['dijkstra', 'bellman-ford', 'floyd-warshall', 'bidirectional', 'a-star'],
      }),
    ),
    rolled('bfs', 8, { rivals: ['bfs', 'zero-one-bfs', 'dijkstra', 'floyd-warshall', 'dfs'] }),
    [
      'grid',
      { mode: 'grid', input: field(2, 12, 18, { dearest: 9 }), rivals: ['dijkstra', 'a-star'] },
    ],
  ],
  documents: ['own-run', 'notes'].map(released),
  samples: engine.problems.map(({ name, example }) => [name, problem(name, example)]),
  tests: engine.problems.map(({ name }) => [name, problem(name, longTest(name))]),
  mistakes: engine.mistakes.map(({ name, problem: of, example }) => [
    `${of} ${name}`,
    problem(of, example, name),
  ]),
};
