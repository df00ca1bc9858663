// Makes a program of a student's code, in any language that the page can run.

import clangWorker from 'worker:./cpp/clang-worker.ts';
import cppWorker from 'worker:./cpp/worker.ts';
import javascriptWorker from 'worker:./javascript/worker.ts';
import pythonWorker from 'worker:./python/worker.ts';
import {
  type Program,
  type Solution,
  scriptOf,
  sorted,
  syntaxErrorLine,
  type Tongue,
} from '../../wasm/src/web.ts';
import { CLANG, PYTHON, type Runtime } from './runtimes.ts';
import { ranIn, Sandbox } from './sandbox.ts';
import type { Files } from './serve.ts';

export type Preparing =
  { phase: 'downloading'; share: number; megabytes: number } | { phase: 'starting' | 'compiling' };

export interface Work {
  signal: AbortSignal;
  progress(stage: Preparing): void;
}

/** Python stops itself, and then knows its line. This is how long it may ignore that. */
const GRACE_MS = 2500;
const COMPILING_MS = 60_000;

async function download({ folder, names, megabytes }: Runtime, work: Work): Promise<Files> {
  let loaded = 0;
  const one = async (name: string): Promise<[string, ArrayBuffer]> => {
    const { ok, body } = await fetch(`${folder}/${name}`, { signal: work.signal });
    if (!ok || !body) throw new Error(name);
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out): void {
        loaded += chunk.length / 1e6;
        work.progress({ phase: 'downloading', share: Math.min(loaded / megabytes, 1), megabytes });
        out.enqueue(chunk);
      },
    });
    return [name, await new Response(body.pipeThrough(counted)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(names.map(one)));
}

const sandboxes = new Map<string, Sandbox>();

async function started(source: string, work: Work, runtime?: Runtime): Promise<Sandbox> {
  const sandbox =
    sandboxes.get(source) ?? new Sandbox(source, runtime && (await download(runtime, work)));
  sandboxes.set(source, sandbox);
  work.progress({ phase: 'starting' });
  await sandbox.start(work.signal);
  return sandbox;
}

async function interpreted(
  tongue: 'python' | 'javascript',
  solution: Solution,
  work: Work,
): Promise<Program> {
  const isPython = tongue === 'python';
  const sandbox = await (isPython
    ? started(pythonWorker, work, PYTHON)
    : started(javascriptWorker, work));
  // What one program has done to a prototype must not meet the next.
  if (!isPython) sandbox.close();
  const [plain, watched] = [false, true].map((isWatched) => scriptOf(tongue, solution, isWatched));
  return async (input, limits) => {
    const trial = { code: limits.isWatched ? watched : plain, input, ...limits };
    const ran = ranIn(await sandbox.ask(trial, work.signal, limits.ms + (isPython ? GRACE_MS : 0)));
    const lacksLine = ran.failure === 'not-compiled' && !isPython;
    return lacksLine ? { ...ran, line: syntaxErrorLine(solution.code) } : ran;
  };
}

/** Run and Check of the same code compile it once. */
let last: { key: string; made: Record<string, unknown>; sandbox: Sandbox } | undefined;

async function compiled(solution: Solution, work: Work): Promise<Program> {
  const key = JSON.stringify(solution);
  if (last?.key !== key) {
    const clang = await started(clangWorker, work, CLANG);
    work.progress({ phase: 'compiling' });
    const made = await clang.ask(solution, work.signal, COMPILING_MS);
    if (made.isFatal) throw new Error(String(made.error));
    last?.sandbox.close();
    last = { key, made, sandbox: new Sandbox(cppWorker, made.wasm) };
  }
  const { made, sandbox } = last;
  return async (input, limits) => {
    const trial = { code: solution.code, input, ...limits };
    return ranIn(made.wasm ? await sandbox.ask(trial, work.signal, limits.ms) : made);
  };
}

/** Throws if the language's tools cannot be fetched or started. */
export async function programFor(
  tongue: Exclude<Tongue, 'java'>,
  solution: Solution,
  work: Work,
): Promise<Program> {
  const made = tongue === 'cpp' ? compiled(solution, work) : interpreted(tongue, solution, work);
  return sorted(await made, solution);
}
