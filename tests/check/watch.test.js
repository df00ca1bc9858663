// From a program's text to its first wrong step.
import { describe, expect, test } from 'vitest';
import { stepFaultText } from '../../wasm/src/messages/step-faults.ts';
import '../../web/locales/problems.ts';
import { problemDoc } from '../../web/modes/documents.ts';
import { run } from '../../web/modes/run.ts';
import { Replay } from '../../web/player/replay.ts';
import { engine, watched } from './checking.js';
import { dijkstra, maze, mazeByStack } from './programs.js';

const OPEN = '5 2\n11\n11\n11\n11\n11\n';
const WALLED = '3 3\n101\n111\n001\n';
const BACK = '5 5\n10111\n10101\n11101\n00001\n00001\n';
const DETOUR = '3 3\n1\n1 3 9\n1 2 1\n2 3 1\n';

const changed = (code, from, to) => {
  expect(code).toContain(from);
  return code.replace(from, to);
};

describe.each([
  ['python', maze.py, ['0,0', '1,0', '1,1', '1,2', '2,2', '0,2']],
  ['python', maze.py.replaceAll('\n', '\r\n'), ['0,0', '1,0', '1,1', '1,2', '2,2', '0,2']],
  ['javascript', maze.js, ['0,0', '1,0', '1,1', '1,2', '2,2']],
])('a right program in %s (%#)', (tongue, code, taken) => {
  test('is mapped, whatever the order of its fields', async () => {
    expect(await watched('maze', code, WALLED, { tongue })).toMatchObject({ taken, fault: null });
  });

  test('would be blamed for nothing but its print, on any input', async () => {
    for (const index of [3, 30, 90, 140, 200]) {
      const input = engine.tester('maze').test(2, index);
      const { fault } = await watched('maze', code, input, { tongue, output: '0' });
      expect(fault.code).toBe('wrong-output');
    }
  });
});

test.each([
  [
    'maze',
    'popleft',
    'pop',
    OPEN,
    'Line 8 takes (1, 1) at distance 3 while (1, 0) still waits at 2.',
  ],
  [
    'maze',
    ' and board[y][x] == "1"',
    '',
    BACK,
    'Line 13 moves from (0, 0) to (0, 1), which the rules forbid. A wall is in the way.',
  ],
  [
    'maze',
    '(-1, 0), ',
    '',
    BACK,
    'Line 13 never makes the move from (2, 2) to (1, 2), which is legal and would get there at distance 6.',
  ],
  [
    'maze',
    '[c] + 1',
    '[c] + 2',
    OPEN,
    'Line 12 gives (1, 0) the distance 3, and that stays. By the way that it came, it should be 2.',
  ],
  [
    'maze',
    '[m - 1])',
    '[m - 1] - 1)',
    OPEN,
    'Line 14 gives “5”, and should give “6”. The search before it breaks no rule.',
  ],
  [
    'single-source',
    'far + w < best[v]',
    'best[v] == 10**9',
    DETOUR,
    'Line 18 reaches 3 at distance 9 and never lowers it, though the move from 2 would make it 2.',
  ],
  [
    'single-source',
    '[(0, source)]',
    '[(0, 2)]',
    '3 2\n1\n1 3 9\n2 1 1\n',
    'Line 12 starts from 2, and should start from 1.',
  ],
])('%s with %j as %j', async (problem, from, to, input, sentence) => {
  const code = changed(problem === 'maze' ? maze.py : dijkstra, from, to);
  const { fault } = await watched(problem, code, input);
  expect(stepFaultText(fault, 'en')).toBe(sentence);
  expect(stepFaultText(fault, 'ko')).toMatch(new RegExp(`^${fault.line}번째 줄: .*[가-힣]`));
});

test('a forgotten debug print is named, and not the line that prints the answer', async () => {
  const { fault } = await watched('maze', changed(maze.py, 'popleft()', 'popleft(); print(r, c)'));
  expect(fault).toMatchObject({ code: 'extra-output', line: 8 });
});

test("an input is the judge's whatever its line ends, but not with blanks between its cells", () => {
  const given = (input) => engine.tester('maze').asGiven(input);
  expect([given('2  2\r\n\r\n11\r\n11'), given('2 2\n1 1\n1 1\n')]).toEqual([
    '2 2\n11\n11\n',
    null,
  ]);
});

test('a search that never moves is still shown', async () => {
  const { fault, taken } = await watched(
    'single-source',
    changed(dijkstra, 'w < best', 'w > best'),
    DETOUR,
  );
  expect([fault.code, taken]).toEqual(['missed-move', ['1']]);
});

test('a search in a strange order that corrects itself is not accused', async () => {
  const code = changed(dijkstra, 'heapq.heappop(heap)', 'heap.pop()');
  expect((await watched('single-source', code, DETOUR)).fault).toBeNull();
  expect((await watched('single-source', code, DETOUR, { output: '7' })).fault.code).toBe(
    'wrong-output',
  );
});

test('no step is called wrong on an input that the judge would never give', async () => {
  const large = `2 101\n${`${'1'.repeat(101)}\n`.repeat(2)}`;
  expect(await watched('maze', maze.py, large, { output: '0' })).toMatchObject({
    isForeign: true,
    fault: null,
  });
});

test('without a queue, or with one of other things, there is a verdict and no guess', async () => {
  expect(await watched('maze', 'print(2)')).toMatchObject({
    unshown: 'no-queue',
    fault: null,
    wrongOutput: { code: 'output-wrong' },
  });
  const words = 'q = ["a"]\nwhile len(q[0]) < 5:\n    q.append(q.pop(0) + "b")\nprint(2)';
  expect(await watched('maze', words)).toMatchObject({ unshown: 'no-mapping', fault: null });
});

test('where two readings fit alike, it asks, and follows the answer', async () => {
  const code = `from collections import deque
for _ in range(int(input())):
    n = int(input()); input(); input()
    q, seen = deque([(1, 1)]), set()
    while q:
        a, b = q.popleft()
        for to in ((a + 1, b + 2),):
            if max(to) < 4 and to not in seen: seen.add(to); q.append(to)
    print(1)`;
  const input = '1\n4\n1 1\n3 3\n';
  const { question, fault } = await watched('knight', code, input, { helpers: [] });
  expect([question, fault]).toEqual([{ entry: [2, 3], places: ['(2, 3)', '(3, 2)'] }, null]);
  expect((await watched('knight', code, input, { helpers: [], choice: 1 })).taken).toEqual([
    '1,1',
    '3,2',
  ]);
});

describe('a recorded run', async () => {
  const wide = '2 5\n11111\n11111\n';
  const found = await watched('maze', mazeByStack.js[0], wide, { tongue: 'javascript' });
  const doc = { ...problemDoc('maze', wide), run: found.run };

  test("plays with the program's own distances and lines", async () => {
    const replay = new Replay((await run(engine, doc)).recording.trace);
    replay.seek(found.step);
    expect([replay.step.line, replay.small('source-line', 0)]).toEqual(['fault', 7]);
    replay.seek(Infinity);
    expect(replay.small('distance', 9)).toBe(Number(JSON.parse(found.run).output));
  });

  test('goes when the input changes, and its program with it', async () => {
    const outcome = await run(engine, { ...doc, input: WALLED, program: 'mine' });
    expect([outcome.recording.own, outcome.doc.run, outcome.doc.program]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test.each([
    [{ version: 2 }, 'document-newer'],
    [{ acts: [[1, 1, 99, -1, -1, 0]] }, 'document-damaged'],
    [{ acts: [[2, 1, 5]] }, 'document-damaged'],
    [{ fault: { code: 1 } }, 'document-damaged'],
  ])('with %j is refused', async (fields, code) => {
    const text = JSON.stringify({ ...JSON.parse(found.run), ...fields });
    await expect(run(engine, { ...doc, run: text })).rejects.toMatchObject({ code });
  });
});
