// Stopping a run to ask what comes next. Every answer is read off the engine's trace.

import { type Line, type Recording, type Step, searchOf } from '../../wasm/src/web.ts';
import { Replay } from './replay.ts';

/** A longer run gets this many questions, spread over it. */
const MOST_QUESTIONS = 20;

const RELAXATIONS: Line[] = [
  'improve',
  'lower',
  'keep',
  'discover',
  'seen',
  'push-front',
  'push-back',
];

export interface Question {
  kind: 'vertex' | 'edge' | 'end' | 'own';
  /** The step on show while it is asked, and the one that answers it. */
  from: number;
  to: number;
  step: Step;
}

/** A vertex or a cell, a new distance as typed, an end of the deque, or `keep`. */
export type Guess = number | string;

/** Why a vertex was not the one, or how it was. */
export type Remark = 'right' | 'tie' | 'wrong' | 'unreached' | 'finished' | 'behind' | 'larger';

export interface Marked {
  guess: Guess;
  /** A `Remark`, or one of the run's own. */
  remark: string;
}

/** For a run that is about choosing places. The place chosen is the `to` of the answering step. */
export interface OwnQuestions {
  /** Those from step `first` on that are answered before step `end`. */
  moments(replay: Replay, first: number, end: number): Pick<Question, 'from' | 'to'>[];
  /** Why a place was not the one. The replay stands at the answering step. */
  remark(replay: Replay, place: number): string;
}

/** All that the reader has done: where they began, which question they are at, and their marks. */
export interface Answers {
  first: number;
  at: number;
  marks: Marked[];
}

export const isRight = ({ remark }: Marked): boolean => remark === 'right' || remark === 'tie';

export const hasHeap = (recording: Recording): boolean => searchOf(recording).frontier === 'heap';

type Moment = Omit<Question, 'step'>;

function searchMoments(recording: Recording, replay: Replay, first: number, end: number): Moment[] {
  const isDeque = searchOf(recording).frontier === 'deque';
  const all: Moment[] = [];
  for (let to = first + 1, waiting = 0; to < end; to++) {
    const line = replay.reader.line(to);
    if (RELAXATIONS.includes(line)) {
      all.push({ kind: isDeque ? 'end' : 'edge', from: to - 1, to });
    } else if (line === 'pop') {
      // With a single vertex waiting there is nothing to ask. Long queues are not worth counting.
      if (waiting < MOST_QUESTIONS) {
        replay.seek(to - 1);
        waiting = replay.queue(2 * MOST_QUESTIONS).entries.filter(({ stale }) => !stale).length;
      }
      if (waiting > 1) all.push({ kind: 'vertex', from: to - 1, to });
    }
  }
  return all;
}

export class Prediction {
  readonly questions: Question[];
  /** The step on which it ends. */
  readonly last: number;
  readonly #replay: Replay;

  /** Asks from step `answers.first` on, or from the start of `range` if nothing is left there. */
  constructor(
    readonly recording: Recording,
    readonly answers: Answers,
    readonly range: [first: number, last: number] = [0, Number.POSITIVE_INFINITY],
    readonly own?: OwnQuestions,
  ) {
    this.#replay = new Replay(recording.trace);
    this.last = Math.max(Math.min(range[1], this.#replay.stepCount - 1), 0);
    const later = this.#questionsFrom(Math.max(answers.first, range[0]));
    this.questions = later.length > 0 ? later : this.#questionsFrom(range[0]);
  }

  #questionsFrom(first: number): Question[] {
    const replay = this.#replay;
    const { tiesUntil, coarseFrom } = replay.trace;
    const end = Math.min(this.last + 1, tiesUntil, coarseFrom < 0 ? Infinity : coarseFrom);
    const all =
      this.own?.moments(replay, first, end).map((moment): Moment => ({ kind: 'own', ...moment })) ??
      searchMoments(this.recording, replay, first, end);
    const count = Math.min(all.length, MOST_QUESTIONS);
    return Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]).map(
      (moment) => ({ ...moment, step: replay.reader.step(moment.to) }),
    );
  }

  /** Undefined once the run is over. */
  get question(): Question | undefined {
    return this.questions[this.answers.at];
  }

  get mark(): Marked | undefined {
    return this.answers.marks[this.answers.at];
  }

  /** More than a pop or two has gone by since the last answer. */
  get hasSkipped(): boolean {
    const before = this.questions[this.answers.at - 1];
    return before !== undefined && this.question?.kind !== 'own' && this.step - before.to > 2;
  }

  get number(): number {
    return this.answers.at + 1;
  }

  get score(): number {
    return this.answers.marks.filter(isRight).length;
  }

  /** The step that belongs on show. */
  get step(): number {
    const { question, mark } = this;
    return question ? question[mark ? 'to' : 'from'] : this.last;
  }

  next(): void {
    if (this.mark) this.answers.at++;
  }

  /** `isValue` tells whether a typed number is a given distance. */
  answer(guess: Guess, isValue: (typed: string, distance: bigint) => boolean): void {
    const { question } = this;
    if (!question || this.mark) return;
    const { kind, step } = question;
    const improves = step.kind === 'improve';
    let remark: string;
    if (typeof guess === 'number') {
      remark = kind === 'own' ? this.#onPlace(question, guess) : this.#onVertex(question, guess);
    } else if (guess === 'keep' || kind === 'end') {
      remark = guess === (improves ? step.line : 'keep') ? 'right' : 'wrong';
    } else {
      remark = improves && isValue(guess, step.value + step.weight) ? 'right' : 'wrong';
    }
    this.answers.marks.push({ guess, remark });
  }

  #onVertex({ from, to, step }: Question, vertex: number): Remark {
    if (vertex === step.from) return 'right';
    if (this.#replay.reader.tiesAt(to).includes(vertex)) return 'tie';
    this.#replay.seek(from);
    const state = this.#replay.state(vertex);
    if (state !== 'queued') return state === 'unseen' ? 'unreached' : 'finished';
    return hasHeap(this.recording) ? 'larger' : 'behind';
  }

  #onPlace({ to, step }: Question, place: number): string {
    if (place === step.to) return 'right';
    this.#replay.seek(to);
    return this.own?.remark(this.#replay, place) ?? 'wrong';
  }
}
