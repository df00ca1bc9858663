import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { judges } from './naive-judges.js';
import { seeded } from './references.js';

const engine = await createEngine();

test.each(Object.keys(judges))('%s agrees with a naive solution', (name) => {
  const between = seeded(21);
  let legal = 0;
  for (let round = 0; round < 200; round++) {
    const [input, expected] = judges[name](between);
    if (expected === null) {
      expect(() => engine.judge(name, input), input).toThrow(/promises|no tomato/);
      continue;
    }
    legal++;
    const output = engine.judge(name, input);
    if (typeof expected === 'string') expect(output, input).toBe(expected);
    else expect(expected(output), `${input}\n${output}`).toBe(true);
  }
  expect(legal).toBeGreaterThan(25);
});

test('each folder is a problem that goes by name and number, and has a legal example', () => {
  const folders = readdirSync(new URL('../../engine/problems', import.meta.url));
  expect(engine.problems.map(({ name }) => name).sort()).toEqual(folders.sort());
  for (const { name, number, example } of engine.problems) {
    expect(engine.judge(number || name.toUpperCase(), example)).toBe(engine.judge(name, example));
  }
});

test.each([
  ['maze', '2 3\n111\n11', 3, 'declared-row'],
  ['maze', '2 2\n11', 2, 'cut-short'],
  ['maze', '2 2\n12\n11', 2, 'not-binary'],
  ['maze', '2 2\n01\n11', undefined, 'closed-corner'],
  ['walls', '2 3\n011\n110', 2, 'declared-row'],
  ['tomatoes', '2 3\n1 0 0\n0 0 0', 2, 'declared-row'],
  ['tomatoes', '3000 3000', 1, 'too-many-cells'],
  ['tomatoes', '2000 2501', 1, 'too-many-cells'],
  ['tomatoes', '2000 2500', 1, 'cut-short'],
  ['knight', '1\n8\n0 0\n8 0', 4, 'out-of-range'],
  ['single-source', '3 2\n1\n1 2 3', 3, 'cut-short'],
  ['single-source', '3 1\n1\n1 4 3', 3, 'out-of-range'],
  ['one-pair', '2\n1\n1 2 -3\n1 2', 3, 'out-of-range'],
  ['all-pairs', '5000\n1\n1 2 3', 1, 'out-of-range'],
  ['cses-1671', '2 1\n1 2 3\n2 1 3', 3, 'extra-input'],
])('%s refuses %j', (name, input, line, code) => {
  expect(() => engine.judge(name, input)).toThrow(expect.objectContaining({ line, code }));
});

test('a problem is also a format, which shows its graph or its grid', async () => {
  const graph = await engine.load('2 1\n2 1 -5', { format: 'cses-1197' });
  expect([...graph.solve().distances()]).toEqual([
    ['0', '0'],
    ['1', '-5'],
    ['2', '0'],
  ]);
  const second = engine.recordGrid('2\n8\n0 0\n7 7\n4\n0 0\n1 2', { format: 'knight', case: 2 });
  expect([second.rows, second.moves, second.distance]).toEqual([4, 'knight', 1n]);
});

test('a blocker stops the elephant on either point that it passes', () => {
  const moves = (piece) => Number(engine.judge('elephant', `4 2\n1 4\n${piece}`));
  expect(moves('')).toBe(1);
  for (const piece of ['piece 3 2', 'piece 2 3']) expect(moves(piece), piece).not.toBe(1);
});

test('a sea may lack its size line', () => {
  const rows = '0 0 0\n3 9 2\n1 0 1\n';
  expect(engine.recordShark(rows)).toEqual(engine.recordShark(`3\n${rows}`));
  // The first cell could be a side, and a side may share its line with cells.
  expect(engine.judge('shark', '1 9\n0 0')).toBe('1\n');
  expect(engine.judge('shark', '2 1 9\n0 0')).toBe('1\n');
  expect(() => engine.judge('shark', '0 0 0\n0 9\n0 0 0')).toThrow(/^Line 2: .*2.*3/);
  expect(() => engine.judge('shark', '0 0 0\n0 9 0')).toThrow(/^Line 2: The input ends/);
  expect(() => engine.judge('shark', '0 9\n0 0\n0 0')).toThrow(/^Line 3: .*should have ended/);
});
