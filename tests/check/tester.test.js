import { describe, expect, test } from 'vitest';
import { createEngine, mistakeText, TraceReader } from '../../dist/index.mjs';
import { isLegal } from './legal.js';

const engine = await createEngine();

test("the elephant's tests are all of its 1,602 inputs", () => {
  const all = Array.from({ length: 1603 }, (_, index) => engine.tester('elephant').test(1, index));
  expect(all.pop()).toBeNull();
  expect(new Set(all.filter((input) => isLegal('elephant', input))).size).toBe(1602);
});

test('some sharks grow past 9', () => {
  const sizes = [220, 240, 260, 280, 300, 400].map(
    (index) => engine.recordShark(engine.tester('shark').test(1, index)).meals.at(-1)?.size ?? 2,
  );
  expect(Math.max(...sizes)).toBeGreaterThan(9);
});

const diamond = '4\n5\n1 2 1\n2 4 1\n1 3 1\n3 4 1\n1 4 3\n1 4\n';
const loops = '4 5\n1 2 1\n2 1 -2\n3 3 -1\n3 4 1\n4 3 -1\n';

test.each([
  ['one-pair-path', diamond, '2\n3\n1 2 4\n', null],
  ['one-pair-path', diamond, ' 2 3\r\n1\t3 4', null],
  ['one-pair-path', diamond, '2 2 1 4', 'output-cost'],
  ['one-pair-path', diamond, '2 4 1 2 4', 'output-count'],
  ['one-pair-path', diamond, '2 3 4 2 1', 'output-ends'],
  ['one-pair-path', diamond, '2 4 1 2 3 4', 'output-no-edge'],
  ['one-pair-path', diamond, '2 3 1 99999999999 4', 'output-no-edge'],
  ['one-pair-path', diamond, '3 2 1 4', 'output-differs'],
  ['one-pair', diamond, '2 2', 'output-length'],
  ['one-pair', diamond, '2.0', 'output-wrong'],
  ['one-pair', diamond, '', 'output-length'],
  ['cses-1197', loops, 'YES 2 1 2', null],
  ['cses-1197', loops, 'YES\n3 3', null],
  ['cses-1197', loops, 'YES 3 4 3', 'output-not-negative'],
  ['cses-1197', loops, 'YES 1 2', 'output-open-cycle'],
  ['cses-1197', loops, 'YES', 'output-open-cycle'],
  ['cses-1197', loops, 'NO', 'output-differs'],
])('%s: the verdict on output %#', (problem, input, output, code) => {
  expect(engine.tester(problem).verdict(input, output).fault?.code ?? null).toBe(code);
});

describe.each(engine.mistakes)('$name in $problem', ({ name, problem, example }) => {
  const isTold = engine.problem(problem).toldMistakes.includes(name);
  // Its right run is drawn as a plain graph or grid, and so has other steps.
  const hasOwnPicture = isTold && engine.problem(problem).view !== 'tale';
  async function record(mistake, input = example, algorithm = engine.problem(problem).algorithm) {
    if (engine.problem(problem).view !== 'graph' || isTold)
      return engine.recordProblem(problem, input, { mistake });
    return (await engine.load(input, { format: problem })).record({ mistake, algorithm });
  }
  const fails = ({ mistake, output }) =>
    isTold
      ? output !== mistake.rightRun.output
      : String(mistake.actual) !== String(mistake.expected);

  test('fails on its example, and parts from the right run where it says', async () => {
    const wrong = await record(name);
    expect(isLegal(problem, example) && fails(wrong)).toBe(true);
    const { partsAt } = wrong.mistake;
    const steps = ({ trace }) =>
      Array.from({ length: partsAt }, (_, at) => new TraceReader(trace).step(at)).map(
        ({ kind, from, to }) => [kind, from, to],
      );
    expect(partsAt).toBeGreaterThanOrEqual(0);
    // Beside Bellman-Ford, Dijkstra parts where it ignores the negative edge.
    if (name === 'settle-once') expect(new TraceReader(wrong.trace).step(partsAt).weight).toBe(-2n);
    else expect(steps(wrong)).toEqual(steps(wrong.mistake.rightRun));
    for (const language of ['en', 'ko'])
      expect(mistakeText(name, language).explanation.match(/\.( |$)/g)).toHaveLength(2);
  });

  test.skipIf(hasOwnPicture)('brings the right run with it', async () => {
    const { mistake, ...wrong } = await record(name);
    expect({ ...wrong, ...mistake.rightRun }).toEqual(await record('', example, mistake.right));
  });

  // Cycles and parallel edges make an input smaller still, but hide the idea.
  test('has no smaller plain example', async () => {
    const tester = engine.tester(problem);
    for (let cut = tester.cut(example, 0); cut; cut = tester.cut(example, cut.number + 1)) {
      const ends = [...cut.text.matchAll(/^(\d+) (\d+) -?\d+$/gm)].map(([, from, to]) => [
        from,
        to,
      ]);
      const isPlain =
        new Set(ends.map(String)).size === ends.length &&
        ends.every(([from, to]) => !ends.some(([u, v]) => u === to && v === from));
      const isShorter = cut.text.split('\n').length < example.split('\n').length;
      if ((isPlain && isShorter) || isTold || problem === 'shark')
        expect([cut.text, fails(await record(name, cut.text))]).toEqual([cut.text, false]);
    }
  });
});

test('an output alone is enough to name a mistake, and a right or a strange one names none', () => {
  const [tester, sea] = [engine.tester('shark'), '3\n0 0 0\n3 9 2\n1 0 1\n'];
  expect(engine.tester('elephant').suspects('0 1\n1 3', '3')).toEqual(['never-blocked']);
  expect(tester.suspects(sea, '7')).toContain('first-fish');
  expect([...tester.suspects(sea, '5'), ...tester.suspects(sea, '1234')]).toEqual([]);
  expect(() => tester.suspects('2\n0 0\n0 0', '1')).toThrow(/no shark/);
});
