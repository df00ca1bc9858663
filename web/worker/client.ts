import type { Message } from '../../wasm/src/messages/index.ts';
import type { Jobs, Reply } from './serve.ts';

export type Answer<T> = Awaited<T> | { error: Message };

/** The page's side of a worker, which starts when it is first needed. */
export class EngineClient<J extends Jobs> {
  #worker: Worker | null = null;
  #started = false;
  #lastId = 0;
  readonly #waiting = new Map<number, (reply: Reply) => void>();

  /** `source` is a classic script: the one kind of worker that starts on any origin and on file://. */
  constructor(readonly source: string) {}

  ask<Name extends keyof J & string>(
    job: Name,
    argument: Parameters<J[Name]>[1],
  ): Promise<Answer<ReturnType<J[Name]>>> {
    return new Promise((resolve) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, (reply) =>
        resolve(
          'error' in reply ? { error: reply.error } : (reply.value as Answer<ReturnType<J[Name]>>),
        ),
      );
      try {
        this.#worker ??= this.#start();
        this.#worker.postMessage({ id, job, argument });
      } catch {
        this.#stop('worker-blocked');
      }
    });
  }

  #start(): Worker {
    const worker = new Worker(
      URL.createObjectURL(new Blob([this.source], { type: 'text/javascript' })),
    );
    this.#started = false;
    // A policy that forbids the worker or its WebAssembly shows only here, and later.
    worker.onerror = (): void => this.#stop(this.#started ? 'engine-crashed' : 'worker-blocked');
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ('error' in data && data.error.code === 'engine-crashed') {
        this.#stop(this.#started ? 'engine-crashed' : 'worker-blocked');
        return;
      }
      this.#started = true;
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
    };
    return worker;
  }

  /** Fails all that waits. The next request starts a new worker. */
  #stop(code: string): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const [id, settle] of this.#waiting) settle({ id, error: { code, line: 0, values: [] } });
    this.#waiting.clear();
  }
}
