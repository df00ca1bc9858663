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
  },
  bounds: {
    bfs: 'O(V + E)',
    'zero-one-bfs': 'O(V + E)',
    dijkstra: 'O(E log E)',
    'bellman-ford': 'O(VE)',
    'floyd-warshall': 'O(V³)',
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
    `This graph has V = ${vertices} and E = ${edges}. The one recommended has the lowest bound among those that fit.`,
};
