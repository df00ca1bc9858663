// A result belongs to its input. All background work goes through here.

import type { Message } from '../../wasm/src/web.ts';
import { PathlightError } from '../../wasm/src/web.ts';
import { Task } from './task.ts';

export interface Failure {
  error: Message;
}

export const failure = (code: string, ...values: string[]): Failure => ({
  error: { code, line: 0, values },
});

export function isFailure(answer: unknown): answer is Failure {
  return typeof answer === 'object' && answer !== null && 'error' in answer;
}

/** For work of several stages, which the first failure ends. */
export function orThrow<T>(answer: T | Failure): T {
  if (isFailure(answer)) throw new PathlightError(answer.error);
  return answer;
}

const isSame = (a: unknown[] | undefined, b: unknown[]): boolean =>
  a?.length === b.length && a.every((part, at) => part === b[at]);

/** Makes the value for the inputs last asked for, and cancels the work on any others. */
export class Latest<Inputs extends unknown[], Value> {
  /** The work that is under way. */
  task: Task | null = null;
  /** The last value and what it was made from. Unless it is `current`, show it only as old. */
  made: { inputs: Inputs; value: Value } | undefined;
  #wanted: Inputs | undefined;
  #error: Message | null = null;
  #work: Promise<void> = Promise.resolve();

  /** `changed` is never called from within `want`, so a view may ask while it draws. */
  constructor(
    readonly make: (task: Task, ...inputs: Inputs) => Promise<Value | Failure>,
    readonly changed: () => void,
  ) {}

  get wanted(): Inputs | undefined {
    return this.#wanted;
  }

  get current(): Value | undefined {
    const isCurrent = this.#wanted && !this.task && !this.#error;
    return isCurrent ? this.made?.value : undefined;
  }

  /** It outlasts quick work on the next inputs, so that it does not flicker under typing. */
  get error(): Message | null {
    return this.task?.slow ? null : this.#error;
  }

  isMadeFrom(...inputs: Inputs): boolean {
    return isSame(this.made?.inputs, inputs);
  }

  want(...inputs: Inputs): void {
    if (isSame(this.#wanted, inputs)) return;
    if (this.isMadeFrom(...inputs)) this.drop();
    else this.start(...inputs);
    this.#wanted = inputs;
  }

  /** Works on these inputs even if it has before. */
  start(...inputs: Inputs): void {
    this.task?.cancel();
    const task = new Task(this.changed);
    [this.task, this.#wanted] = [task, inputs];
    this.#work = this.#finish(task, inputs);
  }

  /** After the work was cancelled, or the engine stopped. */
  again(): void {
    this.#error = null;
    if (this.#wanted) this.start(...this.#wanted);
    this.changed();
  }

  /** Wants nothing. */
  drop(): void {
    this.task?.cancel();
    [this.task, this.#wanted, this.#error] = [null, undefined, null];
  }

  /** For a button: the value for whatever is wanted by the time that there is one. */
  async settled(): Promise<Value | undefined> {
    while (this.task) await this.#work;
    return this.current;
  }

  async #finish(task: Task, inputs: Inputs): Promise<void> {
    const cancelled = new Promise<Failure>((resolve) =>
      task.signal.addEventListener('abort', () => resolve(failure('cancelled'))),
    );
    const made = Promise.resolve().then<Value | Failure>(() =>
      task.signal.aborted ? cancelled : this.make(task, ...inputs),
    );
    let answer: Value | Failure = failure('unexpected');
    try {
      answer = await task.during(Promise.race([cancelled, made]));
    } catch (error) {
      if (error instanceof PathlightError) answer = { error: error.detail };
      else console.error(error);
    }
    if (task !== this.task) return;
    this.task = null;
    if (isFailure(answer)) this.#error = answer.error;
    else [this.#error, this.made] = [null, { inputs, value: answer }];
    this.changed();
  }
}
