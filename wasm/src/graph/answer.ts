import type { ReadGraph, Solution } from '../native/native.ts';
import { isFiniteDistance } from '../recording/distance.ts';
import type { Algorithm, Route, Ties } from '../recording/recording.ts';
import { scopeOf } from './algorithms.ts';
import type { GraphStore } from './store.ts';

/** A finished search, by vertex index. Unless `allPairs`, `from` must be its source. */
export class Answer {
  readonly allPairs: boolean;
  readonly solution: Solution;
  readonly #store: GraphStore;
  readonly #graph: ReadGraph;
  /** Floyd-Warshall's parents, for the row that was last asked about. */
  #tree: { from: number; parents: Int32Array } | undefined;

  constructor(
    store: GraphStore,
    graph: ReadGraph,
    algorithm: Algorithm,
    source: number,
    target: number,
  ) {
    this.#store = store;
    this.#graph = graph;
    this.allPairs = scopeOf(algorithm) === 'pairs';
    this.solution = store.engineWith(graph).solve(algorithm, source, target);
  }

  distance(from: number, to: number): bigint {
    return this.solution.distances[this.allPairs ? from * this.#graph.vertexCount + to : to];
  }

  route(from: number, to: number): Route | null {
    if (!isFiniteDistance(this.distance(from, to))) return null;
    const parents = this.#parents(from);
    const edges = this.#store.edges(this.#graph);
    const backwards: Route = { vertices: [to], edges: [] };
    for (let at = to; at !== from; ) {
      const edge = parents[at];
      at = edges.to(edge) === at ? edges.from(edge) : edges.to(edge);
      backwards.edges.push(edge);
      backwards.vertices.push(at);
    }
    return { vertices: backwards.vertices.reverse(), edges: backwards.edges.reverse() };
  }

  /** Requires a search that has found every distance from `from`. */
  ties(from: number, to: number): Ties {
    return this.#store.engineWith(this.#graph).ties(from, to, this.#row(from));
  }

  #row(from: number): BigInt64Array {
    const [side, first] = [this.#graph.vertexCount, this.allPairs ? from : 0];
    return this.solution.distances.subarray(first * side, (first + 1) * side);
  }

  #parents(from: number): Int32Array {
    if (!this.allPairs) return this.solution.parents;
    if (this.#tree?.from !== from) {
      const row = this.#row(from);
      this.#tree = { from, parents: this.#store.engineWith(this.#graph).parentsFromRow(from, row) };
    }
    return this.#tree.parents;
  }
}
