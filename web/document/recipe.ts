// What a teacher chooses about an exercise.

import type { Algorithm } from '../../wasm/src/web.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export interface Asks {
  predecessors: boolean;
  queue: boolean;
  /** Only what comes out next and at what distance, in place of the whole table. */
  brief: boolean;
}

export const PLAIN: Asks = { predecessors: false, queue: false, brief: false };

/** With a seed, this decides an input. */
export interface Recipe {
  kind: string;
  size: number;
  level: (typeof LEVELS)[number];
}

export interface Kind {
  ground: 'graph' | 'grid' | 'elephant' | 'shark';
  algorithm: Algorithm;
  /** The second is the usual one. */
  sizes: number[];
  asks: (keyof Asks)[];
}

const ALL: Kind['asks'] = ['predecessors', 'queue', 'brief'];

const graph = (algorithm: Algorithm, sizes: number[], asks = ALL): [string, Kind] => [
  algorithm,
  { ground: 'graph', algorithm, sizes, asks },
];

const grid = (algorithm: Algorithm): [string, Kind] => [
  `grid-${algorithm}`,
  { ground: 'grid', algorithm, sizes: [5, 6, 7, 8], asks: ['predecessors', 'queue'] },
];

/** Links name these, so a kind or a size may be added but never taken away. */
export const KINDS: Record<string, Kind> = Object.fromEntries([
  graph('bfs', [6, 8, 10, 12]),
  graph('zero-one-bfs', [6, 8, 10, 12]),
  graph('dijkstra', [6, 8, 10, 12]),
  graph('dijkstra-decrease-key', [6, 8, 10, 12]),
  graph('a-star', [6, 8, 10, 12]),
  ['a-star-guided', graph('a-star', [6, 8, 10, 12])[1]],
  graph('bidirectional', [6, 8, 10]),
  graph('bellman-ford', [5, 6, 8, 10], ['predecessors']),
  graph('spfa', [5, 6, 8]),
  graph('dag', [6, 8, 10, 12], ['predecessors', 'brief']),
  graph('floyd-warshall', [4, 5, 6], ['predecessors']),
  graph('johnson', [4, 5, 6], []),
  graph('dfs', [6, 8, 10], []),
  ...(['bfs', 'zero-one-bfs', 'dijkstra', 'a-star'] as const).map(grid),
  ['elephant', { ground: 'elephant', algorithm: 'bfs', sizes: [2, 4, 8], asks: [] }],
  ['shark', { ground: 'shark', algorithm: 'bfs', sizes: [4, 5, 6], asks: [] }],
]);

/** Kinds that links still name, each with the better one that new exercises get. */
export const SUCCESSORS: Record<string, string> = { 'a-star': 'a-star-guided' };

/** The puzzles have sheets, but no rule to mark them by. */
export const HOMEWORK_KINDS: string[] = Object.keys(KINDS).filter((kind) =>
  ['graph', 'grid'].includes(KINDS[kind].ground),
);

/** Those of `wanted` that mean something for this kind. */
export function asksFor(kind: string, wanted: Asks): Asks {
  const has = (name: keyof Asks): boolean => wanted[name] && KINDS[kind].asks.includes(name);
  return { predecessors: has('predecessors'), queue: has('queue'), brief: has('brief') };
}
