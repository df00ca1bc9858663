// The rules of the algorithms that take nothing from a queue.

import { believedNumbers, distanceIn, numberFaults, vertexIn } from './boxes.ts';
import { believedRow, copied, firstRow, type Row, relax, rowFaults } from './row.ts';
import type { Fault, Model, Rule } from './rule.ts';

/** A step is a pass over the edges, in their order. */
export function passRule(model: Model): Rule<Row & { isStill?: boolean }> {
  const passed = (before: Row): Row => {
    const row = copied(before);
    for (const arc of model.arcs) relax(row, arc);
    return row;
  };
  const after = (before: Row, row: Row): Row & { isStill: boolean } => ({
    ...row,
    isStill: String(row.distance) === String(before.distance),
  });
  return {
    start: firstRow(model),
    moves(before, written) {
      const state = after(before, passed(before));
      return [{ state, faults: rowFaults(model, [before, state], written, 0) }];
    },
    believed(before, written) {
      const row = believedRow(model, passed(before), written);
      return row ? [after(before, row)] : [];
    },
    isOver: ({ isStill = false }) => isStill,
  };
}

/** A step is the matrix after a pivot. */
export function pivotRule(model: Model): Rule<Row> {
  const [side, { first }] = [model.names.length, model];
  const through = (before: Row, via: number): Row => {
    const { distance, from } = copied(before);
    for (const [at, direct] of before.distance.entries()) {
      const [toPivot, onward] = [at - (at % side) + via, via * side + (at % side)];
      const offer = before.distance[toPivot] + before.distance[onward];
      if (offer < direct) [distance[at], from[at]] = [offer, before.from[onward]];
      else if (offer === direct && from[at].length > 0)
        from[at] = [...new Set([...from[at], ...before.from[onward]])];
    }
    return { distance, from };
  };
  const tails = first.map((weight, at) => {
    const row = Math.floor(at / side);
    return weight < Infinity && row !== at % side ? [row] : [];
  });
  return {
    start: { distance: first, from: tails },
    moves(before, written, via) {
      const state = through(before, via);
      const faults = rowFaults(model, [before, state], written, 0);
      return [{ state, faults: faults.map((one) => ({ ...one, vertex: one.box % side })) }];
    },
    believed(before, written, via) {
      const own = believedRow(model, through(before, via), written);
      return own ? [own] : [];
    },
  };
}

interface Reweighting {
  potentials: number[];
  /** After a slip in the new weights: the old ones that those stand for. */
  weights?: number[];
}

/** The steps are the potentials, the new weights, and each row of the matrix. */
export function johnsonRule({ names, arcs, heights, last }: Model): Rule<Reweighting> {
  const rightAt = (
    { potentials, weights }: Reweighting,
    written: string[],
    at: number,
  ): number[] => {
    if (at === 0) return heights;
    if (at === 1) return arcs.map(([from, to, old]) => old + potentials[from] - potentials[to]);
    const source = at - 2;
    if (!weights) return last.slice(source * names.length, (source + 1) * names.length);
    // A row is right for the student's own weights if each distance is the best offer.
    return names.map((_, vertex) => {
      const offers = arcs.map(([from, to], arc) =>
        to === vertex ? distanceIn(written[from]) + weights[arc] : Infinity,
      );
      return vertex === source ? 0 : Math.min(...offers.filter(Number.isFinite));
    });
  };
  return {
    start: { potentials: heights },
    moves: (state, written, at) => [
      {
        state,
        faults: rightAt(state, written, at).flatMap((right, box) =>
          numberFaults(written[box], [right], box, at === 1 ? arcs[box][1] : box),
        ),
      },
    ],
    believed(state, written, at) {
      const right = rightAt(state, written, at);
      const own = at < 2 && believedNumbers(written, right);
      if (!own) return [];
      if (at === 0) return [{ potentials: own }];
      return [{ ...state, weights: arcs.map(([, , old], arc) => old + own[arc] - right[arc]) }];
    },
  };
}

interface Descent {
  stack: number[];
  seen: number[];
}

/** A step is a tick of the clock. Its vertex is found (box 0) or finished (box 1). */
export function clockRule({ names, arcs, first }: Model): Rule<Descent> {
  const after = ({ stack, seen }: Descent, box: number, vertex: number): Descent => {
    const rest = stack.filter((other) => other !== vertex);
    return { stack: box === 0 ? [...rest, vertex] : rest, seen: [...seen, vertex] };
  };
  const events = ({ stack, seen }: Descent): [box: number, vertex: number][] => {
    if (seen.length === 0) return [[0, first.indexOf(0)]];
    const top = stack.at(-1);
    const next =
      top === undefined
        ? [...names.keys()]
        : arcs.filter(([from]) => from === top).map(([, to]) => to);
    const unseen = next.filter((vertex) => !seen.includes(vertex));
    return unseen.length > 0 || top === undefined ? unseen.map((one) => [0, one]) : [[1, top]];
  };
  const namedIn = (written: string[]): number[] => written.map((text) => vertexIn(text, names));
  return {
    start: { stack: [], seen: [] },
    moves: (before, written) =>
      events(before).map(([box, vertex]) => {
        const named = namedIn(written);
        const expected = names[vertex];
        const fault: Fault = { kind: 'order', box, expected, vertex: Math.max(...named) };
        const isRight = named[box] === vertex && named[1 - box] < 0;
        return { state: after(before, box, vertex), faults: isRight ? [] : [fault] };
      }),
    believed: (before, written) =>
      namedIn(written).flatMap((vertex, box) => (vertex < 0 ? [] : [after(before, box, vertex)])),
    isOver: (state) => events(state).length === 0,
  };
}
