import type { Message } from '../../wasm/src/messages/index.ts';
import type { Doc } from '../document/doc.ts';
import type { Runner } from '../player/session.ts';
import type { Task } from '../player/task.ts';
import type { run } from './run.ts';
import { HANDSHAKE, type Jobs, type Reply } from './serve.ts';

export type Answer<T> = Awaited<T> | { error: Message };

interface Waiting {
  job: string;
  argument: unknown;
  task?: Task;
  settle(answer: unknown): void;
}

const failed = (code: string): { error: Message } => ({ error: { code, line: 0, values: [] } });

/**
 * The page's side of a worker, which starts when it is first needed. Requests queue up here, so that
 * ending the worker, the only way to stop a search, costs no request but the one under way.
 */
export class EngineClient<J extends Jobs> {
  #worker: Worker | null = null;
  #started = false;
  /** The first is under way. */
  readonly #queue: Waiting[] = [];
  /** The last input that the worker got. It keeps it, since one may be 200 MB long. */
  #sent: string | undefined;

  /** `source` is a classic script: the one kind of worker that starts on any origin and on file://. */
  constructor(readonly source: string) {}

  ask<Name extends keyof J & string>(
    job: Name,
    argument: Parameters<J[Name]>[1],
    task?: Task,
  ): Promise<Answer<ReturnType<J[Name]>>> {
    return new Promise((settle) => {
      const waiting: Waiting = { job, argument, task, settle };
      task?.signal.addEventListener('abort', () => {
        const at = this.#queue.indexOf(waiting);
        if (at === 0) this.#stop('cancelled');
        else if (at > 0) this.#queue.splice(at, 1)[0].settle(failed('cancelled'));
      });
      if (task?.signal.aborted) waiting.settle(failed('cancelled'));
      else if (this.#queue.push(waiting) === 1) this.#send();
    });
  }

  #send(): void {
    const { job, argument } = this.#queue[0];
    const input = (argument as Partial<Doc> | null)?.input;
    const sameInput = input !== undefined && input === this.#sent;
    this.#sent = input ?? this.#sent;
    try {
      this.#worker ??= this.#start();
      const sent = sameInput ? { ...(argument as Doc), input: '' } : argument;
      this.#worker.postMessage({ job, argument: sent, sameInput });
    } catch {
      this.#crashed();
    }
  }

  #start(): Worker {
    const worker = new Worker(
      URL.createObjectURL(new Blob([this.source], { type: 'text/javascript' })),
    );
    // A policy that forbids the worker or its WebAssembly shows only here, and later.
    worker.onerror = (): void => this.#crashed();
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.#worker) return;
      if (data === HANDSHAKE) this.#started = true;
      else if ('share' in data) this.#queue[0]?.task?.advance(data.share);
      else if ('value' in data) this.#answer(data.value);
      else if (data.error.code === 'engine-crashed') this.#crashed();
      else this.#answer(data);
    };
    return worker;
  }

  #answer(answer: unknown): void {
    this.#queue.shift()?.settle(answer);
    if (this.#queue.length > 0) this.#send();
  }

  #crashed(): void {
    this.#stop(this.#started ? 'engine-crashed' : 'worker-blocked');
  }

  #stop(code: string): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#sent = undefined;
    this.#answer(failed(code));
  }
}

/** The job `run` leaves the input out of its answer, so it is put back here. */
export function runnerOn(engine: Pick<EngineClient<{ run: typeof run }>, 'ask'>): Runner {
  return async (doc, task) => {
    const answer = await engine.ask('run', doc, task);
    return 'error' in answer ? answer : { ...answer, doc: { ...answer.doc, input: doc.input } };
  };
}
