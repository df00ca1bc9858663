// The largest tests, in the machine's own Python, which building the engine needs anyway.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { isLegal } from '../check/legal.js';
import { right } from '../check/solutions.js';

const engine = await createEngine();

/** Their crowded boards have millions of states, which take Python minutes. */
const SLOW = ['k-walls', 'horse-moves'];

function largeTests(name) {
  const [tester, inputs] = [engine.tester(name), []];
  for (let input = tester.test(7, 0, true); input; input = tester.test(7, inputs.length, true))
    inputs.push(input);
  return inputs;
}

function faultOn(name, code, input) {
  // A pipe cannot be truncated, and these programs print nothing before their answer.
  const { stdout, stderr } = spawnSync('python3', ['-c', code.replace('_os.ftruncate(1, 0)', '')], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  return stderr || engine.tester(name).verdict(input, stdout).fault;
}

test.each(engine.problems)('the large tests of $name are legal', ({ name }) => {
  expect(largeTests(name).filter((input) => !isLegal(name, input))).toEqual([]);
});

// These have no rule in legal.js: their solutions assert the promises.
test.each(engine.problems.filter(({ view }) => view === 'tale'))(
  'the solution of $name agrees on its large tests',
  ({ name }) => {
    const inputs = largeTests(name).slice(0, SLOW.includes(name) ? 1 : 3);
    expect(inputs.length).toBeGreaterThan(0);
    for (const input of inputs) expect(faultOn(name, right(name), input)).toBeNull();
  },
);

test('Bellman-Ford in 32 bits fails', () => {
  const wrapping = `n, m, *rest = map(int, open(0).read().split())
dist, edges = {1: 0}, list(zip(rest[::3], rest[1::3], rest[2::3]))
for _ in range(n):
    changed = False
    for u, v, w in edges:
        if u in dist and (offer := (dist[u] + w + 2**31) % 2**32 - 2**31) < dist.get(v, 2**31):
            dist[v], changed = offer, True
    if not changed: break
print(*[-1] if changed else [dist.get(v, -1) for v in range(2, n + 1)])`;
  expect(faultOn('negative-edges', wrapping, largeTests('negative-edges').at(-1))?.code).toBe(
    'output-wrong',
  );
});

test.each(['one-pair', 'one-pair-path'])('%s has tests in which the start is the end', (name) => {
  const corners = largeTests(name).filter((input) => input.endsWith('\n1 1\n'));
  expect(corners.map((input) => [input[0], faultOn(name, right(name), input)])).toEqual([
    ['1', null],
    ['2', null],
  ]);
});
