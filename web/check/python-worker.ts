// Runs in a module worker inside the sandboxed frame. Everything reaches it as a message.

import type { loadPyodide, PyodideInterface } from 'pyodide';
import type { Ran } from '../../wasm/src/web.ts';
import { interpreter, type Trial } from './interpreter.ts';

export type Files = Record<string, ArrayBuffer>;

/** Null says that Python has started; `fatal`, that it must be started again. */
export type Answer = null | (Ran & { fatal?: boolean });

async function start(files: Files): Promise<PyodideInterface> {
  const text = (name: string): string => new TextDecoder().decode(files[name]);
  const load = (name: string): Promise<Record<string, never>> =>
    import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const fromMemory = async (address: unknown): Promise<Response> =>
    new Response(files[String(address).replace(/.*\//, '')], {
      headers: { 'content-type': 'application/wasm' },
    });
  globalThis.fetch = fromMemory;
  return ((await load('pyodide.mjs')).loadPyodide as typeof loadPyodide)({
    indexURL: 'memory:/',
    lockFileContents: text('pyodide-lock.json'),
    createPyodideModule: (await load('pyodide.asm.mjs')).default,
    jsglobals: {},
  });
}

let run: (trial: Trial) => Ran;

addEventListener('message', async ({ data }: MessageEvent<{ files: Files } | Trial>) => {
  try {
    if ('files' in data) run = interpreter(await start(data.files));
    postMessage('files' in data ? null : run(data));
  } catch (error) {
    const said = String(error).trim().split('\n').at(-1);
    postMessage({ output: '', failure: 'crashed', error: said, fatal: true } satisfies Answer);
  }
});
