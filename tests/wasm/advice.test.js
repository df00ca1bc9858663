import { expect, test } from 'vitest';
import { createEngine, TraceReader } from '../../dist/index.mjs';

const engine = await createEngine();
const advise = async (text, options) => (await engine.load(text)).advise(options);

test('names the edge in the way of each algorithm, and counts the work of the rest', async () => {
  const [bfs, zeroOne, dijkstra, bellman, floyd] = await advise('A B 1\nA C 0\n\nC B 0.5');
  expect(bfs).toMatchObject({ fits: false, counts: null, objection: { line: 2 } });
  expect(zeroOne.objection.line).toBe(4);
  expect(zeroOne.objection.values.slice(0, 2)).toEqual(['C → B', '0.5']);
  // A, C, B, and the stale entry of B.
  expect(dijkstra).toMatchObject({ cheapest: true, counts: { pops: 4, relaxations: 3 } });
  // The second pass finds nothing.
  expect(bellman).toMatchObject({ fits: true, cheapest: false, counts: { relaxations: 6 } });
  expect(floyd.counts).toEqual({ pops: 0, relaxations: 1, improvements: 1 });
});

test('counts from the source that is given', async () => {
  expect((await advise('A B\nB C', { source: 'B' }))[0].counts.pops).toBe(2);
  await expect(advise('A B', { source: 'Z' })).rejects.toThrow('Z');
});

test('counts are those at the end of the trace', async () => {
  for (const kind of ['bfs', 'zero-one-bfs', 'dijkstra', 'negative-cycle']) {
    const { text, directed } = engine.randomInput(kind, { size: 12 });
    const graph = await engine.load(text, { directed });
    for (const { algorithm, counts } of graph.advise().filter(({ fits }) => fits)) {
      const reader = new TraceReader(graph.record({ algorithm }).trace);
      expect(reader.step(reader.stepCount - 1)).toMatchObject(counts);
    }
  }
});

test('skips runs that are too long', async () => {
  // Listed from the far end, a path takes Bellman-Ford a pass for each edge.
  const path = (length) => Array.from({ length }, (_, i) => `v${i + 1} v${i} 2`).join('\n');
  const [bfs, , , bellman, floyd] = await advise(path(3000), { source: 'v3000' });
  expect(bfs.counts.pops).toBe(3001);
  expect(bellman).toMatchObject({ fits: true, counts: null });
  expect(floyd).toMatchObject({ fits: true, counts: null });
  expect((await advise(path(5000)))[4].objection.code).toBe('too-big-for-all-pairs');
});

test.each([
  [4096, true],
  [4097, false],
])('whether Floyd-Warshall takes %i vertices', async (count, fits) => {
  const advice = (await engine.load(`${count} 1\n1 2 3`)).advise();
  expect(advice[4]).toMatchObject({ algorithm: 'floyd-warshall', fits });
});
