import type { Route } from '../../wasm/src/web.ts';
import {
  type Entry,
  isFiniteDistance,
  type Line,
  type Step,
  type Table,
  type Trace,
  TraceReader,
} from '../../wasm/src/web.ts';

/** The values of the state table, in the engine's order. */
const STATES = ['unseen', 'queued', 'settled', 'candidate'] as const;
export type State = (typeof STATES)[number];

const ABSENT = 0n;
const STALE = 2n;

/** Stands in for the current step of a trace that has none. */
const NO_STEP: Step = {
  line: 'start',
  kind: 'start',
  startsRound: false,
  from: -1,
  to: -1,
  edge: -1,
  via: -1,
  pops: 0,
  relaxations: 0,
  improvements: 0,
  value: 0n,
  weight: 0n,
  before: 0n,
};

export interface Waiting extends Entry {
  stale: boolean;
}

/** A trace's tables at one step: the changes of steps 0 to `index` are applied. */
export class Replay {
  readonly reader: TraceReader;
  /** The steps that begin a round. */
  readonly rounds: number[] = [];
  index = -1;
  step: Step & { isPreview?: boolean } = NO_STEP;
  readonly #tables: BigInt64Array[];
  readonly #numbers: Map<Table, number>;

  constructor(readonly trace: Trace) {
    this.reader = new TraceReader(trace);
    this.#tables = trace.tables.map(({ size, blank }) => new BigInt64Array(size).fill(blank));
    this.#numbers = new Map(trace.tables.map(({ name }, number) => [name, number]));
    for (let i = 0; i < this.stepCount; i++) if (this.reader.startsRound(i)) this.rounds.push(i);
    this.seek(0);
  }

  get stepCount(): number {
    return this.reader.stepCount;
  }

  get atEnd(): boolean {
    return this.index >= this.stepCount - 1;
  }

  seek(wanted: number): void {
    const index = Math.min(Math.max(Math.trunc(wanted) || 0, 0), this.stepCount - 1);
    if (index === this.index) return;
    const { reader } = this;
    reader.replay(this.#tables, reader.changesEnd(this.index), reader.changesEnd(index));
    this.index = index;
    this.step = reader.step(index);
  }

  /** Lights up a coming step without telling how it turns out; null goes back to the step itself. */
  preview(coming: Step | null): void {
    if (coming) this.step = { ...coming, kind: 'keep', line: 'keep', isPreview: true };
    else if (this.step.isPreview) this.step = this.reader.step(this.index);
  }

  /** The step that begins the next or the previous round, or else the trace's end that way. */
  roundStep(direction: 1 | -1): number {
    return direction > 0
      ? (this.rounds.find((step) => step > this.index) ?? this.stepCount - 1)
      : (this.rounds.filter((step) => step < this.index).at(-1) ?? 0);
  }

  /** Every step of one line, in the whole trace. */
  stepsOf(line: Line): number[] {
    const found: number[] = [];
    for (let i = 0; i < this.stepCount; i++) if (this.reader.line(i) === line) found.push(i);
    return found;
  }

  get(table: Table, index: number): bigint {
    const number = this.#numbers.get(table) ?? -1;
    return this.#tables[number]?.[index] ?? this.trace.tables[number]?.blank ?? 0n;
  }

  /** For the tables that hold indices and small counts. */
  small(table: Table, index: number): number {
    return Number(this.get(table, index));
  }

  state(vertex: number): State {
    return STATES[this.small('state', vertex)];
  }

  /** How many of the vertices from `first` up to `end` have been reached. */
  countSeen(first: number, end: number): number {
    const states = this.#tables[this.#numbers.get('state') ?? -1].subarray(first, end);
    // A million BigInts would cost a frame, and a state fits the low half of its entry.
    const halves = new Int32Array(states.buffer, states.byteOffset, 2 * states.length);
    return halves.reduce((count, half) => (half ? count + 1 : count), 0);
  }

  /** The first `most` entries, front first, and how many there are in all. */
  queue(most: number): { entries: Waiting[]; total: number } {
    const entries: Waiting[] = [];
    const slots = this.#tables[this.#numbers.get('queue') ?? -1] ?? new BigInt64Array();
    let total = 0;
    for (const slot of slots) if (slot !== ABSENT) total++;
    for (let at = 0; entries.length < Math.min(most, total); at++) {
      const entry = this.reader.entry(at);
      if (slots[entry.slot] !== ABSENT)
        entries.push({ ...entry, stale: slots[entry.slot] === STALE });
    }
    return { entries, total };
  }

  /** The values that a distance has had so far, since it was last blank. */
  history(index: number): bigint[] {
    const table = this.#numbers.get('distance') ?? -1;
    const { blank } = this.trace.tables[table];
    let values = [blank];
    for (let at = 0, end = this.reader.changesEnd(this.index); at < end; at++) {
      const change = this.reader.change(at);
      if (change.table !== table || change.index !== index) continue;
      if (change.after === blank) values = [];
      values.push(change.after);
    }
    return values;
  }

  /**
   * The way that the parents give so far. `row` is where the source's row starts in a matrix. Null
   * where there is none, or where the parents run round a negative cycle.
   */
  wayTo(vertex: number, row = 0): Route | null {
    if (!isFiniteDistance(this.get('distance', row + vertex))) return null;
    const vertices = new Set([vertex]);
    const edges: number[] = [];
    for (let at = vertex; this.small('previous', row + at) >= 0; ) {
      edges.push(this.small('parent', row + at));
      at = this.small('previous', row + at);
      if (vertices.has(at)) return null;
      vertices.add(at);
    }
    return { vertices: [...vertices].reverse(), edges: edges.reverse() };
  }
}
