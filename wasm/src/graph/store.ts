import type { CheckedOptions } from '../import/options.ts';
import { type Native, type ReadGraph, sendText, unwrap } from '../native/native.ts';

/** Reads the engine's edge records: two 32-bit vertices and a 64-bit weight. */
export class Edges {
  readonly #ends: Int32Array;
  readonly #weights: BigInt64Array;

  constructor(records: Int32Array) {
    this.#ends = records;
    this.#weights = new BigInt64Array(records.buffer, records.byteOffset, records.length / 2);
  }

  from(edge: number): number {
    return this.#ends[edge * 4];
  }

  to(edge: number): number {
    return this.#ends[edge * 4 + 1];
  }

  weight(edge: number): bigint {
    return this.#weights[edge * 2 + 1];
  }
}

/**
 * Keeps one graph in the engine and parks the edges of the others in JavaScript, where the garbage
 * collector frees them. That is why nothing needs disposing.
 */
export class GraphStore {
  readonly #native: Native;
  readonly #parked = new WeakMap<ReadGraph, Int32Array>();
  #resident: ReadGraph | undefined;

  constructor(native: Native) {
    this.#native = native;
  }

  /** How the engine reads a number and the name of a column. */
  get sense(): Pick<Native, 'isWeight' | 'likelyWeights'> {
    return this.#native;
  }

  separatorOf(text: string): string {
    sendText(this.#native, text.slice(0, 300_000));
    return this.#native.guessSeparator();
  }

  place(graph: ReadGraph, positions: Float64Array): void {
    graph.positions = positions;
    this.engineWith(graph).placeVertices(positions);
  }

  read(text: string, reading: CheckedOptions): ReadGraph {
    this.#vacate();
    sendText(this.#native, text);
    this.#resident = unwrap(this.#native.readGraph(reading));
    return this.#resident;
  }

  /** The engine, with `graph` resident. */
  engineWith(graph: ReadGraph): Native {
    const parked = this.#parked.get(graph);
    if (parked) {
      this.#vacate();
      this.#native.restoreGraph(parked, graph.vertexCount, graph.directed, graph.scale);
      this.#native.placeVertices(graph.positions);
      this.#parked.delete(graph);
      this.#resident = graph;
    }
    return this.#native;
  }

  /** A copy whose weights have `scale` decimal places. Null if their sums would then be too large. */
  rescaled(graph: ReadGraph, scale: number): ReadGraph | null {
    const records = this.engineWith(graph).edgesView().slice();
    const weights = new BigInt64Array(records.buffer);
    for (let at = 1; at < weights.length; at += 2) {
      const weight = weights[at] * 10n ** BigInt(scale - graph.scale);
      if (weight * BigInt(graph.vertexCount) >= 2n ** 61n) return null;
      weights[at] = weight;
    }
    const copy = { ...graph, scale };
    this.#parked.set(copy, records);
    return copy;
  }

  /** Not a copy: good only until the next call into the engine. */
  edges(graph: ReadGraph): Edges {
    return new Edges(this.#parked.get(graph) ?? this.#native.edgesView());
  }

  #vacate(): void {
    if (!this.#resident) return;
    this.#parked.set(this.#resident, this.#native.edgesView().slice());
    this.#resident = undefined;
    this.#native.dropGraph();
  }
}
