// A worker for the student's code, in a frame that has no origin, no network and no storage.

import { FAILURES, type Ran } from '../../wasm/src/web.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** The worker inherits this policy. The frame only passes messages on. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports: [port] }) => {
  const worker = new Worker('data:text/javascript,' + encodeURIComponent(data), { type: 'module' });
  port.onmessage = (event) => event.data ? worker.postMessage(event.data) : worker.terminate();
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = (event) => port.postMessage({ failure: 'crashed', error: event.message, isFatal: true });
};
</script>`;

const START_MS = 120_000;

type Answer = Record<string, unknown>;

/** A program can reach its worker's `postMessage`, so nothing that comes back is trusted. */
export function ranIn({ output, failure, error, line, notes, seconds }: Answer): Ran {
  return {
    ...{ output: String(output ?? ''), error: String(error ?? ''), notes: String(notes ?? '') },
    ...{ line: Number(line) || 0, seconds: Number(seconds) || 0 },
    failure: FAILURES.find((name) => name === failure),
  };
}

/** It starts when it is first asked, and again after a program has had to be ended. */
export class Sandbox {
  #running: { frame: HTMLIFrameElement; port: MessagePort } | undefined;

  /** `source` must call `serve`, whose `start` gets `setup`. */
  constructor(
    readonly source: string,
    readonly setup: unknown = null,
  ) {}

  /** Throws if the worker cannot start. */
  async start(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.#running) return;
    const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add('allow-scripts');
    const { port1: port, port2 } = new MessageChannel();
    frame.onload = (): void => frame.contentWindow?.postMessage(this.source, '*', [port2]);
    document.documentElement.append(frame);
    this.#running = { frame, port };
    const { isFatal, error } = await this.#send({ setup: this.setup }, signal, START_MS);
    if (isFatal) throw new Error(String(error));
  }

  /** After `ms` the worker is ended, and the answer is a timeout. */
  async ask(request: object, signal: AbortSignal, ms: number): Promise<Answer> {
    await this.start(signal);
    return this.#send(request, signal, ms);
  }

  close(): void {
    this.#running?.port.postMessage(null);
    this.#running?.frame.remove();
    this.#running = undefined;
  }

  #send(request: object, signal: AbortSignal, ms: number): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const finish = (answer: Answer): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        if (answer.isFatal) this.close();
        if (signal.aborted) reject(signal.reason);
        else resolve(answer);
      };
      const giveUp = (): void => finish({ failure: 'timeout', isFatal: true });
      const timer = setTimeout(giveUp, signal.aborted ? 0 : ms);
      signal.addEventListener('abort', giveUp);
      if (!this.#running) return;
      this.#running.port.onmessage = ({ data }): void => finish({ ...data });
      this.#running.port.postMessage(request);
    });
  }
}
