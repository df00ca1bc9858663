// The page's own harness, in Pyodide under Node.
import { loadPyodide } from 'pyodide';
import { expect } from 'vitest';
import { check, createEngine } from '../../dist/index.mjs';
import { interpreter } from '../../web/check/interpreter.ts';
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
