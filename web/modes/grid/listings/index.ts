import { type Sources, sourcesOf } from '../../../listings/sources.ts';

/** By algorithm. The engine searches a grid with no others. */
export const sources: Record<string, Sources> = {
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
  'a-star': sourcesOf(
    () => import('./a-star.py'),
    () => import('./a-star.cpp'),
    () => import('./a-star.java'),
    () => import('./a-star.pseudo'),
  ),
};
