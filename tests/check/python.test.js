import { expect, test } from 'vitest';
import { checked, programOf, run } from './checking.js';
import { right } from './solutions.js';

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
  'import sys, functools; sys.setrecursionlimit(10**6)\n@functools.lru_cache(None)\ndef f(n): return n and f(n - 1)\nf(20000); print(*open(0))',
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

test('a syntax error and runaway memory are told from a crash', () => {
  expect(run('print(1)\nif x\n  pass')).toMatchObject({ failure: 'not-compiled', line: 2 });
  expect(run('\nx = [0] * 10**9')).toMatchObject({ failure: 'out-of-memory', line: 2 });
});

test("a function is called with its arguments, and its author's prints are only notes", async () => {
  const called = (code, input) => programOf('python', code, true)(input, { ms: 9000, bytes: 999 });
  const code =
    'def solution(a, b):\n    print("here")\n    return [a, len(b)]\nprint(solution(0, ""))';
  expect(await called(code, '3\n["x", "y"]\n')).toMatchObject({
    output: '[3,2]\n',
    notes: 'here\n[0, 0]\nhere\n',
  });
  expect((await called('print(input())', '7\n')).output).toBe('7\n');
});
