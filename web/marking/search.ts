// The rule of every search that takes one vertex at a time and tries its edges.

import { factsOf } from '../../wasm/src/web.ts';
import { distanceIn, numberFaults, vertexIn, verticesIn } from './boxes.ts';
import {
  believedRow,
  copied,
  firstRow,
  predecessorFaults,
  type Row,
  relax,
  rowFaults,
} from './row.ts';
import type { Fault, Model, Move, Rule } from './rule.ts';

interface Search extends Row {
  /** When each waiting vertex came in; negative at a deque's front. Those of one step tie. */
  turn: (number | null)[];
  taken: number[];
  /** Passed over by a slip. They may still be taken, but hold up no other. */
  passed: number[];
}

/** Only after a slip can a final distance improve, and no sheet says what to do then. */
const HABITS = ['requeue', 'update', 'ignore'] as const;

export class SearchRule implements Rule<Search> {
  readonly start: Search;
  readonly #vertices: number[];
  readonly #frontier: string;

  constructor(readonly model: Model) {
    const turn = model.first.map((distance) => (distance === 0 ? 0 : null));
    this.start = { ...firstRow(model), turn, taken: [], passed: [] };
    this.#vertices = [...model.names.keys()];
    this.#frontier = factsOf(model.algorithm).frontier;
  }

  moves(before: Search, written: string[], at: number): Move<Search>[] {
    const { model } = this;
    const named = vertexIn(written[0], model.names);
    return this.#choices(before).flatMap((vertex) =>
      this.#taking(before, vertex, at).map((state) => {
        const order: Fault = {
          kind: 'order',
          box: 0,
          expected: model.names[vertex],
          vertex: named,
        };
        const distances = model.asks.brief
          ? [
              ...numberFaults(written[1], [before.distance[vertex]], 1, vertex),
              ...predecessorFaults(model, before, written[2], 2, vertex),
            ]
          : rowFaults(model, [before, state], written, 1);
        const queue = this.#queueFaults(state, written);
        return { state, faults: [...(named === vertex ? [] : [order]), ...distances, ...queue] };
      }),
    );
  }

  believed(before: Search, written: string[], at: number): Search[] {
    const { names, asks } = this.model;
    const vertex = vertexIn(written[0], names);
    if (vertex < 0) return [];
    const choices = this.#choices(before);
    const passed = choices.includes(vertex) ? before.passed : [...before.passed, ...choices];
    const own = { ...before, ...copied(before), passed };
    if (asks.brief && !Number.isNaN(distanceIn(written[1])))
      own.distance[vertex] = distanceIn(written[1]);
    const states = this.#taking(own, vertex, at).flatMap((right) =>
      asks.brief ? [right] : this.#withRow(before, right, written, at),
    );
    if (!asks.queue) return states;
    const queue = verticesIn(written.at(-1), names);
    const turn = this.#vertices.map((one) =>
      queue.includes(one) ? at + queue.indexOf(one) / queue.length : null,
    );
    return states.flatMap((state) => [state, { ...state, turn }]);
  }

  isOver(state: Search): boolean {
    const { distance, passed } = state;
    if (this.#choices(state).every((vertex) => passed.includes(vertex))) return true;
    if (this.model.algorithm !== 'bidirectional') return false;
    const half = distance.length / 2;
    const best = Math.min(...distance.slice(half).map((behind, at) => behind + distance[at]));
    const [ahead, behind] = [true, false].map((isAhead) =>
      Math.min(
        ...this.#waiting(state)
          .filter((vertex) => vertex < half === isAhead)
          .map((vertex) => distance[vertex]),
      ),
    );
    return ahead + behind >= best;
  }

  #waiting({ turn }: Search): number[] {
    return this.#vertices.filter((vertex) => turn[vertex] !== null);
  }

  #key({ distance, turn }: Search, vertex: number): number {
    if (this.#frontier !== 'heap') return turn[vertex] ?? 0;
    return distance[vertex] + (this.model.heights[vertex] ?? 0);
  }

  #choices(state: Search): number[] {
    const [{ algorithm, arcs, target }, { taken, passed }] = [this.model, state];
    if (taken.includes(target)) return [];
    if (algorithm === 'dag') {
      const holdsUp = (vertex: number): boolean => ![...taken, ...passed].includes(vertex);
      return this.#vertices.filter(
        (one) => !taken.includes(one) && !arcs.some(([from, to]) => to === one && holdsUp(from)),
      );
    }
    const waiting = this.#waiting(state);
    const keys = waiting.filter((one) => !passed.includes(one)).map((one) => this.#key(state, one));
    const least = Math.min(...keys);
    return waiting.filter((one) => passed.includes(one) || this.#key(state, one) <= least);
  }

  #taking(before: Search, vertex: number, at: number): Search[] {
    const { algorithm, arcs, target } = this.model;
    const own = arcs.filter(([from]) => from === vertex && vertex !== target);
    const isFinal = (one: number): boolean =>
      algorithm === 'bfs'
        ? before.distance[one] < Infinity
        : algorithm !== 'spfa' && before.taken.includes(one);
    const isInDoubt = own.some(
      ([from, to, weight]) => isFinal(to) && before.distance[from] + weight < before.distance[to],
    );
    return HABITS.slice(0, isInDoubt ? undefined : 1).map((habit) => {
      const turn = before.turn.map((one, other) => (other === vertex ? null : one));
      const passed = before.passed.filter((one) => one !== vertex);
      const state = { ...copied(before), turn, passed, taken: [...before.taken, vertex] };
      for (const arc of own) {
        const [, to, weight] = arc;
        if ((habit === 'ignore' && isFinal(to)) || !relax(state, arc)) continue;
        if (this.#frontier === 'deque' && weight === 0 && !isFinal(to)) turn[to] = -at - 1;
        else if (habit === 'requeue' || !isFinal(to)) turn[to] ??= at + 1;
      }
      return state;
    });
  }

  /** Who waits follows from the student's distances. */
  #withRow(before: Search, right: Search, written: string[], at: number): Search[] {
    const row = believedRow(this.model, right, written.slice(1));
    if (!row) return [];
    const turn = row.distance.map((distance, vertex) => {
      if (distance === right.distance[vertex]) return right.turn[vertex];
      if (distance === Infinity || vertex === right.taken.at(-1)) return null;
      if (distance === before.distance[vertex]) return before.turn[vertex];
      return right.turn[vertex] ?? (right.taken.includes(vertex) ? null : at + 1);
    });
    return [{ ...right, ...row, turn }];
  }

  #queueFaults(state: Search, written: string[]): Fault[] {
    const { names, asks } = this.model;
    if (!asks.queue) return [];
    const key = (vertex: number): number => this.#key(state, vertex);
    const right = this.#waiting(state).sort((a, b) => key(a) - key(b));
    const queue = verticesIn(written.at(-1), names);
    // A heap has no one order to be listed in.
    const isInOrder =
      this.#frontier === 'heap' || queue.every((one, at) => key(one) === key(right[at]));
    if (isInOrder && queue.length === right.length && right.every((one) => queue.includes(one)))
      return [];
    const expected = right.map((vertex) => names[vertex]).join(', ') || '–';
    return [{ kind: 'queue', box: written.length - 1, expected, vertex: -1 }];
  }
}
