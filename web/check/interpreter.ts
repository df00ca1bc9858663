// Runs programs in a Pyodide, through harness.py.

import type { PyodideInterface } from 'pyodide';
import type { Ran } from '../../wasm/src/web.ts';
import harness from './harness.py';

export interface Trial {
  code: string;
  input: string;
  ms: number;
  bytes: number;
}

const [INPUT, OUTPUT] = ['/tmp/input', '/tmp/output'];
const KEPT_OUTPUT = 10_000;
const INTERRUPT = 2;

export function interpreter(python: PyodideInterface): (trial: Trial) => Ran {
  python.runPython(harness);
  let runner: { code: string; run(disarm: () => void): Iterable<string | number> | undefined };
  return ({ code, input, ms, bytes }) => {
    if (runner?.code !== code) {
      const made = python.globals.get('Runner')(code);
      runner = { code, run: (disarm) => made.run(disarm)?.toJs() };
    }
    python.FS.writeFile(INPUT, input);
    let stopped: Ran['failure'];
    let looks = 0;
    const deadline = performance.now() + ms;
    // Python reads this between bytecodes. Without shared memory, only a getter can change meanwhile.
    const clock = {
      get 0(): number {
        if (!stopped && ++looks % 64 === 0 && performance.now() > deadline) stopped = 'timeout';
        if (!stopped && looks % 1024 === 0 && python.FS.stat(OUTPUT).size > bytes)
          stopped = 'endless-output';
        return stopped && looks++ % 16 === 0 ? INTERRUPT : 0;
      },
      set 0(_cleared: number) {},
    };
    python.setInterruptBuffer(clock as never);
    const [error, line] = runner.run(() => python.setInterruptBuffer(undefined as never)) ?? [];
    const printed = python.FS.readFile(OUTPUT);
    const failure =
      stopped ?? (printed.length > bytes ? 'endless-output' : error ? 'crashed' : undefined);
    const output = new TextDecoder().decode(failure ? printed.subarray(0, KEPT_OUTPUT) : printed);
    return { output, failure, error: String(error), line: Number(line ?? 0) };
  };
}
