import { expect, test } from 'vitest';
import { createEngine, formatDistance, TraceReader } from '../../dist/index.mjs';
import { distancesFrom, randomGraph, seeded } from './references.js';

const engine = await createEngine();

/** The tables after the last step, by name. Checks on the way that undoing restores the start. */
function replayed(trace) {
  const reader = new TraceReader(trace);
  const blank = () => trace.tables.map(({ size, blank }) => new BigInt64Array(size).fill(blank));
  const tables = blank();
  const end = reader.changesEnd(reader.stepCount - 1);
  reader.replay(tables, 0, end);
  const last = Object.fromEntries(trace.tables.map(({ name }, at) => [name, [...tables[at]]]));
  reader.replay(tables, end, 0);
  expect(tables).toEqual(blank());
  return last;
}

test('gives the shape of a graph', async () => {
  expect((await engine.load('a b 1.5\n\nb c -2\nd')).shape()).toEqual({
    format: 'edges',
    directed: true,
    labels: ['a', 'b', 'c', 'd'],
    from: Int32Array.of(0, 1),
    to: Int32Array.of(1, 2),
    weights: BigInt64Array.of(15n, -20n),
    lines: Int32Array.of(1, 3),
    positions: new Float64Array(),
    scale: 1,
    notes: [],
  });
  expect((await engine.load('')).shape().labels).toEqual([]);
});

test.each([
  ['bfs', 2, 2],
  ['zero-one-bfs', 0, 1],
  ['dijkstra', 0, 9],
  ['bellman-ford', -2, 9],
  ['floyd-warshall', -2, 9],
])('replaying %s reaches the reference answer', async (algorithm, low, high) => {
  const between = seeded(7);
  for (let round = 0; round < 40; round++) {
    const graph = randomGraph(between, () => BigInt(between(low, high)));
    const recording = (await engine.load(graph.text, { directed: graph.directed })).record({
      algorithm,
    });
    const sources = algorithm === 'floyd-warshall' ? [...graph.labels.keys()] : [0];
    const expected = sources.flatMap((source) => distancesFrom(graph, source));
    const shown = replayed(recording.trace).distance.map((value) => formatDistance(value, 0));
    expect(Array.from(recording.distances, (value) => formatDistance(value, 0))).toEqual(expected);
    expect(expected.map((_, at) => shown[at] ?? 'inf')).toEqual(expected);
    expect(recording.cycle !== null).toBe(expected.includes('-inf'));
  }
});

test('records routes by edge, and steps with their numbers', async () => {
  const graph = await engine.load('A B 4\nA C 3\nA C 1\nC B 2\nD');
  const recording = graph.record({ target: 'B' });
  expect(structuredClone(recording)).toEqual(recording);
  expect(recording).toMatchObject({ kind: 'graph', algorithm: 'dijkstra', source: 0, cycle: null });
  const route = { vertices: [0, 2, 1], edges: [2, 3] };
  expect(recording.route).toEqual(route);
  expect(graph.record({ algorithm: 'floyd-warshall', target: 'B' }).route).toEqual(route);
  expect(graph.record({ target: 'D' }).route).toBeNull();
  expect(new TraceReader(recording.trace).step(2)).toMatchObject({
    line: 'improve',
    kind: 'improve',
    from: 0,
    to: 1,
    edge: 0,
    value: 0n,
    weight: 4n,
    pops: 1,
  });
});

test('records the elephant', () => {
  const recording = engine.recordElephant('0 1\n1 3\npiece 9 8');
  expect(recording).toMatchObject({ kind: 'elephant', elephant: 1, king: 12, pieces: [89] });
  expect([recording.moves.length, recording.moves[12], recording.moves[89]]).toEqual([90, 5, -1]);
  expect(recording.route.vertices).toHaveLength(6);
  expect(recording.ways).toHaveLength(8);
  expect(recording.ways[0]).toEqual([
    [-1, 0],
    [-2, -1],
    [-3, -2],
  ]);
  expect(replayed(recording.trace).distance[12]).toBe(5n);
});

test('records the shark', () => {
  const recording = engine.recordShark('3\n0 0 0\n3 9 2\n1 0 1');
  expect(recording).toMatchObject({ kind: 'shark', side: 3, shark: 4 });
  expect(recording.fish).toEqual(Uint8Array.of(0, 0, 0, 3, 0, 2, 1, 0, 1));
  expect(recording.meals).toEqual([
    { cell: 6, fish: 1, distance: 2, seconds: 2, size: 2 },
    { cell: 8, fish: 1, distance: 2, seconds: 4, size: 3 },
    { cell: 5, fish: 2, distance: 1, seconds: 5, size: 3 },
  ]);
  expect(replayed(recording.trace).shark).toEqual([5n, 3n, 1n, 5n]);
});
