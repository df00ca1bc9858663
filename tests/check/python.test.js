// The page's own harness, in Pyodide under Node.
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { check, createEngine } from '../../dist/index.mjs';
import { interpreter } from '../../web/check/interpreter.ts';
import { isLegal } from './legal.js';
import { flawed, right } from './solutions.js';

const engine = await createEngine();
const python = interpreter(await loadPyodide());
const run = (code, input = '', ms = 20_000) => python({ code, input, ms, bytes: 1e6 });

/** Without the large tests, which take Python minutes. Limits are wide, so that no clock decides. */
async function checked(problem, code, count, limitMs = 20_000) {
  const own = engine.tester(problem);
  const tester = Object.fromEntries(
    ['verdict', 'cut', 'suspects'].map((name) => [name, own[name].bind(own)]),
  );
  tester.test = (seed, index, large) => (large ? null : own.test(seed, index));
  const illegal = [];
  const program = async (input, limits) => {
    if (!isLegal(problem, input)) illegal.push(input);
    return python({ code, input, ...limits });
  };
  const report = await check(tester, program, { count, limitMs, shrinkingMs: 50_000 });
  expect(illegal).toEqual([]);
  return report;
}

test.each(engine.problems.map(({ name }) => name))(
  'a right solution to %s passes',
  async (problem) => {
    expect(await checked(problem, right(problem), 160)).toMatchObject({
      verdict: 'passed',
      tests: 160,
      input: null,
    });
  },
);

test('every mistake has a flawed solution', () => {
  expect(new Set(flawed.map(([name]) => name))).toEqual(
    new Set(engine.mistakes.map(({ name }) => name)),
  );
});

test.each(flawed)('%s is caught, shrunk and named (%#)', async (mistake, { problem, code }) => {
  const report = await checked(problem, code, problem === 'elephant' ? 1602 : 600);
  expect(report).toMatchObject({ verdict: 'wrong', smallest: true });
  // With one answer to a test, BFS and 0-1 BFS seldom tell each other apart.
  const twins = problem === 'one-pair' ? ['bfs-on-weights', 'zero-one-first-sight'] : [];
  expect(report.mistakes.filter((name) => name === mistake || !twins.includes(name))).toEqual([
    mistake,
  ]);
  expect(report.expected).toBe(engine.judge(problem, report.input));
  expect(report.actual).toBe(run(code, report.input).output);
  // A sea of at most 4 × 4, or four edges; ten of the heaviest edges to pass 987,654.
  expect(report.input.split('\n').length - 1).toBeLessThanOrEqual(
    code.includes('987_654') ? 12 : problem === 'shark' ? 5 : 6,
  );
});

test.each([
  'print(input(), input())',
  'import sys; input = sys.stdin.readline; print(input().strip(), input())',
  'import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())',
  'print(*open(0).read().split()); exit()',
  'f = open(0); print(f.read()); quit(0)',
  'open(1, "w").write(open(0).read())',
  'import os; os.write(1, os.read(0, 99)); os._exit(0)',
  'import atexit, sys; atexit.register(print, sys.stdin.read())',
  'import sys, io; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); print(sys.stdin.read())',
  'import sys; print("noise", file=sys.stderr); print(*sys.stdin); sys.stdout.close()',
  'import sys; sys.setrecursionlimit(10**6)\ndef f(n): return n and f(n - 1)\nf(100000); print(*open(0))',
])('a contest habit works, again and again: %s', (code) => {
  for (const words of [
    ['1', '2'],
    ['a', 'b'],
    ['3', '4'],
  ]) {
    const { output, failure, error } = run(code, `${words.join('\n')}\n`);
    expect([failure && error, ...output.trim().split(/\s+/)]).toEqual([undefined, ...words]);
  }
});

test('no state leaks from one test to the next', () => {
  const code = `import builtins, heapq, os, sys
print("seen" in globals(), hasattr(heapq, "seen"), hasattr(builtins, "seen"), os.listdir(), sys.getrecursionlimit(), input(), len("ab"))
seen = heapq.seen = builtins.seen = 1
open("seen", "w").close()
sys.setrecursionlimit(5000)
builtins.input = builtins.len = builtins.print = sys.stdin = None`;
  for (const word of ['a', 'b'])
    expect(run(code, `${word}\nunread\n`).output).toBe(`False False False [] 1000 ${word} 2\n`);
});

test.each([
  ['x = 1\ndef f():\n    return [][x]\nf()', 3, 'IndexError: list index out of range'],
  ['print(1)\nif x\n  pass', 2, "SyntaxError: expected ':'"],
  ['\nimport numpy', 2, 'ModuleNotFoundError'],
  ['exit(3)', 1, 'SystemExit: 3'],
  ['def f(): f()\nf()', 1, 'RecursionError'],
])('an exception shows its line: %s', (code, line, error) => {
  expect(run(code)).toMatchObject({
    failure: 'crashed',
    line,
    error: expect.stringContaining(error),
  });
});

test('an endless loop or endless output is stopped, and reported with a small input', async () => {
  expect(run('while True: print("x" * 99)').failure).toBe('endless-output');
  expect(run('while True:\n  try: int("x")\n  except ValueError: pass', '', 100).failure).toBe(
    'timeout',
  );
  const stuck = right('negative-edges').replace('for _ in range(n):', 'while True:');
  expect(await checked('negative-edges', stuck, 100, 1000)).toMatchObject({
    verdict: 'timeout',
    input: '1 1\n1 1 -1\n',
  });
});
