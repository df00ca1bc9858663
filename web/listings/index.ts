import type { Algorithm } from '../../wasm/src/web.ts';
import { type Sources, sourcesOf } from './sources.ts';

export const sources: Record<Algorithm, Sources> = {
  bfs: sourcesOf(
    () => import('./bfs.py'),
    () => import('./bfs.cpp'),
    () => import('./bfs.java'),
    () => import('./bfs.pseudo'),
  ),
  'zero-one-bfs': sourcesOf(
    () => import('./zero-one-bfs.py'),
    () => import('./zero-one-bfs.cpp'),
    () => import('./zero-one-bfs.java'),
    () => import('./zero-one-bfs.pseudo'),
  ),
  dijkstra: sourcesOf(
    () => import('./dijkstra.py'),
    () => import('./dijkstra.cpp'),
    () => import('./dijkstra.java'),
    () => import('./dijkstra.pseudo'),
  ),
  'bellman-ford': sourcesOf(
    () => import('./bellman-ford.py'),
    () => import('./bellman-ford.cpp'),
    () => import('./bellman-ford.java'),
    () => import('./bellman-ford.pseudo'),
  ),
  'floyd-warshall': sourcesOf(
    () => import('./floyd-warshall.py'),
    () => import('./floyd-warshall.cpp'),
    () => import('./floyd-warshall.java'),
    () => import('./floyd-warshall.pseudo'),
  ),
  'a-star': sourcesOf(
    () => import('./a-star.py'),
    () => import('./a-star.cpp'),
    () => import('./a-star.java'),
    () => import('./a-star.pseudo'),
  ),
  'dijkstra-decrease-key': sourcesOf(
    () => import('./dijkstra-decrease-key.py'),
    () => import('./dijkstra-decrease-key.cpp'),
    () => import('./dijkstra-decrease-key.java'),
    () => import('./dijkstra-decrease-key.pseudo'),
  ),
  spfa: sourcesOf(
    () => import('./spfa.py'),
    () => import('./spfa.cpp'),
    () => import('./spfa.java'),
    () => import('./spfa.pseudo'),
  ),
  dag: sourcesOf(
    () => import('./dag.py'),
    () => import('./dag.cpp'),
    () => import('./dag.java'),
    () => import('./dag.pseudo'),
  ),
  johnson: sourcesOf(
    () => import('./johnson.py'),
    () => import('./johnson.cpp'),
    () => import('./johnson.java'),
    () => import('./johnson.pseudo'),
  ),
  bidirectional: sourcesOf(
    () => import('./bidirectional.py'),
    () => import('./bidirectional.cpp'),
    () => import('./bidirectional.java'),
    () => import('./bidirectional.pseudo'),
  ),
  dfs: sourcesOf(
    () => import('./dfs.py'),
    () => import('./dfs.cpp'),
    () => import('./dfs.java'),
    () => import('./dfs.pseudo'),
  ),
};
