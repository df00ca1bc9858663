// A row of distances and predecessors, which the searches and Bellman-Ford share.
// Floyd-Warshall's matrix is one long row.

import { afterDistance, believedNumbers, numberFaults, vertexIn, verticesIn } from './boxes.ts';
import type { Arc, Fault, Model } from './rule.ts';

export interface Row {
  distance: number[];
  /** Every vertex that has offered that distance, since any of them is a right predecessor. */
  from: number[][];
}

export const firstRow = ({ first }: Model): Row => ({ distance: first, from: first.map(() => []) });

export const copied = (row: Row): Row => ({ distance: [...row.distance], from: [...row.from] });

/** True if the distance has improved. */
export function relax({ distance, from }: Row, [tail, head, weight]: Arc): boolean {
  const offer = distance[tail] + weight;
  if (offer === distance[head] && from[head].length > 0) from[head] = [...from[head], tail];
  if (offer >= distance[head]) return false;
  [distance[head], from[head]] = [offer, [tail]];
  return true;
}

export function predecessorFaults(
  { names, asks }: Model,
  { from }: Row,
  text: string | undefined,
  box: number,
  vertex: number,
): Fault[] {
  const right = from[vertex];
  const isRight =
    right.length > 0
      ? right.includes(vertexIn(text, names))
      : verticesIn(text, names).every((named) => named < 0 || named === vertex % names.length);
  const expected = names[right[0]] ?? '–';
  return isRight || !asks.predecessors ? [] : [{ kind: 'predecessor', box, expected, vertex }];
}

/** The row's boxes are those of `written` from `first` on. */
export function rowFaults(
  model: Model,
  [before, after]: Row[],
  written: string[],
  first: number,
): Fault[] {
  return after.distance.flatMap((right, vertex) => {
    const box = first + vertex;
    return [
      ...numberFaults(written[box], [right, before.distance[vertex]], box, vertex),
      ...predecessorFaults(model, after, afterDistance(written[box]), box, vertex),
    ].slice(0, 1);
  });
}

export function believedRow({ names, asks }: Model, right: Row, written: string[]): Row | null {
  const distance = believedNumbers(written, right.distance);
  const from = right.from.map((own, at) =>
    asks.predecessors ? verticesIn(afterDistance(written[at]), names) : own,
  );
  return distance && { distance, from };
}
