import type { Doc } from '../document/doc.ts';
import { loadMode } from '../modes/index.ts';
import type { run } from '../modes/run.ts';
import { type Failure, failure } from '../player/latest.ts';
import type { Runner } from '../player/session.ts';
import { SLOW_MS, type Task } from '../player/task.ts';
import { HANDSHAKE, type Jobs, type Reply } from './serve.ts';

export type Answer<T> = Awaited<T> | Failure;

interface Waiting {
  job: string;
  argument: unknown;
  task?: Task;
  settle(answer: unknown): void;
}

/**
 * The page's side of a worker, which starts when it is first needed. Requests queue up here, so that
 * ending the worker, the only way to stop a search, costs no request but the one under way.
 */
export class EngineClient<J extends Jobs> {
  #worker: Worker | null = null;
  #isReady = false;
  /** A worker that fails before any has started was blocked, and did not crash. */
  #hasStarted = false;
  #queue: Waiting[] = [];
  #running: { request: Waiting; since: number } | null = null;
  /** The last input that the worker got. It keeps it, since one may be many megabytes long. */
  #sent: string | undefined;

  /** `source` is a classic script: the one kind of worker that starts on any origin and on file://. */
  constructor(readonly source: string) {}

  ask<Name extends keyof J & string>(
    job: Name,
    argument: Parameters<J[Name]>[1],
    task?: Task,
  ): Promise<Answer<ReturnType<J[Name]>>> {
    return new Promise((settle) => {
      const request: Waiting = { job, argument, task, settle };
      if (task?.signal.aborted) return request.settle(failure('cancelled'));
      task?.signal.addEventListener('abort', () => this.#cancel(request));
      this.#queue.push(request);
      this.#next();
    });
  }

  /** Quick work is left to finish unheard, which costs less than a new worker. */
  #cancel(request: Waiting): void {
    request.settle(failure('cancelled'));
    this.#queue = this.#queue.filter((other) => other !== request);
    const running = this.#running;
    if (running?.request !== request) return;
    const grace = running.since + SLOW_MS - Date.now();
    setTimeout(() => running === this.#running && this.#stop('cancelled'), grace);
  }

  #next(): void {
    if (this.#running || this.#queue.length === 0) return;
    try {
      this.#worker ??= this.#start();
      if (this.#isReady) this.#send(this.#worker, this.#queue.shift() as Waiting);
    } catch {
      this.#crashed();
    }
  }

  #send(worker: Worker, request: Waiting): void {
    const { job, argument } = request;
    const input = (argument as Partial<Doc> | null)?.input;
    const sameInput = input !== undefined && input === this.#sent;
    this.#sent = input ?? this.#sent;
    this.#running = { request, since: Date.now() };
    const sent = sameInput ? { ...(argument as Doc), input: '' } : argument;
    worker.postMessage({ job, argument: sent, sameInput });
  }

  #start(): Worker {
    const worker = new Worker(
      URL.createObjectURL(new Blob([this.source], { type: 'text/javascript' })),
    );
    // A policy that forbids the worker or its WebAssembly shows only here, and later.
    worker.onerror = (): void => this.#crashed();
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.#worker) return;
      if (data === HANDSHAKE) {
        this.#isReady = this.#hasStarted = true;
        this.#next();
      } else if ('share' in data) this.#running?.request.task?.advance(data.share);
      else if ('value' in data) this.#answer(data.value);
      else if (data.error.code === 'engine-crashed') this.#crashed();
      else this.#answer(data);
    };
    return worker;
  }

  #answer(answer: unknown): void {
    (this.#running?.request ?? this.#queue.shift())?.settle(answer);
    this.#running = null;
    this.#next();
  }

  #crashed(): void {
    this.#stop(this.#hasStarted ? 'engine-crashed' : 'worker-blocked');
  }

  #stop(code: string): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isReady = false;
    this.#sent = undefined;
    this.#answer(failure(code));
  }
}

/** The job `run` leaves the input out of its answer, so it is put back here. It comes with its mode. */
export function runnerOn(engine: Pick<EngineClient<{ run: typeof run }>, 'ask'>): Runner {
  return async (doc, task) => {
    const answer = await engine.ask('run', doc, task);
    if ('error' in answer) return answer;
    await loadMode(answer.recording);
    return { ...answer, doc: { ...answer.doc, input: doc.input } };
  };
}
