import { count } from '../../../wasm/src/web.ts';

const counted = (number: number, noun: string): string => count(String(number), noun);

export const en = {
  tab: 'Adviser',
  algorithms: {
    bfs: 'Needs equal weights. Gives the distances from one source.',
    'zero-one-bfs': 'Needs weights of 0 or 1. Gives the distances from one source.',
    dijkstra: 'Needs weights of 0 or more. Gives the distances from one source.',
    'bellman-ford': 'Takes any weights. Gives the distances from one source, and negative cycles.',
    'floyd-warshall': 'Takes any weights. Gives the distances of all pairs, and negative cycles.',
    'dijkstra-decrease-key':
      'Needs weights of 0 or more. Lowers a key where Dijkstra pushes again.',
    spfa: 'Takes any weights. Bellman-Ford with a queue: often quicker, and at worst no better.',
    dag: 'Needs a graph without a cycle, and then takes any weights.',
    johnson: 'Takes any weights. Gives all pairs, and suits a graph with few edges.',
    bidirectional: 'Needs weights of 0 or more. Gives the way to one target, from both ends.',
    dfs: 'Visits every vertex, by whatever way it meets first.',
  },
  bounds: {
    bfs: 'O(V + E)',
    'zero-one-bfs': 'O(V + E)',
    dijkstra: 'O(E log E)',
    'bellman-ford': 'O(VE)',
    'floyd-warshall': 'O(V³)',
    'dijkstra-decrease-key': 'O((V + E) log V)',
    spfa: 'O(VE)',
    dag: 'O(V + E)',
    johnson: 'O(VE log E)',
    bidirectional: 'O(E log E)',
    dfs: 'O(V + E)',
  },
  cheapest: 'Recommended',
  fits: 'Fits',
  ruledOut: 'Ruled out',
  work: (pops: number, relaxations: number): string =>
    `Here: ${pops > 0 ? `${counted(pops, 'pop')}, ` : ''}${counted(relaxations, 'relaxation')}`,
  tooLong: 'Not counted: the run would take too long.',
  edge: (line: number, ends: string, weight: string): string =>
    `Line ${line}: ${ends} weighs ${weight}.`,
  unequalEdge: (line: number, ends: string, weight: string): string =>
    `Line ${line}: ${ends} weighs ${weight}, unlike the first edge.`,
  use: 'Use',
  anyway: 'Run it anyway',
  inUse: 'In use',
  empty: 'Add an edge to see which algorithms fit.',
  size: (vertices: number, edges: number): string =>
    `This graph has V = ${vertices} and E = ${edges}. Of the first five, the one recommended has the lowest bound among those that fit.`,
};
