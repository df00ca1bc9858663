import { failure, PathlightError } from '../messages/error.ts';
import type { ReadGraph } from '../native/native.ts';
import { Labels } from './labels.ts';

/** The text of a DIMACS `.co` file, or a place for every vertex. */
export type Coordinates =
  string | Iterable<readonly [label: string | number, x: number, y: number]>;

/** The engine reads the two files as one. An error in the second is given that file's line. */
export function readWithCoFile(
  graph: string,
  coordinates: string,
  read: (text: string) => ReadGraph,
): ReadGraph {
  try {
    return read(`${graph}\r\n${coordinates}`);
  } catch (error) {
    if (!(error instanceof PathlightError)) throw error;
    const line = error.detail.line - graph.split(/\r\n?|\n/).length;
    if (line < 1) throw error;
    const code = error.code === 'stray-coordinates' ? error.code : 'bad-coordinates';
    throw new PathlightError({ ...error.detail, code, line });
  }
}

export function positionsFor(read: ReadGraph, places: Exclude<Coordinates, string>): Float64Array {
  const labels = new Labels(read);
  const positions = new Float64Array(2 * labels.count).fill(Number.NaN);
  for (const [label, x, y] of places) positions.set([x, y], 2 * labels.vertex(label));
  const missing = positions.findIndex((value) => !(Math.abs(value) < 1e30));
  if (missing >= 0) throw failure('missing-coordinates', labels.at(missing >> 1));
  return positions;
}
