import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';

const engine = await createEngine();

function* samples(kind, sizes) {
  for (const size of sizes)
    for (let seed = 0; seed < 12; seed++) yield engine.randomInput(kind, { seed, size });
}

function cross([a, b], [c, d]) {
  const turn = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

test.each([
  ['bfs', 'bfs'],
  ['zero-one-bfs', 'zero-one-bfs'],
  ['dijkstra', 'dijkstra'],
  ['floyd-warshall', 'dijkstra'],
  ['bellman-ford', 'bellman-ford'],
  ['negative-cycle', 'bellman-ford'],
])('a %s graph is connected and plane, and calls for %s', async (kind, algorithm) => {
  for (const { text, directed, source, target, size, places } of samples(kind, [3, 4, 7, 13, 50])) {
    const graph = await engine.load(text, { directed });
    const run = graph.solve({ source });
    expect([graph.vertexCount, run.algorithm], text).toEqual([size, algorithm]);
    expect(graph.labels.map((label) => run.distance(label))).not.toContain('inf');
    expect(run.negativeCycle !== null, text).toBe(kind === 'negative-cycle');
    expect(target).not.toBe(source);

    const place = (name) => places.find(({ label }) => label === name);
    const lines = text
      .trim()
      .split('\n')
      .map((line) => line.split(' ', 2).map(place));
    expect(lines.some((one) => lines.some((other) => cross(one, other)))).toBe(false);
  }
});

test('the king can be taken past the blockers', () => {
  for (const { text, size } of samples('elephant', [0, 6, 20])) {
    expect(engine.recordElephant(text).pieces).toHaveLength(size);
    expect(Number(engine.judge('elephant', text))).toBeGreaterThanOrEqual(3);
  }
});

test('the shark has something to eat', () => {
  for (const { text, size } of samples('shark', [3, 6, 12])) {
    const { side, meals } = engine.recordShark(text);
    expect(side).toBe(size);
    expect(meals.length).toBeGreaterThanOrEqual(3);
  }
});

test('the seed decides the input', () => {
  const text = (seed) => engine.randomInput('Dijkstra', { seed }).text;
  expect(text(7)).toBe(text(7));
  expect(new Set([0, 1, 2, 2 ** 31, 2 ** 32 - 1].map(text)).size).toBe(5);
});

test('bad options are refused with what is allowed', () => {
  expect(() => engine.randomInput('maze')).toThrow(/maze.*bfs.*shark/);
  for (const size of [2, 51, 4.5, Number.NaN, 2 ** 32 + 5])
    expect(() => engine.randomInput('bfs', { size })).toThrow('from 3 to 50');
  for (const seed of [-1, 0.5, 2 ** 32, Number.NaN])
    expect(() => engine.randomInput('bfs', { seed })).toThrow('seed');
});
