// The later algorithms, ties and typed estimates, against answers that are found by trying every path.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine, describe } from '../../dist/index.mjs';
import { Replay } from '../../web/player/replay.ts';

const engine = await createEngine();
const VERTICES = [1, 2, 3, 4, 5, 6];
const vertex = fc.integer({ min: 1, max: 6 });
const edgesOf = (min, max) =>
  fc.array(fc.tuple(vertex, vertex, fc.integer({ min, max })), { maxLength: 14 });
const load = (edges, options) =>
  engine.load([`6 ${edges.length}`, ...edges.map((edge) => edge.join(' '))].join('\n'), {
    format: 'contest',
    firstNumber: 1,
    ...options,
  });
const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 16, numRuns: 150 });

/** Every path without a repeated vertex, with its length. */
function* paths(edges, way, to, length = 0) {
  if (way.at(-1) === to) return yield { way, length };
  for (const [from, next, weight] of edges)
    if (from === way.at(-1) && !way.includes(next))
      yield* paths(edges, [...way, next], to, length + weight);
}
const least = (edges, from, to) =>
  Math.min(...Array.from(paths(edges, [from], to), ({ length }) => length));
const printed = (distance) => (distance === Infinity ? 'inf' : String(distance));

test('each finds the shortest distance, and counts the paths that have it', () =>
  check(edgesOf(0, 3), vertex, async (edges, target) => {
    const [graph, distance] = [await load(edges), least(edges, 1, target)];
    const shortest = [...paths(edges, [1], target)].filter(({ length }) => length === distance);
    const isOnZeroCycle = (at) =>
      edges.some(([from, to, weight]) => from === at && weight + least(edges, to, at) === 0);
    const count = shortest.some(({ way }) => way.some(isOnZeroCycle))
      ? 'inf'
      : String(shortest.length);
    for (const algorithm of ['auto', 'dijkstra-decrease-key', 'spfa', 'johnson', 'bidirectional']) {
      const run = graph.solve({ algorithm, source: 1, target });
      expect([run.distance(target), run.pathCount(target)]).toEqual([printed(distance), count]);
    }
  }));

test('dag takes negative weights, and names a cycle', async () => {
  await check(edgesOf(-9, 9), async (all) => {
    const edges = all.filter(([from, to]) => from > to);
    const run = (await load(edges)).solve({ algorithm: 'dag', source: 6 });
    expect(VERTICES.map((to) => run.distance(to))).toEqual(
      VERTICES.map((to) => printed(least(edges, 6, to))),
    );
  });
  const advice = (await engine.load('a b 1\nb c 1\nc b 1'))
    .advise()
    .find(({ algorithm }) => algorithm === 'dag');
  expect(describe(advice.objection, 'en')).toContain('b → c → b is a cycle');
});

test("DFS has a recursive search's times, and gives no distances", () =>
  check(edgesOf(1, 1), async (edges) => {
    const [times, graph] = [new Map(), await load(edges)];
    let clock = 0;
    const visit = (at) => {
      times.set(at, [++clock]);
      for (const [from, to] of edges) if (from === at && !times.has(to)) visit(to);
      times.get(at).push(++clock);
    };
    for (const root of [3, ...VERTICES]) if (!times.has(root)) visit(root);
    const replay = new Replay(graph.record({ algorithm: 'dfs', source: 3 }).trace);
    replay.seek(Infinity);
    const recorded = VERTICES.map((at) =>
      ['found', 'finished'].map((table) => replay.small(table, at - 1)),
    );
    expect(recorded).toEqual(VERTICES.map((at) => times.get(at)));
    expect(() => graph.solve({ algorithm: 'dfs' })).toThrow(/no shortest paths/);
  }));

test('A* is right unless an estimate is too high, and says which are', () =>
  check(
    edgesOf(1, 5),
    fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 6, maxLength: 6 }),
    async (edges, halves) => {
      const estimates = Object.fromEntries(VERTICES.map((at) => [at, halves[at - 1] / 2]));
      const [graph, options] = [
        await load(edges),
        { algorithm: 'a-star', source: 1, target: 6, estimates },
      ];
      const { tooHigh, inconsistent } = graph.record(options).estimates;
      expect(Array.from(tooHigh, (at) => at + 1)).toEqual(
        VERTICES.filter((at) => estimates[at] > least(edges, at, 6)),
      );
      expect(Array.from(inconsistent, (at) => edges[at])).toEqual(
        edges.filter(([from, to, weight]) => estimates[from] > weight + estimates[to]),
      );
      if (tooHigh.length === 0)
        expect(graph.solve(options).distance(6)).toBe(printed(least(edges, 1, 6)));
      expect(() => graph.solve({ ...options, estimates: undefined })).toThrow(/or estimates/);
    },
  ));

test.each([-1, 'soon', '1e99'])('%j is no estimate', async (a) => {
  const graph = await engine.load('a b 1');
  expect(() => graph.solve({ algorithm: 'a-star', target: 'b', estimates: { a } })).toThrow(
    /0 or more/,
  );
});

test.each(['dijkstra', 'dijkstra-decrease-key', 'johnson'])(
  "%s's heap is one at every step",
  (algorithm) =>
    check(edgesOf(0, 9), async (edges) => {
      const replay = new Replay((await load(edges)).record({ algorithm, heap: true }).trace);
      for (let step = 0; step < replay.stepCount; step++) {
        replay.seek(step);
        const { entries } = replay.queue(99);
        const heap = entries.map((_, at) =>
          entries.find(({ slot }) => slot === replay.small('heap', at) - 1),
        );
        expect(new Set(heap)).toEqual(new Set(entries));
        expect(heap.filter(({ key }, at) => at > 0 && key < heap[(at - 1) >> 1].key)).toEqual([]);
      }
    }),
);
