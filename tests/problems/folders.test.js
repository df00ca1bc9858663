// Every problem's folder, with no word about any one of them: its example, its tests, its solution
// against the engine, its mistakes and its words.
import { describe, expect, test } from 'vitest';
import { mistakeText } from '../../dist/index.mjs';
import { statementOf } from '../../wasm/src/problems/catalogue.ts';
import { checked, engine, run, watched } from '../check/checking.js';
import { isLegal } from '../check/legal.js';
import { flawed, right } from '../check/solutions.js';

const LETTERS = { en: /[a-z]{2}/, ko: /[가-힣]/ };

describe.each(engine.problems)('$name', ({ name, title, example, view }) => {
  const [tester, solution] = [engine.tester(name), right(name)];
  const mistakes = engine.mistakes.filter(({ problem }) => problem === name);
  /** A solution asserts the judge's promises, so an illegal input makes it fail. */
  const faultOn = (input, ms) => {
    const { output, failure, error } = run(solution, input, ms);
    return failure ? error : isLegal(name, input) ? tester.verdict(input, output).fault : 'illegal';
  };

  test.each(['en', 'ko'])('has its words in %s', (language) => {
    const texts = mistakes.flatMap((mistake) => Object.values(mistakeText(mistake.name, language)));
    for (const words of [title[language], ...Object.values(statementOf(name, language)), ...texts])
      expect(words).toMatch(LETTERS[language]);
  });

  test('its solution passes the example and the small tests', async () => {
    expect(faultOn(example)).toBeNull();
    expect(await checked(name, solution, 160)).toMatchObject({ verdict: 'passed', tests: 160 });
  });

  test('its inputs count as legal, and no step of its solution is called wrong', async () => {
    for (const input of [example, tester.test(3, 25), tester.test(3, 110)]) {
      const { isForeign, fault } = await watched(name, solution, input, { output: 'no' });
      expect([isForeign, fault?.code ?? 'wrong-output']).toEqual([false, 'wrong-output']);
    }
  });

  test('its tests differ, and they and their cuts are legal', () => {
    const inputs = Array.from({ length: 600 }, (_, index) => tester.test(7, index));
    expect(new Set(inputs).size).toBeGreaterThan(400);
    expect(tester.test(7, 99)).toBe(inputs[99]);
    const tried = inputs.filter((_, index) => index % 20 === 19);
    for (const start of [inputs[55], inputs[145]]) {
      for (let cut = tester.cut(start, 0); cut; cut = tester.cut(start, cut.number + 1)) {
        expect(cut.text).not.toBe(start);
        if (cut.text && cut.number % 3 === 0) tried.push(cut.text);
      }
    }
    expect(inputs.filter((input) => !isLegal(name, input))).toEqual([]);
    expect(tried.filter((input) => faultOn(input))).toEqual([]);
    // A picture runs the plain searches, where the judge may take a short cut.
    for (const input of view === 'tale' ? tried : [])
      expect(engine.recordProblem(name, input).output).toBe(engine.judge(name, input));
  });

  test('has a mistake, and a flawed program for each', () => {
    expect(mistakes.length).toBeGreaterThan(0);
    expect(flawed.map(([mistake]) => mistake)).toEqual(
      expect.arrayContaining(mistakes.map((mistake) => mistake.name)),
    );
  });

  test.each(flawed.filter(([, { problem }]) => problem === name))(
    '%s is caught, shrunk and named (%#)',
    async (mistake, { code }) => {
      const report = await checked(name, code, name === 'elephant' ? 1602 : 600);
      expect(report).toMatchObject({ verdict: 'wrong', smallest: true });
      // With one answer to a test, BFS and 0-1 BFS seldom tell each other apart.
      const twins = name === 'one-pair' ? ['bfs-on-weights', 'zero-one-first-sight'] : [];
      expect(
        report.mistakes.filter((other) => other === mistake || !twins.includes(other)),
      ).toEqual([mistake]);
      expect(report.expected).toBe(engine.judge(name, report.input));
      expect(report.actual).toBe(run(code, report.input).output);
      // It takes ten of the heaviest edges to pass 987,654.
      expect(report.input.split('\n').length - 1).toBeLessThanOrEqual(
        code.includes('987_654') ? 12 : 9,
      );
    },
  );
});
