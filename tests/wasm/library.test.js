import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import {
  distancesFrom,
  elephantMoves,
  randomGraph,
  seeded,
  sharkSeconds,
  walkCost,
} from './references.js';

const engine = await createEngine();
const between = seeded(2024);

function checkRow(graph, source, distance, path) {
  const expected = distancesFrom(graph, source);
  expect(
    graph.labels.map((label) => distance(label)),
    graph.text,
  ).toEqual(expected);
  for (const [vertex, label] of graph.labels.entries()) {
    const walk = path(label);
    if (expected[vertex].endsWith('inf')) expect(walk).toBeNull();
    else
      expect([walk[0], walk.at(-1), String(walkCost(graph, walk))]).toEqual([
        graph.labels[source],
        label,
        expected[vertex],
      ]);
  }
  return expected.includes('-inf');
}

function checkCycle(graph, cycle, exists) {
  expect(cycle !== null, graph.text).toBe(exists);
  if (!cycle) return;
  expect(cycle[0]).toBe(cycle.at(-1));
  expect(walkCost(graph, cycle)).toBeLessThan(0n);
}

const algorithms = ['bfs', 'zero-one-bfs', 'dijkstra', 'bellman-ford', 'floyd-warshall'];

test.each([
  ['equal', () => 1n, 0],
  ['0 or 1', () => BigInt(between(0, 1)), 1],
  ['small', () => BigInt(between(0, 9)), 2],
  ['past 2^53', () => 2n ** 56n + BigInt(between(0, 9)), 2],
  ['partly negative', () => BigInt(between(-3, 9)), 3],
])('agrees with the reference when weights are %s', async (_, weight, firstFit) => {
  for (let round = 0; round < 80; round++) {
    const graph = randomGraph(between, weight);
    const loaded = await engine.load(graph.text, { directed: graph.directed });
    const source = between(0, graph.labels.length - 1);
    for (const algorithm of ['auto', ...algorithms.slice(firstFit)]) {
      const run = loaded.solve({ algorithm, source: graph.labels[source] });
      const sinks = checkRow(
        graph,
        source,
        (to) => run.distance(to),
        (to) => run.path(to),
      );
      checkCycle(graph, run.negativeCycle, sinks);
    }
    const all = loaded.solve({ algorithm: 'floyd-warshall' });
    const sinks = graph.labels.map((from, row) =>
      checkRow(
        graph,
        row,
        (to) => all.distance(from, to),
        (to) => all.path(from, to),
      ),
    );
    checkCycle(graph, all.negativeCycle, sinks.includes(true));
  }
});

test.each([
  ['a b 3\nb c 3', 'bfs', 'auto-equal', []],
  ['a b 0\nb c 1.0', 'zero-one-bfs', 'auto-zero-or-one', []],
  ['a b 0\nb c 0.1', 'dijkstra', 'auto-no-negative', []],
  ['a b 1\nb c -0.5', 'bellman-ford', 'auto-negative', ['b → c', '-0.5']],
])('auto says why it chose: %j', async (text, algorithm, code, values) => {
  const graph = await engine.load(text);
  expect(graph.solve()).toMatchObject({
    algorithm,
    source: 'a',
    reason: { code, line: 0, values },
  });
  expect(graph.solve({ algorithm }).reason).toBeNull();
});

test('adds decimals exactly, and says when it has to round', async () => {
  const exact = await engine.load('a b 0.1\nb c 0.2');
  expect([exact.solve().distance('c'), exact.notes]).toEqual(['0.3', []]);
  const long = await engine.load('a b 1000\nb c 0.12345678901234567890123');
  expect(long.notes).toMatchObject([{ code: 'rounded', line: 2 }]);
});

test('takes labels as typed', async () => {
  const labels = ['__proto__', 'constructor', '서울', '😀', 'New York', '01', '1'];
  const graph = await engine.load(
    labels
      .slice(1)
      .map((to, at) => `"${labels[at]}" "${to}" 2`)
      .join('\n'),
  );
  expect(graph.labels).toEqual(labels);
  expect(graph.solve({ source: '__proto__' }).path('1')).toEqual(labels);
});

test('numbers contest vertices from 1, unless a 0 appears', async () => {
  const graph = await engine.load('3 1\n1 2 5');
  expect(graph).toMatchObject({
    format: 'contest',
    vertexCount: 3,
    edgeCount: 1,
    labels: ['1', '2', '3'],
  });
  expect([...graph.solve({ source: 1 }).distances()]).toEqual([
    ['1', '0'],
    ['2', '5'],
    ['3', 'inf'],
  ]);
  expect((await engine.load('2 1\n0 1 5')).labels).toEqual(['0', '1']);
});

test('ignores letter case in names', async () => {
  const graph = await engine.load('2 1\n1 2 5', { format: 'Contest' });
  expect(graph.solve({ algorithm: 'Bellman-Ford' }).algorithm).toBe('bellman-ford');
  expect(graph.solve({ algorithm: 'AUTO' }).reason).not.toBeNull();
  expect(engine.judge('Elephant', '0 1\n1 3')).toBe('5\n');
});

test('keeps graphs and runs whole while others load, fail and grow the memory', async () => {
  const own = await createEngine();
  const first = await own.load('a b 0.5\nc b 1\nd', { directed: false });
  const shape = first.shape();
  const [single, all] = [first.solve(), first.solve({ algorithm: 'floyd-warshall' })];
  const length = 400_000;
  const chain = await own.load(
    Array.from({ length }, (_, at) => `역${at} 역${at + 1} 2`).join('\n'),
  );
  const bare = await own.load('alone');
  await expect(own.load('a b c')).rejects.toMatchObject({ code: 'bad-weight' });

  expect(first.shape()).toEqual(shape);
  expect(single.path('c')).toEqual(['a', 'b', 'c']);
  expect(all.path('c', 'a')).toEqual(['c', 'b', 'a']);
  expect(chain.solve().path(`역${length}`)).toHaveLength(length + 1);
  expect(bare.solve().path('alone')).toEqual(['alone']);
  expect(first.solve({ source: 'c' }).distance('a')).toBe('1.5');
});

test('judges the elephant from every point', () => {
  for (let elephant = 0; elephant < 90; elephant++) {
    const king = (elephant + between(1, 89)) % 90;
    const text = [elephant, king].map((at) => `${Math.floor(at / 9)} ${at % 9}`).join('\n');
    expect(engine.judge(16509, text), text).toBe(`${elephantMoves(elephant, king)}\n`);
  }
});

test('judges random seas', () => {
  for (let round = 0; round < 150; round++) {
    const side = between(2, 6);
    const cells = Array.from({ length: side * side }, () => between(0, between(1, 6)));
    cells[between(0, cells.length - 1)] = 9;
    const text = `${side}\n${cells.join(' ')}`;
    expect(engine.judge('shark', text), text).toBe(`${sharkSeconds(side, cells)}\n`);
  }
});
