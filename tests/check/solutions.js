// Model-written Python solutions: a right one for each problem, and one with each mistake.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CALL_PYTHON } from '../../wasm/src/programs/python.ts';

/** These print nothing but their result, which so needs no mark. */
const CALL_SOLUTION = CALL_PYTHON.replace('\\x1f', '');

const folder = new URL('../../engine/problems/', import.meta.url);
const read = (path) => readFileSync(new URL(path, folder), 'utf8');

export function right(problem) {
  const code = read(`${problem}/solution.py`);
  return code.includes('def solution(') ? code + CALL_SOLUTION : code;
}

/** For each mistake of its own, a folder says what to replace in its solution. */
const inFolders = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('mistakes.json'))
  .flatMap((path) =>
    Object.entries(JSON.parse(read(path))).map(([name, pairs]) => [
      name,
      changed(dirname(path), ...pairs),
    ]),
  );

function changed(problem, ...pairs) {
  let code = right(problem);
  for (const [before, after] of pairs) {
    if (!code.includes(before)) throw new Error(`${problem}.py has no “${before}”`);
    code = code.replace(before, after);
  }
  return { problem, code };
}

const dijkstraOnNegatives = (guard) => ({
  problem: 'negative-edges',
  code: `import heapq
n, m, *rest = map(int, open(0).read().split())
dist, done, heap = {1: 0}, set(), [(0, 1)]
while heap:
    u = heapq.heappop(heap)[1]
    if u in done: continue
    done.add(u)
    for a, v, w in zip(rest[::3], rest[1::3], rest[2::3]):
        if a == u and ${guard} and dist[u] + w < dist.get(v, 1e18):
            dist[v] = dist[u] + w
            heapq.heappush(heap, (dist[v], v))
for v in range(2, n + 1): print(dist.get(v, -1))`,
});

const firstSight = [' or dist[u] + w < dist[v]', ''];

/** `[mistake, { problem, code }]`; some mistakes come in several guises. */
export const flawed = [
  ...inFolders,
  ['bfs-on-weights', changed('one-pair', firstSight, ['queue.appendleft', 'queue.append'])],
  ['bfs-on-weights', changed('walls', ['queue.appendleft', 'queue.append'])],
  ['zero-one-first-sight', changed('one-pair', firstSight)],
  ['dijkstra-first-sight', changed('single-source', ['d + w < dist[v]', 'dist[v] == INF'])],
  ['settle-once', dijkstraOnNegatives('v not in done')],
  ['settle-once', dijkstraOnNegatives('True')],
  ['relax-from-infinity', changed('negative-edges', ['dist[u] != INF and ', ''])],
  ['overflow', changed('cses-1671', ['dist[u] + w', '(dist[u] + w + 2**31) % 2**32 - 2**31'])],
  ['k-innermost', changed('all-pairs', ['for k, i, j', 'for i, j, k'])],
  ['last-parallel-edge', changed('all-pairs', ['min(dist[u - 1][v - 1], w)', 'w'])],
  ['last-parallel-edge', changed('cses-1672', ['min(dist[u][v], w)', 'w * (u != v)'])],
  ['small-infinity', changed('all-pairs', ['10**9', '100_001'])],
  ['small-infinity', changed('all-pairs', ['10**9', '987_654'])],
  ['never-blocked', changed('elephant', [' and king not in passed', ''])],
  ['first-fish', changed('shark', ['min(food)', 'food[0]'])],
  ['nine-left-behind', changed('shark', ['sea[r][c] = 0\nsize', 'size'])],
  ['eats-equals', changed('shark', ['sea[y][x] < size', 'sea[y][x] <= size'])],
  ['avoids-equals', changed('shark', ['sea[y][x] <= size', 'sea[y][x] < size'])],
  ['count-not-reset', changed('shark', ['size, eaten = size + 1, 0', 'size += 1'])],
];
