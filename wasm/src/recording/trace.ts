/** A recorded run as the engine wrote it. The byte layout is that of engine/trace/trace.hpp. */
export interface Trace {
  steps: ArrayBuffer;
  changes: ArrayBuffer;
  entries: ArrayBuffer;
  /** Pairs of 32-bit numbers: a pop's step, and another vertex that could have come out there. */
  ties: ArrayBuffer;
  /** Ties are listed for the steps before this one. */
  tiesUntil: number;
  /** The engine's names for the numbers in the records. */
  lines: { name: Line; kind: Kind }[];
  tables: { name: Table; size: number; blank: bigint }[];
  /** From this step on only rounds and outcomes were kept; -1 when every step was. */
  coarseFrom: number;
  /** The trace ends before the run does. */
  cut: boolean;
}

export type Kind = 'start' | 'pop' | 'stale' | 'improve' | 'keep' | 'refuse' | 'phase' | 'outcome';

export type Line =
  | 'start'
  | 'pop'
  | 'stale'
  | 'discover'
  | 'seen'
  | 'improve'
  | 'keep'
  | 'push-front'
  | 'push-back'
  | 'pass'
  | 'unreached'
  | 'early-exit'
  | 'extra-pass'
  | 'cycle'
  | 'spread'
  | 'pivot'
  | 'done'
  // A space or a problem names its own, such as `wall`.
  | (string & {});

/** A problem may add tables of its own. */
export type Table = 'distance' | 'parent' | 'previous' | 'state' | 'queue' | (string & {});

export interface Counts {
  pops: number;
  relaxations: number;
  improvements: number;
}

/** Vertices and edges are indices, and -1 is none. The counts include this step. */
export interface Step extends Counts {
  line: Line;
  kind: Kind;
  startsRound: boolean;
  from: number;
  to: number;
  edge: number;
  via: number;
  value: bigint;
  weight: bigint;
  before: bigint;
}

export interface Change {
  /** An index into `Trace.tables`. */
  table: number;
  index: number;
  before: bigint;
  after: bigint;
}

/** Something that was pushed. `slot` is its index in the queue table. */
export interface Entry {
  slot: number;
  vertex: number;
  key: bigint;
}

/** Reads records on demand, so that a long trace never becomes objects. */
export class TraceReader {
  readonly stepCount: number;
  readonly entryCount: number;
  readonly #steps: Int32Array;
  readonly #stepValues: BigInt64Array;
  readonly #changes: Int32Array;
  readonly #changeValues: BigInt64Array;
  readonly #entries: Int32Array;
  readonly #entryKeys: BigInt64Array;

  constructor(readonly trace: Trace) {
    this.#steps = new Int32Array(trace.steps);
    this.#stepValues = new BigInt64Array(trace.steps);
    this.#changes = new Int32Array(trace.changes);
    this.#changeValues = new BigInt64Array(trace.changes);
    this.#entries = new Int32Array(trace.entries);
    this.#entryKeys = new BigInt64Array(trace.entries);
    this.stepCount = this.#steps.length / 16;
    this.entryCount = this.#entries.length / 4;
  }

  step(index: number): Step {
    const [line, startsRound, from, to, edge, via, , pops, relaxations, improvements] =
      this.#steps.subarray(index * 16);
    const [value, weight, before] = this.#stepValues.subarray(index * 8 + 5);
    const { name, kind } = this.trace.lines[line];
    return {
      line: name,
      kind,
      startsRound: startsRound === 1,
      from,
      to,
      edge,
      via,
      pops,
      relaxations,
      improvements,
      value,
      weight,
      before,
    };
  }

  line(index: number): Line {
    return this.trace.lines[this.#steps[index * 16]].name;
  }

  startsRound(index: number): boolean {
    return this.#steps[index * 16 + 1] === 1;
  }

  /** The other vertices that had the least key when this step popped one. */
  tiesAt(index: number): number[] {
    const ties = new Int32Array(this.trace.ties);
    return Array.from(ties.filter((_, at) => at % 2 === 1 && ties[at - 1] === index));
  }

  /** How many changes the steps up to and including `index` make. */
  changesEnd(index: number): number {
    return index < 0 ? 0 : this.#steps[index * 16 + 6];
  }

  change(at: number): Change {
    return {
      table: this.#changes[at * 6],
      index: this.#changes[at * 6 + 1],
      before: this.#changeValues[at * 3 + 1],
      after: this.#changeValues[at * 3 + 2],
    };
  }

  /** Takes `tables` from having `from` changes applied to having `to`, in either direction. */
  replay(tables: BigInt64Array[], from: number, to: number): void {
    const [places, values] = [this.#changes, this.#changeValues];
    for (let at = from; at < to; at++)
      tables[places[at * 6]][places[at * 6 + 1]] = values[at * 3 + 2];
    for (let at = from - 1; at >= to; at--)
      tables[places[at * 6]][places[at * 6 + 1]] = values[at * 3 + 1];
  }

  /** Entries are in queue order, front first. */
  entry(at: number): Entry {
    return {
      slot: this.#entries[at * 4],
      vertex: this.#entries[at * 4 + 1],
      key: this.#entryKeys[at * 2 + 1],
    };
  }
}
