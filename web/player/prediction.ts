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
export type Remark =
  | 'right'
  | 'tie'
  | 'wrong'
  | 'unreached'
  | 'finished'
  | 'behind'
  | 'larger'
  | 'inedible'
  | 'farther'
  | 'loses-tie';

export interface Marked {
  guess: Guess;
  remark: Remark;
}

export const isRight = ({ remark }: Marked): boolean => remark === 'right' || remark === 'tie';

export const hasHeap = (recording: Recording): boolean =>
  'algorithm' in recording && ['dijkstra', 'a-star'].includes(recording.algorithm);

function questionsIn(recording: Recording, replay: Replay, first: number): Question[] {
  const { reader, trace } = replay;
  const isDeque = 'algorithm' in recording && recording.algorithm === 'zero-one-bfs';
  const end = Math.min(
    reader.stepCount,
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
  /** One for each question that has been answered. */
  readonly marks: Marked[] = [];
  #at = 0;
  readonly #replay: Replay;

  /** Asks from step `first` on, or from the start if nothing is left there. */
  constructor(
    readonly recording: Recording,
    first: number,
  ) {
    this.#replay = new Replay(recording.trace);
    const later = questionsIn(recording, this.#replay, first);
    this.questions = later.length > 0 ? later : questionsIn(recording, this.#replay, 0);
  }

  /** Undefined once the run is over. */
  get question(): Question | undefined {
    return this.questions[this.#at];
  }

  get mark(): Marked | undefined {
    return this.marks[this.#at];
  }

  /** More than a pop or two has gone by since the last answer. */
  get hasSkipped(): boolean {
    const before = this.questions[this.#at - 1];
    return before !== undefined && this.question?.kind !== 'fish' && this.step - before.to > 2;
  }

  get number(): number {
    return this.#at + 1;
  }

  get score(): number {
    return this.marks.filter(isRight).length;
  }

  /** The step that belongs on show. */
  get step(): number {
    const { question, mark } = this;
    return question ? question[mark ? 'to' : 'from'] : Math.max(this.#replay.stepCount - 1, 0);
  }

  next(): void {
    if (this.mark) this.#at++;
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
    this.marks.push({ guess, remark });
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
