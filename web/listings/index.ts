import type { Algorithm } from '../../wasm/src/web.ts';
import aStarCpp from './a-star.cpp';
import aStarPython from './a-star.py';
import bellmanFordCpp from './bellman-ford.cpp';
import bellmanFordPython from './bellman-ford.py';
import bfsCpp from './bfs.cpp';
import bfsPython from './bfs.py';
import dijkstraCpp from './dijkstra.cpp';
import dijkstraPython from './dijkstra.py';
import floydWarshallCpp from './floyd-warshall.cpp';
import floydWarshallPython from './floyd-warshall.py';
import type { Program } from './lines.ts';
import zeroOneBfsCpp from './zero-one-bfs.cpp';
import zeroOneBfsPython from './zero-one-bfs.py';

export const sources: Partial<Record<Algorithm, Program['sources']>> = {
  bfs: { python: bfsPython, cpp: bfsCpp },
  'zero-one-bfs': { python: zeroOneBfsPython, cpp: zeroOneBfsCpp },
  dijkstra: { python: dijkstraPython, cpp: dijkstraCpp },
  'bellman-ford': { python: bellmanFordPython, cpp: bellmanFordCpp },
  'floyd-warshall': { python: floydWarshallPython, cpp: floydWarshallCpp },
  'a-star': { python: aStarPython, cpp: aStarCpp },
};
