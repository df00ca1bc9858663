// What is the same wherever a solution runs: its texts, what its output holds, and how it is watched.

import type { Program, Ran, RemoteTester } from '../check/check.ts';
import { MARK } from '../watch/log.ts';
import type { Observed } from '../watch/watch.ts';
import { asScript, CALL_JAVASCRIPT, probedJavaScript } from './javascript.ts';
import { CALL_PYTHON, probedPython } from './python.ts';

export interface Solution {
  code: string;
  /** It is for a function problem. */
  isFunction: boolean;
}

/** Comes between what a function prints and its result. */
const RESULT = '\x1f';
const LONGEST_NOTES = 5000;

/** The script to run, plain or with probes. */
export function scriptOf(
  tongue: 'python' | 'javascript',
  { code, isFunction }: Solution,
  isWatched: boolean,
): string {
  if (tongue === 'python')
    return (isWatched ? probedPython(code) : code) + (isFunction ? CALL_PYTHON : '');
  const script = asScript(code + (isFunction ? CALL_JAVASCRIPT : ''));
  return isWatched ? probedJavaScript(script) : script;
}

/** Takes a program whose `notes` are all of its standard error, and sorts out what they hold. */
export function sorted(program: Program, { code, isFunction }: Solution): Program {
  const lines = code.split('\n').length;
  return async (input, limits) => {
    const ran = await program(input, limits);
    const [errors, ...marked] = (ran.notes ?? '').split(`\n${MARK}`);
    const log = marked.map((part) => part.split('\n', 1)[0]);
    const at = isFunction ? ran.output.lastIndexOf(RESULT) : -1;
    const printed = at < 0 ? '' : ran.output.slice(0, at);
    const notes = printed + errors + marked.map((part) => part.replace(/.*\n?/, '')).join('');
    const [, line, warned] = log.find((entry) => entry.startsWith('?'))?.split(' ') ?? [];
    return {
      ...ran,
      output: ran.output.slice(at + 1),
      // A line past the end is one of ours.
      line: (ran.line ?? 0) <= lines ? ran.line : 0,
      notes: notes.slice(0, LONGEST_NOTES),
      ...(limits.isWatched && { log: log.join('\n') }),
      ...(warned && { warning: { code: warned, line: Number(line) || 0, values: [] } }),
    };
  };
}

/** The output is always that of a run without probes. A log that goes with another is dropped. */
async function observe(program: Program, input: string, ms: number): Promise<Observed> {
  const limits = { ms, bytes: 16e6 };
  const ran = await program(input, limits);
  if (ran.failure === 'not-compiled') return { input, ran };
  const { output, log = '' } = await program(input, { ...limits, isWatched: true });
  const isSame = output === ran.output || ran.failure || log.endsWith('#');
  return { input, ran: { ...ran, log: isSame ? log : '' } satisfies Ran };
}

/** Inputs on which it shows what a program's fields mean, as it may not on a tiny one. */
export async function helperInputs(tester: RemoteTester, example: string): Promise<string[]> {
  const tests = await Promise.all([40, 75].map((index) => tester.test(1, index)));
  return [example, ...tests.filter((test) => test !== null)];
}

/** The runs that `watch` takes. `helpers` are tried for as long as the program ends on them. */
export async function observeAll(
  program: Program,
  input: string,
  helpers: string[],
  ms: number,
): Promise<Observed[]> {
  const runs = [await observe(program, input, ms)];
  for (const helper of runs[0].ran.log ? helpers.filter((other) => other !== input) : []) {
    const ran = await program(helper, { ms: Math.min(ms, 1000), bytes: 1e6, isWatched: true });
    runs.push({ input: helper, ran });
    if (ran.failure === 'timeout') break;
  }
  return runs;
}
