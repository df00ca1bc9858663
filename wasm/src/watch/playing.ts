// Turns a stored run into a recording, which the picture of the right run can show.

import { INFINITY } from '../recording/distance.ts';
import type { Recording } from '../recording/recording.ts';
import { type Step, TraceReader } from '../recording/trace.ts';
import { TraceWriter } from '../recording/trace-writer.ts';
import { type Act, type OwnRun, refusal, VERBS } from './own-run.ts';
import { placesIn } from './places.ts';

/** These tables say how far a search has come. */
const OF_SEARCH = ['distance', 'parent', 'previous', 'state', 'queue'];
/** These say what lies where in a tale. A picture of its own has no other tables but for that. */
const SCENERY = ['now', 'face', 'mark'];
/** The values of the tables `state` and `queue`. */
const [QUEUED, SETTLED, WAITING] = [1, 2, 1];

class Player {
  readonly writer: TraceWriter;
  readonly #right: TraceReader;
  /** The steps of the right run that start a search. */
  readonly #starts: number[] = [];
  readonly #puts: { vertex: number; key: bigint; turn: number }[] = [];
  readonly #counts: number[];
  /** The right run's steps that try a move, by its ends. */
  readonly #tried = new Map<string, Step>();
  #edges: number;
  #sceneryAt = 0;

  constructor(
    readonly right: Recording,
    readonly run: OwnRun,
  ) {
    this.writer = new TraceWriter(right.trace.tables);
    this.#right = new TraceReader(right.trace);
    this.#counts = placesIn(right).map(({ count }) => count);
    this.#edges = right.kind === 'graph' ? right.shape.from.length : 0;
    for (let at = 0; at < this.#right.stepCount; at++) {
      const step = this.#right.step(at);
      const { kind, edge, from, to } = step;
      if (edge >= 0) this.#tried.set(`${from}>${to}`, step);
      if (kind === 'start') this.#starts.push(at);
      this.#edges = Math.max(this.#edges, edge + 1);
    }
  }

  /** A link can hold any number. */
  #state(state = -1, least = -1): number {
    if (state >= least && state < this.#counts[Number(this.writer.get('now', 0))]) return state;
    throw refusal();
  }

  #search(number: number): void {
    const { writer } = this;
    for (const table of ['distance', 'parent', 'previous', 'state', 'queue']) writer.clear(table);
    const end = this.#right.changesEnd(this.#starts[number] ?? -1);
    const isBack = end < this.#sceneryAt;
    while (this.#sceneryAt !== end) {
      const change = this.#right.change(isBack ? --this.#sceneryAt : this.#sceneryAt++);
      const { name } = this.right.trace.tables[change.table];
      if (this.right.kind === 'tale' ? SCENERY.includes(name) : !OF_SEARCH.includes(name))
        writer.set(name, change.index, change[isBack ? 'before' : 'after']);
    }
  }

  #reach(verb: 'put' | 'write', [state, parent, given, value = 0]: number[]): Partial<Step> {
    const { writer, run } = this;
    const [to, from, before] = [
      this.#state(state, 0),
      this.#state(parent),
      writer.get('distance', state),
    ];
    const edge = given >= 0 && given < this.#edges ? given : -1;
    const isNew = before === INFINITY;
    if (verb === 'write' || isNew || (!run.table && BigInt(value) < before)) {
      writer.set('distance', to, value);
      writer.set('parent', to, edge);
      writer.set('previous', to, from);
    }
    if (verb === 'put') {
      writer.set('state', to, QUEUED);
      writer.set('queue', this.#puts.length, WAITING);
      this.#puts.push({
        vertex: to,
        key: BigInt(value),
        turn: run.acts.length + this.#puts.length,
      });
    }
    const ends =
      from < 0
        ? ({ kind: 'start', from: to } as const)
        : ({ kind: 'improve', from, to, edge } as const);
    // The pictures know a legal move by this line.
    return { ...ends, line: verb === 'put' && edge >= 0 ? 'discover' : verb, value: BigInt(value) };
  }

  #take(slot: number, turn: number): Partial<Step> {
    const put = this.#puts[slot];
    if (!put) throw refusal();
    put.turn = turn;
    this.writer.set('queue', slot, 0);
    this.writer.set('state', put.vertex, SETTLED);
    return {
      line: 'pop',
      kind: 'pop',
      startsRound: true,
      from: this.#state(put.vertex),
      value: put.key,
    };
  }

  #step([number, , ...values]: Act, turn: number): Partial<Step> {
    const verb = VERBS[number];
    if (verb === 'put' || verb === 'write') return this.#reach(verb, values);
    if (verb === 'take') return this.#take(values[0], turn);
    if (verb === 'end') return { line: 'done', kind: 'outcome' };
    const from = this.#state(values[0]);
    const to = from < 0 ? -1 : this.#state(values[1]);
    const { edge = -1, via = -1 } = this.#tried.get(`${from}>${to}`) ?? {};
    return { line: 'fault', kind: 'refuse', from, to, edge, via };
  }

  play(): Recording['trace'] {
    this.#search(0);
    for (const [turn, act] of this.run.acts.entries()) {
      if (VERBS[act[0]] === 'search') {
        this.#search(act[2]);
        continue;
      }
      const step = this.#step(act, turn);
      this.writer.set('source-line', 0, act[1]);
      this.writer.step(step);
    }
    // The queue is shown in the order in which the program went on to take from it.
    const entries = this.#puts.map((put, slot) => ({ ...put, slot }));
    return this.writer.finish(entries.sort((a, b) => a.turn - b.turn));
  }
}

/** Requires the recording that `Engine.recordRules` gives for the run's input. */
export function playOwnRun(right: Recording, run: OwnRun): Recording {
  const { acts: _acts, ...own } = run;
  const played = { own, trace: new Player(right, run).play(), route: null, cycle: null };
  // A graph is drawn as a search from one vertex, however the right run goes.
  return { ...right, ...played, ...(right.kind === 'graph' && { algorithm: 'dijkstra' }) };
}
