// Stopping a run to ask what comes next. Every answer is read off the engine's trace.

import type { Recording } from '../../wasm/src/recording.ts';
import type { Line, Step } from '../../wasm/src/trace.ts';
import { Replay } from './replay.ts';

/** A longer run gets this many questions, spread over it. */
const MOST_QUESTIONS = 20;

const RELAXATIONS: Line[] = ['improve', 'keep', 'discover', 'seen', 'push-front', 'push-back'];

export interface Question {
  kind: 'vertex' | 'edge' | 'end' | 'fish';
  /** The step on show while it is asked, and the one that answers it. */
  from: number;
  to: number;
  step: Step;
}

/** A vertex or a cell, a new distance as typed, an end of the deque, or `keep`. */
export type Guess = number | string;

/** Why a vertex or a fish was not the one, or how it was. */
export const REMARKS = [
  'right',
  'tie',
  'wrong',
  'unreached',
  'finished',
  'behind',
  'larger',
  'inedible',
  'farther',
  'loses-tie',
] as const;
export type Remark = (typeof REMARKS)[number];

export interface Marked {
  guess: Guess;
  remark: Remark;
}

/** All that the reader has done: where they began, which question they are at, and their marks. */
export interface Answers {
  first: number;
  at: number;
  marks: Marked[];
}

export const isRight = ({ remark }: Marked): boolean => remark === 'right' || remark === 'tie';

export const hasHeap = (recording: Recording): boolean =>
  'algorithm' in recording && ['dijkstra', 'a-star'].includes(recording.algorithm);

function questionsIn(
  recording: Recording,
  replay: Replay,
  first: number,
  last: number,
): Question[] {
  const { reader, trace } = replay;
  const isDeque = 'algorithm' in recording && recording.algorithm === 'zero-one-bfs';
  const end = Math.min(
    last + 1,
    trace.tiesUntil,
    trace.coarseFrom < 0 ? Infinity : trace.coarseFrom,
  );
  const all: Omit<Question, 'step'>[] = [];
  for (let to = first + 1, start = first, waiting = 0; to < end; to++) {
    const line = reader.line(to);
    if (recording.kind === 'shark') {
      if (line === 'start') start = to;
      if (line.startsWith('choose-')) all.push({ kind: 'fish', from: start, to });
    } else if (RELAXATIONS.includes(line)) {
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
  const count = Math.min(all.length, MOST_QUESTIONS);
  return Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]).map(
    (question) => ({ ...question, step: reader.step(question.to) }),
  );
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
  ) {
    this.#replay = new Replay(recording.trace);
    this.last = Math.max(Math.min(range[1], this.#replay.stepCount - 1), 0);
    const from = (first: number): Question[] =>
      questionsIn(recording, this.#replay, first, this.last);
    const later = from(Math.max(answers.first, range[0]));
    this.questions = later.length > 0 ? later : from(range[0]);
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
    return before !== undefined && this.question?.kind !== 'fish' && this.step - before.to > 2;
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
    let remark: Remark;
    if (typeof guess === 'number') {
      remark = kind === 'fish' ? this.#onFish(question, guess) : this.#onVertex(question, guess);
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

  #onFish({ to, step }: Question, cell: number): Remark {
    if (cell === step.to) return 'right';
    this.#replay.seek(to);
    if (this.#replay.state(cell) === 'candidate') return 'loses-tie';
    return this.#replay.small('prey', cell) === 1 ? 'farther' : 'inedible';
  }
}
