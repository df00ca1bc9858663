// Runs a compiled program. Each test gets an instance of its own.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from '@bjorn3/browser_wasi_shim';
import type { Ran } from '../../../wasm/src/web.ts';
import { clipped, isStackOverflow, MOST_NOTES, type Trial, tooDeep } from '../serve.ts';

type Entry = (...values: number[]) => unknown;

/** JavaScript Promise Integration, whose every call has a stack of its own. Not every browser has it. */
const { Suspending, promising = (entry: Entry): Entry => entry } = WebAssembly as {
  Suspending?: new (imported: Entry) => Entry;
  promising?(exported: Entry): Entry;
};

/** Each holds 1,000 calls. No input has as many states as they hold together. */
const MOST_STACKS = 1100;
const [ENDLESS_OUTPUT, ENDLESS_RECURSION] = [new Error('output'), new Error('recursion')];

function failureFor(thrown: unknown, notes: string, { input, code }: Trial): Partial<Ran> {
  if (thrown instanceof WASIProcExit)
    return thrown.code === 0 ? {} : { failure: 'crashed', error: `exit ${thrown.code}` };
  if (thrown === ENDLESS_OUTPUT) return { failure: 'endless-output' };
  if (thrown === ENDLESS_RECURSION) return { failure: 'endless-recursion' };
  if (isStackOverflow(thrown)) return tooDeep(input);
  const [said, exception] = /([a-z_]+)E? was thrown.*/.exec(notes.slice(-500)) ?? [];
  if (said && /bad_alloc|length_error/.test(said)) return { failure: 'out-of-memory' };
  if (said && /\bcatch\b/.test(code)) return { failure: 'our-limit', error: 'exception' };
  const signal = /out of bounds/i.test(String(thrown)) ? 'SIGSEGV' : 'SIGABRT';
  return { failure: 'crashed', error: said ? `exception ${exception}` : signal };
}

export async function runCompiled(module: WebAssembly.Module, trial: Trial): Promise<Ran> {
  const texts = ['', '', ''];
  const stream = (descriptor: number): ConsoleStdout => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      if (descriptor === 1 || texts[2].length < MOST_NOTES)
        texts[descriptor] += decoder.decode(bytes, { stream: true });
      if (texts[1].length > trial.bytes) throw ENDLESS_OUTPUT;
    });
  };
  const input = new OpenFile(new File(new TextEncoder().encode(trial.input)));
  const environment = trial.isWatched ? ['PATHLIGHT_WATCH=1'] : [];
  const wasi = new WASI(['solution'], environment, [input, stream(1), stream(2)], { debug: false });

  let stacks = 0;
  const resume: Entry = (...values) => promising(exports.resume as Entry)(...values);
  const onFreshStack: Entry = async (...values) => {
    if (++stacks > MOST_STACKS) throw ENDLESS_RECURSION;
    // The caller's stack is put aside first.
    await undefined;
    await resume(...values);
    stacks--;
  };
  const { exports } = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    pathlight: { hop: Suspending ? new Suspending(onFreshStack) : resume },
  });
  wasi.initialize({ exports: { memory: exports.memory as WebAssembly.Memory } });
  let ending: Partial<Ran> = {};
  try {
    await promising(exports._start as Entry)();
  } catch (thrown) {
    ending = failureFor(thrown, texts[2], trial);
  }
  return clipped({ output: texts[1], notes: texts[2], ...ending });
}
