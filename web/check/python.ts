// Python for the student's code: a worker, in a frame that has no origin and no network.

import source from 'worker:./python-worker.ts';
import { version } from 'pyodide/package.json';
import type { Program } from '../../wasm/src/web.ts';
import { failure, orThrow } from '../player/latest.ts';
import type { Trial } from './interpreter.ts';
import type { Answer, Files } from './python-worker.ts';

const NAMES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];
/** Of all those files, for the progress bar. */
const BYTES = 13_500_000;
/** How long a program may ignore its interruption before Python is ended from outside. */
const GRACE_MS = 2500;

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

/** The worker inherits this policy. The frame only passes messages on. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports: [port] }) => {
  const worker = new Worker('data:text/javascript,' + encodeURIComponent(data), { type: 'module' });
  port.onmessage = (event) => worker.postMessage(event.data);
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = (event) => port.postMessage({ output: '', failure: 'crashed', error: event.message, fatal: true });
};
</script>`;

async function download(signal: AbortSignal, progress: (share: number) => void): Promise<Files> {
  let loaded = 0;
  const one = async (name: string): Promise<[string, ArrayBuffer]> => {
    const { ok, body } = await fetch(`python-${version}/${name}`, { signal });
    if (!ok || !body) throw new Error(name);
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, out): void {
        loaded += chunk.length;
        progress(Math.min(loaded / BYTES, 1));
        out.enqueue(chunk);
      },
    });
    return [name, await new Response(body.pipeThrough(counted)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(NAMES.map(one)));
}

export class Python {
  #files: Files | undefined;
  #running: { frame: HTMLIFrameElement; port: MessagePort } | undefined;

  /** `progress` hears the share that is downloaded, and then undefined while Python starts. */
  async start(signal: AbortSignal, progress: (share?: number) => void): Promise<void> {
    signal.throwIfAborted();
    if (this.#running) return;
    this.#files ??= orThrow<Files>(
      await download(signal, progress).catch(() => failure('no-python')),
    );
    progress();
    const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add('allow-scripts');
    const { port1: port, port2 } = new MessageChannel();
    frame.onload = (): void => frame.contentWindow?.postMessage(source, '*', [port2]);
    document.documentElement.append(frame);
    this.#running = { frame, port };
    if (await this.#ask({ files: this.#files }, signal, 120_000)) orThrow(failure('no-python'));
  }

  program(code: string, signal: AbortSignal): Program {
    return async (input, limits) => {
      await this.start(signal, () => {});
      const answer = await this.#ask({ code, input, ...limits }, signal, limits.ms + GRACE_MS);
      // The program can reach the worker's postMessage, so nothing that comes back is trusted.
      const how = (['crashed', 'timeout', 'endless-output'] as const).find(
        (name) => name === answer?.failure,
      );
      return {
        output: String(answer?.output),
        failure: how,
        error: String(answer?.error),
        line: Number(answer?.line) || 0,
      };
    };
  }

  #ask(request: { files: Files } | Trial, signal: AbortSignal, ms: number): Promise<Answer> {
    const running = this.#running;
    return new Promise((resolve, reject) => {
      const finish = (answer: Answer): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        if (answer?.fatal) {
          running?.frame.remove();
          this.#running = undefined;
        }
        if (signal.aborted) reject(signal.reason);
        else resolve(answer);
      };
      const giveUp = (): void => finish({ output: '', failure: 'timeout', fatal: true });
      const timer = setTimeout(giveUp, signal.aborted ? 0 : ms);
      signal.addEventListener('abort', giveUp);
      if (!running) return;
      running.port.onmessage = ({ data }: MessageEvent<Answer>): void => finish(data);
      running.port.postMessage(request);
    });
  }
}
