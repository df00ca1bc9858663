import { failure } from './error.ts';
import type { ReadGraph } from './native.ts';

/** A vertex's name as it was typed. A number stands for its digits. */
export type Label = string | number;

/** Vertex names, made only when asked for: a graph may have millions. */
export class Labels {
  readonly count: number;
  readonly #read: ReadGraph;
  readonly #numbered: boolean;
  #all: readonly string[] | undefined;
  #indices: Map<string, number> | undefined;

  constructor(read: ReadGraph) {
    this.count = read.vertexCount;
    this.#read = read;
    this.#numbered = read.names.length === 0;
  }

  all(): readonly string[] {
    const { names, vertexCount } = this.#read;
    this.#all ??= Object.freeze(
      this.#numbered
        ? Array.from({ length: vertexCount }, (_, vertex) => this.at(vertex))
        : new TextDecoder('utf-8', { ignoreBOM: true }).decode(names).split('\n', vertexCount),
    );
    return this.#all;
  }

  at(vertex: number): string {
    return this.#numbered ? String(this.#read.firstNumber + vertex) : this.all()[vertex];
  }

  vertex(label: Label): number {
    const name = String(label);
    const vertex = this.#numbered ? this.#byNumber(name) : this.#byName(name);
    if (vertex < 0 || vertex >= this.count) throw failure('unknown-vertex', name);
    return vertex;
  }

  #byNumber(name: string): number {
    return /^\d+$/.test(name) ? Number(name) - this.#read.firstNumber : -1;
  }

  #byName(name: string): number {
    if (!this.#indices) {
      this.#indices = new Map();
      for (const label of this.all()) this.#indices.set(label, this.#indices.size);
    }
    return this.#indices.get(name) ?? -1;
  }
}
