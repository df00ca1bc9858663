import type { Message } from '../../wasm/src/messages/index.ts';
import type { Recording } from '../../wasm/src/recording.ts';
import type { Doc } from '../document/doc.ts';
import { History } from '../document/history.ts';
import { Replay } from './replay.ts';
import { Task } from './task.ts';

/** What the engine made of a document. */
export interface Outcome<R extends Recording = Recording> {
  /** The document again, now with a place for every vertex. */
  doc: Doc;
  recording: R;
  /** Why the run is not quite the one that was asked for. */
  notices: Message[];
  /** For a judge problem, what the judge prints. */
  output?: string;
}

export interface Shown<R extends Recording = Recording> extends Outcome<R> {
  replay: Replay;
}

export type Runner = (doc: Doc, task?: Task) => Promise<Outcome | { error: Message }>;

/** Undo keeps only one input longer than this. */
const HEAVY_INPUT = 5_000_000;

/** Gives the next document, or null to leave things as they are. */
export type Edit<R extends Recording = Recording> = (doc: Doc, recording: R) => Doc | null;

/** A document, its undo history, and the last run of it that succeeded. */
export class Session {
  shown: Shown | null = null;
  /** What is wrong with `doc`; `shown` is then an older run. */
  error: Message | null = null;
  /** Goes up when the document is replaced rather than edited. */
  generation = 0;
  /** The run that is under way. */
  task: Task | null = null;
  /** For one side of a comparison: the session whose document it shows. */
  owner: Session | undefined;
  readonly history: History<Doc>;
  readonly #run: Runner;
  readonly #listeners = new Set<() => void>();
  #work: Promise<void> = Promise.resolve();
  #ran: Doc | null = null;
  #wantedStep: number | null;

  /** Nothing runs until `settled` or an edit asks for it. */
  constructor(run: Runner, doc: Doc, step = 0) {
    this.#run = run;
    this.history = new History(doc);
    this.#wantedStep = step;
  }

  get doc(): Doc {
    return this.history.present;
  }

  get step(): number {
    return this.#wantedStep ?? Math.max(this.shown?.replay.index ?? 0, 0);
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once the present document has been run. */
  settled(): Promise<void> {
    return this.#enqueue(() => {});
  }

  seek(step: number): void {
    if (this.#wantedStep !== null) this.#wantedStep = step;
    this.shown?.replay.seek(step);
    this.#notify();
  }

  /** Replaces the document, as loading an example does. It can be undone. */
  open(doc: Doc, step = 0): Promise<void> {
    this.#wantedStep = step;
    this.generation++;
    this.history.push(doc);
    if (doc.input.length > HEAVY_INPUT)
      this.history.forget(({ input }) => input.length > HEAVY_INPUT && input !== doc.input);
    return this.#rerun();
  }

  /** Runs the document again, after it was cancelled or the engine stopped. */
  retry(): Promise<void> {
    this.#ran = null;
    this.error = null;
    return this.#rerun();
  }

  /** Nobody should wait for a long run of a document that is gone. */
  #rerun(): Promise<void> {
    if (this.task?.slow && this.shown) this.task.cancel();
    return this.settled();
  }

  /** Sets fields that need no knowledge of the run: typed text, or an option. */
  change(fields: Partial<Doc>, gesture?: unknown): Promise<void> {
    this.history.push({ ...this.doc, ...fields }, gesture);
    this.#notify();
    return this.#rerun();
  }

  /**
   * An edit on the picture. It waits for earlier ones, since it refers to what they made, and is
   * dropped while the text has an error, since it would overwrite that text.
   */
  edit<R extends Recording>(edit: Edit<R>, gesture?: unknown): Promise<void> {
    return this.#enqueue(() => {
      if (this.error || !this.shown) return;
      const next = edit(this.doc, this.shown.recording as R);
      if (next) this.history.push(next, gesture);
    });
  }

  undo(): Promise<void> {
    return this.#enqueue(() => this.history.undo());
  }

  redo(): Promise<void> {
    return this.#enqueue(() => this.history.redo());
  }

  #enqueue(action: () => void): Promise<void> {
    const work = this.#work.then(async () => {
      await this.#catchUp();
      action();
      await this.#catchUp();
    });
    // One failed edit must not block those after it; its caller still sees the failure.
    this.#work = work.catch(() => {});
    return work;
  }

  async #catchUp(): Promise<void> {
    while (this.#ran !== this.doc) {
      const { doc } = this;
      this.task = new Task(() => this.#notify());
      const outcome = await this.task.during(this.#run(doc, this.task));
      this.task = null;
      if (doc !== this.doc) continue;
      this.error = 'error' in outcome ? outcome.error : null;
      if (!('error' in outcome)) this.#show(outcome);
      this.#ran = this.doc;
      this.#notify();
    }
  }

  #show(outcome: Outcome): void {
    const replay = new Replay(outcome.recording.trace);
    // An edit keeps the step, so that a class sees what it changed. The end stays the end.
    const before = this.shown?.replay;
    const wasAtEnd = before?.atEnd && before.index > 0;
    replay.seek(this.#wantedStep ?? (wasAtEnd ? replay.stepCount : this.step));
    this.#wantedStep = null;
    this.history.present = outcome.doc;
    this.shown = { ...outcome, replay };
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
