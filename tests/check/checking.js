// The page's own harness, in Pyodide under Node.
import { loadPyodide } from 'pyodide';
import { expect } from 'vitest';
import { check, createEngine } from '../../dist/index.mjs';
import { helperInputs, observeAll, scriptOf, sorted } from '../../wasm/src/programs/solution.ts';
import { watch } from '../../wasm/src/watch/watch.ts';
import { ScriptRun } from '../../web/check/javascript/script.ts';
import { interpreter } from '../../web/check/python/interpreter.ts';
import { isLegal } from './legal.js';

export const engine = await createEngine();
const python = interpreter(await loadPyodide());
export const run = (code, input = '', ms = 20_000) => python({ code, input, ms, bytes: 1e6 });

/** Without the large tests, which take Python minutes. Limits are wide, so that no clock decides. */
export async function checked(problem, code, count, limitMs = 20_000) {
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

const RUNNERS = { python, javascript: (trial) => new ScriptRun(trial).run() };

/** As the page makes one, but for the sandbox. */
export function programOf(tongue, code, isFunction = false) {
  const solution = { code, isFunction };
  const [plain, probed] = [false, true].map((isWatched) => scriptOf(tongue, solution, isWatched));
  const program = async (input, limits) =>
    RUNNERS[tongue]({ code: limits.isWatched ? probed : plain, input, ...limits });
  return sorted(program, solution);
}

/** `output` takes the place of what the program prints. */
export async function watched(
  problem,
  code,
  input,
  { tongue = 'python', output, choice, helpers: given } = {},
) {
  const { example } = engine.problem(problem);
  const helpers = given ?? (await helperInputs(engine.tester(problem), example));
  const runs = await observeAll(programOf(tongue, code), input ?? example, helpers, 20_000);
  runs[0].ran.output = output ?? runs[0].ran.output;
  return watch(engine, { problem, runs, source: 0, choice });
}
