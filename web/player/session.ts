import type { Message, Recording } from '../../wasm/src/web.ts';
import type { Doc } from '../document/doc.ts';
import { History } from '../document/history.ts';
import { type Failure, Latest } from './latest.ts';
import type { Answers } from './prediction.ts';
import { Replay } from './replay.ts';
import type { Task } from './task.ts';

/** What the engine made of a document. */
export interface Outcome<R extends Recording = Recording> {
  /** The document again, now with a place for every vertex. */
  doc: Doc;
  recording: R;
  /** Why the run is not quite the one that was asked for. */
  notices: Message[];
  /** For a judge problem, what the judge prints. */
  output?: string;
  /** Its steps are the frames of a film, each of which settles many vertices. */
  isFilm?: boolean;
}

export interface Shown<R extends Recording = Recording> extends Outcome<R> {
  replay: Replay;
}

export type Runner = (doc: Doc, task?: Task) => Promise<Outcome | Failure>;

/** What undo brings back. */
export interface Moment {
  doc: Doc;
  step: number;
  /** Names the piece of work of which the document is a version. */
  work: string;
}

/** The work of an example or a link that nobody has changed. */
export const UNTOUCHED = '';

export const newWork = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Undo keeps only one input longer than this. */
const HEAVY_INPUT = 5_000_000;

/** Gives the next document, or null to leave things as they are. */
export type Edit<R extends Recording = Recording> = (doc: Doc, recording: R) => Doc | null;

/** A document, its one undo history, and the last run of it that succeeded. */
export class Session {
  shown: Shown | null = null;
  /** Goes up when the document is replaced rather than edited. */
  generation = 0;
  /** For one side of a comparison: the session whose document it shows. */
  owner: Session | undefined;
  /** How far the reader has come in predicting this document's run. */
  answers: Answers | null = null;
  readonly history: History<Moment>;
  readonly #runs: Latest<[Doc], Outcome>;
  readonly #listeners = new Set<() => void>();
  #outcome: Outcome | undefined;
  #edits: Promise<unknown> = Promise.resolve();
  /** Goes up when the text changes by any means but the picture. */
  #text = 0;
  #shownText = 0;
  #wantedStep: number | null;

  /** Nothing runs until `settled` or an edit asks for it. */
  constructor(run: Runner, doc: Doc, step = 0, work = UNTOUCHED) {
    this.#runs = new Latest(
      (task, wanted) => run(wanted, task),
      () => this.#update(),
    );
    this.history = new History({ doc, step, work });
    this.#wantedStep = step;
  }

  get doc(): Doc {
    return this.history.present.doc;
  }

  get work(): string {
    return this.history.present.work;
  }

  get step(): number {
    return this.#wantedStep ?? Math.max(this.shown?.replay.index ?? 0, 0);
  }

  get moment(): Moment {
    return { ...this.history.present, step: this.step };
  }

  /** The run that is under way. */
  get task(): Task | null {
    return this.#runs.task;
  }

  /** Why `doc` has no run. */
  get error(): Message | null {
    return this.#runs.error;
  }

  /** What is shown was made from an earlier document. */
  get isOld(): boolean {
    return this.shown !== null && this.shown.doc !== this.doc;
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The run of the present document, once all edits so far are in it. Null if it has none. */
  async settled(): Promise<Shown | null> {
    if (!this.#runs.wanted) this.#runs.want(this.doc);
    for (let edits: unknown; edits !== this.#edits || this.task; ) {
      edits = this.#edits;
      await Promise.all([edits, this.#runs.settled()]);
    }
    return this.isOld ? null : this.shown;
  }

  seek(step: number): void {
    if (this.#wantedStep !== null) this.#wantedStep = step;
    this.shown?.replay.seek(step);
    this.#update();
  }

  /** Replaces the document, as loading an example does. `outcome` spares a run that was made. */
  open(
    doc: Doc,
    { step = 0, work = newWork(), gesture, outcome }: Opening = {},
  ): Promise<Shown | null> {
    this.#push({ doc, step, work }, gesture);
    if (doc.input.length > HEAVY_INPUT)
      this.history.forget(
        ({ doc: { input } }) => input.length > HEAVY_INPUT && input !== doc.input,
      );
    if (outcome) {
      this.#runs.drop();
      this.#runs.made = { inputs: [doc], value: outcome };
    }
    this.generation++;
    return this.#jump();
  }

  /** Changes so much that the run starts afresh, though it is still the same work. */
  restart(fields: Partial<Doc>, step = 0): Promise<Shown | null> {
    return this.open({ ...this.doc, ...fields }, { step, work: this.work || newWork() });
  }

  /** Sets fields that need no knowledge of the run: typed text, or an option. */
  change(fields: Partial<Doc>, gesture?: unknown): Promise<Shown | null> {
    if (fields.input !== undefined) this.#text++;
    this.#revise({ ...this.doc, ...fields }, gesture);
    return this.settled();
  }

  /**
   * An edit on the picture. It waits for earlier ones, since it refers to what they made. It is
   * dropped if it would overwrite a faulty text, or was aimed at the picture of another text. With
   * `mustRun`, the engine's refusal takes the whole gesture back, and gives false.
   */
  edit<R extends Recording>(
    edit: Edit<R>,
    gesture?: unknown,
    { mustRun = false } = {},
  ): Promise<boolean> {
    const text = this.task?.slow ? this.#shownText : this.#text;
    const aimedAt = this.shown?.recording.kind;
    return this.#enqueue(async () => {
      const { shown } = this;
      if (!shown || this.isOld || text !== this.#text || aimedAt !== shown.recording.kind)
        return true;
      const next = edit(this.doc, shown.recording as R);
      if (!next) return true;
      this.#revise(next, gesture);
      await this.#runs.settled();
      if (!mustRun || !this.error || next !== this.doc) return true;
      this.#revert(gesture);
      return false;
    });
  }

  /** Takes back the edits of a gesture that has come to nothing. */
  revert(gesture: unknown): Promise<void> {
    return this.#enqueue(() => this.#revert(gesture));
  }

  #revert(gesture: unknown): void {
    this.history.revert(gesture);
    this.#run();
  }

  undo(): Promise<Shown | null> {
    if (!this.history.canUndo && this.task?.slow) this.task.cancel();
    return this.history.canUndo ? this.#travel('undo') : this.settled();
  }

  redo(): Promise<Shown | null> {
    return this.history.canRedo ? this.#travel('redo') : this.settled();
  }

  /** Runs the document again, after it was cancelled or the engine stopped. */
  again(): void {
    this.#runs.again();
  }

  #travel(way: 'undo' | 'redo'): Promise<Shown | null> {
    const left = this.moment;
    this.history.present = left;
    this.history[way]();
    // A first edit gives an example its name as a work, and is no other picture for that.
    const isOther = left.work !== this.work && left.work !== UNTOUCHED && this.work !== UNTOUCHED;
    if (isOther) this.generation++;
    return this.#jump();
  }

  #jump(): Promise<Shown | null> {
    this.#text++;
    this.#wantedStep = this.history.present.step;
    this.#run();
    return this.settled();
  }

  #push(moment: Moment, gesture: unknown): void {
    this.history.present = this.moment;
    this.history.push(moment, gesture);
  }

  #revise(doc: Doc, gesture: unknown): void {
    this.#push({ doc, step: this.step, work: this.work || newWork() }, gesture);
    this.#run();
  }

  #enqueue<T>(action: () => T | Promise<T>): Promise<T> {
    const done = this.#edits.then(async () => {
      while (this.task) await this.#runs.settled();
      return action();
    });
    // One failed edit must not block those after it; its caller still sees the failure.
    this.#edits = done.catch(() => {});
    return done;
  }

  #run(): void {
    const { made } = this.#runs;
    this.answers = null;
    // An outcome's own document needs no second run.
    this.#runs.want(made?.value.doc === this.doc ? made.inputs[0] : this.doc);
    this.#update();
  }

  #update(): void {
    const outcome = this.#runs.current;
    if (outcome) this.#show(outcome);
    for (const listener of this.#listeners) listener();
  }

  #show(outcome: Outcome): void {
    if (outcome !== this.#outcome) {
      // An edit keeps the step, so that a class sees what it changed. The end stays the end.
      const before = this.shown?.replay;
      this.#wantedStep ??= before?.atEnd && before.index > 0 ? Number.POSITIVE_INFINITY : this.step;
      this.#outcome = outcome;
      this.shown = { ...outcome, replay: new Replay(outcome.recording.trace) };
    }
    if (this.#wantedStep !== null) this.shown?.replay.seek(this.#wantedStep);
    this.#wantedStep = null;
    this.#shownText = this.#text;
    this.history.present = { ...this.history.present, doc: outcome.doc };
  }
}

export interface Opening {
  step?: number;
  work?: string;
  gesture?: unknown;
  outcome?: Outcome;
}
