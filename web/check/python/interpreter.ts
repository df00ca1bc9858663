// Runs programs in a Pyodide, through harness.py.

import type { PyodideInterface } from 'pyodide';
import type { Ran } from '../../../wasm/src/web.ts';
import { clipped, MOST_NOTES, type Trial } from '../serve.ts';
import harness from './harness.py';

const [INPUT, OUTPUT, NOTES] = ['/tmp/input', '/tmp/output', '/tmp/notes'];
const INTERRUPT = 2;
/** WebAssembly never gives memory back, so Python is started again after it has taken this much. */
const MOST_BYTES = 1 << 30;

type Described = [failure: Ran['failure'], error: string, line: number];

export function interpreter(
  python: PyodideInterface,
): (trial: Trial) => Ran & { isFatal: boolean } {
  python.runPython(harness);
  const heap = (): number =>
    (python as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8.length;
  const text = (path: string): string => new TextDecoder().decode(python.FS.readFile(path));
  let runner: { code: string; run(disarm: () => void): Described | undefined };
  return ({ code, input, ms, bytes }) => {
    if (runner?.code !== code) {
      const made = python.globals.get('Runner')(code);
      runner = { code, run: (disarm) => made.run(disarm)?.toJs() };
    }
    python.FS.writeFile(INPUT, input);
    let stopped: Ran['failure'];
    let looks = 0;
    const deadline = performance.now() + ms;
    const printsOn = (): boolean =>
      python.FS.stat(OUTPUT).size > bytes || python.FS.stat(NOTES).size > 25 * MOST_NOTES;
    // Python reads this between bytecodes. Without shared memory, only a getter can change meanwhile.
    const clock = {
      get 0(): number {
        if (!stopped && heap() > MOST_BYTES) stopped = 'out-of-memory';
        if (!stopped && ++looks % 64 === 0 && performance.now() > deadline) stopped = 'timeout';
        if (!stopped && looks % 1024 === 0 && printsOn()) stopped = 'endless-output';
        return stopped && looks++ % 16 === 0 ? INTERRUPT : 0;
      },
      set 0(_cleared: number) {},
    };
    python.setInterruptBuffer(clock as never);
    const [raised, error, line] =
      runner.run(() => python.setInterruptBuffer(undefined as never)) ?? [];
    const failure = stopped ?? (printsOn() ? 'endless-output' : raised);
    const ran = { output: text(OUTPUT), notes: text(NOTES).slice(0, MOST_NOTES), error, line };
    return { ...clipped({ ...ran, failure }), isFatal: heap() > MOST_BYTES };
  };
}
