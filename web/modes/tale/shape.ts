import type { GraphGround, GraphShape } from '../../../wasm/src/web.ts';

/** What follows a vertex's number among the document's places, where the cases share one list. */
export const caseSuffix = (number: number): string => (number === 0 ? '' : `#${number + 1}`);

export function shapeOf({ count, directed, edges }: GraphGround, suffix = ''): GraphShape {
  return {
    format: 'contest',
    directed: directed > 0,
    labels: Array.from({ length: count }, (_, vertex) => `${vertex + 1}${suffix}`),
    from: Int32Array.from(edges, ([from]) => from),
    to: Int32Array.from(edges, ([, to]) => to),
    weights: BigInt64Array.from(edges, ([, , weight]) => BigInt(weight)),
    lines: new Int32Array(edges.length),
    scale: 0,
    positions: new Float64Array(),
    notes: [],
  };
}
