import type { ReadGraph, Solution } from '../native/native.ts';
import { isFiniteDistance } from '../recording/distance.ts';
import type { Algorithm, Route } from '../recording/recording.ts';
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

  #parents(from: number): Int32Array {
    if (!this.allPairs) return this.solution.parents;
    if (this.#tree?.from !== from) {
      const side = this.#graph.vertexCount;
      const row = this.solution.distances.subarray(from * side, (from + 1) * side);
      this.#tree = { from, parents: this.#store.engineWith(this.#graph).parentsFromRow(from, row) };
    }
    return this.#tree.parents;
  }
}
