// Java runs on the student's own JDK: Check.java takes the tests there, and a link brings the run back.

import type { Ran, RemoteTester } from '../check/check.ts';
import { findingWords } from '../messages/findings.ts';
import type { Language } from '../messages/index.ts';
import type { Problem } from '../problems/problem.ts';
import checker from './Check.java';
import { limitMsFor } from './languages.ts';
import { helperInputs } from './solution.ts';

export { checker as JAVA_CHECKER };

const COUNT = 600;
const MOST_CUT_CHARACTERS = 8_000_000;
/** A string constant of Java's may have 65,535 bytes. */
const CHUNK = /.{1,60000}/g;

export interface JavaRequest {
  problem: Omit<Problem, 'title'>;
  language: Language;
  /** The page that the link is to open. */
  site: string;
  /** An input that has failed, or is to be watched. Without one, it gets the usual tests. */
  input?: string;
  /** Whether the tests are ever smaller cuts of that input. */
  shrinks?: boolean;
}

/** All cuts of an input, and from a few of those on down, since no run says which to follow. */
async function cutsOf(tester: RemoteTester, input: string): Promise<string[]> {
  const found = new Set([input]);
  let room = MOST_CUT_CHARACTERS;
  for (const text of found) {
    const most = text === input ? COUNT / 3 : 12;
    for (let [number, kept] = [0, 0]; kept < most && found.size < 2 * COUNT && room > 0; ) {
      const cut = await tester.cut(text, number);
      if (!cut) break;
      number = cut.number + 1;
      room -= cut.text.length;
      if (cut.text && !found.has(cut.text)) kept++;
      if (cut.text) found.add(cut.text);
    }
  }
  return [...found];
}

async function listed(tester: RemoteTester, most: number, large: boolean): Promise<string[]> {
  const tests: string[] = [];
  for (let test = await tester.test(1, 0, large); test !== null && tests.length < most; ) {
    tests.push(test);
    test = await tester.test(1, tests.length, large);
  }
  return tests;
}

async function testsFor(
  tester: RemoteTester,
  { input, shrinks }: JavaRequest,
): Promise<string[][]> {
  // A problem with few inputs has them all listed.
  const most = (await tester.test(1, 2048)) === null ? 2048 : COUNT;
  const usual = (): Promise<string[]> => listed(tester, most, false);
  const small =
    input === undefined ? await usual() : shrinks ? await cutsOf(tester, input) : [input];
  const large = input === undefined ? await listed(tester, COUNT, true) : [];
  return [
    ...small.sort((a, b) => a.length - b.length).map((test) => ['small', test]),
    ...large.map((test, index) => [String(index), test]),
  ];
}

/** `pack` gzips a text into base64url. */
export async function checkJava(
  tester: RemoteTester,
  request: JavaRequest,
  pack: (text: string) => Promise<string>,
): Promise<string> {
  const { problem, language, site, input, shrinks } = request;
  const words = findingWords[language];
  const settings = {
    ...{ problem: problem.name, language, site, ms: limitMsFor(problem.seconds, 'java') },
    ...{ isFunction: problem.isFunction, hasManyAnswers: problem.hasManyAnswers },
    round: shrinks ? 'cuts' : input === undefined ? 'tests' : 'input',
    ...{ input: words.input, expected: words.expected, actual: words.actual, ...words.java },
  };
  // The first helper is the run to show if nothing fails.
  const helpers = new Set([
    input ?? problem.example,
    ...(await helperInputs(tester, problem.example)),
  ]);
  const tests = [
    ...(await testsFor(tester, request)),
    ...[...helpers].map((test) => ['helper', test]),
  ];
  for (const test of tests) test.push((await tester.verdict(test[1], '')).expected);
  const records = [...Object.entries(settings), ...tests].map((record) => record.join('\0'));
  const chunks = (await pack(records.join('\x01'))).match(CHUNK) ?? [];
  return checker.replace(
    'TESTS = {}',
    `TESTS = {\n${chunks.map((chunk) => `"${chunk}",\n`).join('')}}`,
  );
}

/** What a link from Check.java holds. It is a stored format, whose order `readJavaRuns` shows. */
export interface JavaRuns {
  problem: string;
  language: Language;
  round: 'tests' | 'cuts' | 'input';
  source: number;
  code: string;
  tests: number;
  /** `kind` is `small`, `helper`, or the number of a large test, whose input is then left out. */
  runs: { kind: string; input: string; ran: Ran }[];
}

const FAILURES = ['crashed', 'timeout', 'endless-output', 'out-of-memory'] as const;

/** Null for a text of another shape or version. */
export function readJavaRuns(text: string): JavaRuns | null {
  const [version, problem, language, round, source, code, tests, ...rest] = text.split('\0');
  if (version !== '1' || rest.length % 7 !== 1 || rest.length < 7) return null;
  const runs = Array.from({ length: (rest.length - 1) / 7 }, (_, at) => {
    const [kind, input, output, failed, error, line, log] = rest.slice(7 * at);
    const failure = FAILURES.find((name) => name === failed);
    const ran = { failure, error, line: Number(line) || 0, log: log.replaceAll('\x1e', '') };
    return { kind, input, ran: { ...ran, output: output.replace('\x1f', '') } };
  });
  return {
    ...{ problem, code, runs, source: Number(source), tests: Number(tests) || 0 },
    language: language === 'ko' ? language : 'en',
    round: round === 'cuts' || round === 'input' ? round : 'tests',
  };
}
