import type { Algorithm } from '../../../wasm/src/web.ts';
import { type Doc, newDoc, type Position } from '../../document/doc.ts';

/** `edges` are separated by commas; `places` gives each vertex's column and row. */
function graph(
  algorithm: Algorithm,
  edges: string,
  places: Record<string, number[]>,
  more: Partial<Doc> = {},
): Doc {
  const positions = Object.entries(places).map(
    ([label, [x, y]]): Position => [label, x * 85, y * 85],
  );
  const input = `${edges.replaceAll(', ', '\n')}\n`;
  return newDoc({
    algorithm,
    input,
    positions,
    source: 'A',
    target: positions.at(-1)?.[0],
    ...more,
  });
}

const LADDER = { A: [0, 1.3], B: [2, 0], C: [2, 2.6], D: [4.4, 0], E: [4.4, 2.6], F: [6.4, 1.3] };
const HOUSE = { A: [0, 1.3], B: [2.2, 0], C: [2.2, 2.6], D: [4.8, 0], E: [4.8, 2.6] };
const SQUARE = { A: [0, 0], B: [3.6, 0], C: [3.6, 2.8], D: [0, 2.8] };
const DETOURS = 'A B 7, A C 2, C B 3, B D 2, C E 9, B E 7, D E 1, D F 8, E F 3';

/** Each is small, and has the one event that its algorithm is about. */
export const examples = {
  empty: newDoc(),
  // Two ways of equal length meet at E.
  bfs: graph(
    'bfs',
    'A B, A C, B D, B E, C E, C F, D G, E G, F H, G H',
    {
      A: [0, 1.5],
      B: [1.7, 0.5],
      C: [1.7, 2.5],
      D: [3.6, 0],
      E: [3.6, 1.5],
      F: [3.6, 3],
      G: [5.5, 0.5],
      H: [5.5, 2.5],
    },
    { directed: false },
  ),
  // B is first seen over a 1-edge, and then undercut over two 0-edges.
  'zero-one-bfs': graph(
    'zero-one-bfs',
    'A B 1, A C 0, C B 0, B D 1, C E 1, E D 0, D F 0, E F 1',
    LADDER,
  ),
  // Detours beat the direct edges, which leaves stale entries in the heap.
  dijkstra: graph('dijkstra', DETOURS, LADDER),
  // The edges come in an unlucky order, so news travels one edge a pass.
  'bellman-ford': graph('bellman-ford', 'A B 4, A C 6, B D 3, D E -2, C E 2, C B -5, E B 4', HOUSE),
  'negative-cycle': graph('bellman-ford', 'A B 2, A C 4, B D 1, D E 2, E B -5, C E 3', HOUSE),
  'floyd-warshall': graph('floyd-warshall', 'A B 3, B C 2, A C 8, C D 1, D A 4, B D 7', SQUARE),
  // Weights follow the drawn lengths, so the estimates keep the search away from B and C.
  'a-star': graph(
    'a-star',
    'A B 3, A C 4, B C 5, A D 5, A E 5, B D 7, D E 6, D F 5, E G 7, F G 5, F H 5, G H 4',
    {
      A: [1.3, 1.4],
      B: [0, 0.3],
      C: [0, 2.7],
      D: [3.1, 0],
      E: [3, 2.8],
      F: [5.2, 0.4],
      G: [5.6, 2.7],
      H: [7.1, 1.6],
    },
    { directed: false },
  ),
  // C's estimate keeps the search from the way through it, which is the shortest.
  'too-high': graph('a-star', 'A B 2, A C 3, B D 4, C E 2, D F 4, E F 2, B E 6', LADDER, {
    estimates: Object.entries({ A: '6', B: '5', C: '9', D: '4', E: '2', F: '0' }),
  }),
  // Dijkstra's own example, so that the two can be compared.
  'dijkstra-decrease-key': graph('dijkstra-decrease-key', DETOURS, LADDER),
  // B improves after it has been taken, and so waits a second time.
  spfa: graph('spfa', 'A B 4, A C 6, B D 3, D E -2, C E 2, C B -5, E B 4', HOUSE),
  // A's dear edges queue the chain back to front, so each gain walks down all the rest again.
  'slow-spfa': graph(
    'spfa',
    'A G 16, A F 13, A E 10, A D 7, A C 4, A B 1, B C 1, C D 1, D E 1, E F 1, F G 1',
    {
      A: [3.2, 2.9],
      B: [0, 2.6],
      C: [0.7, 0.9],
      D: [2.3, 0],
      E: [4.1, 0],
      F: [5.7, 0.9],
      G: [6.4, 2.6],
    },
  ),
  // The order is not the alphabet's, and a negative edge does no harm.
  dag: graph('dag', 'A B 5, A C 3, C B -2, B D 4, B E 6, C E 7, E D -3, D F 2, E F 1', LADDER),
  johnson: graph('johnson', 'A B 4, B C -3, A C 2, C D 2, D A 1, B D 1', SQUARE),
  // The searches first meet at C, and the shortest path passes it by.
  bidirectional: graph(
    'bidirectional',
    'A C 6, C F 6, A B 3, B D 2, D E 3, E F 3',
    { A: [0, 1.6], B: [1.5, 0], C: [3.2, 2.8], D: [3.2, 0], E: [4.9, 0], F: [6.4, 1.6] },
    { directed: false },
  ),
  // It has an edge of each of the four kinds, and a second tree.
  dfs: graph('dfs', 'A B, B D, D E, E B, A E, A C, C E, F D, F E', LADDER, { target: '' }),
  city: newDoc({
    format: 'city',
    input: '1 170\n',
    algorithm: 'dijkstra',
    source: '7000',
    target: '20000',
  }),
};
