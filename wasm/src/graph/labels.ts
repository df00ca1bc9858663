import { failure } from '../messages/error.ts';
import type { Naming } from '../recording/recording.ts';

/** A vertex's name as it was typed. A number stands for its digits. */
export type Label = string | number;

/** Vertex names, made only when asked for: a graph may have millions. */
export class Labels {
  readonly count: number;
  readonly #read: Naming;
  readonly #numbered: boolean;
  #all: readonly string[] | undefined;
  #indices: Map<string, number> | undefined;

  constructor(read: Naming) {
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

  /** -1 where there is none. */
  find(label: Label): number {
    const name = String(label);
    const vertex = this.#numbered ? this.#byNumber(name) : this.#byName(name);
    return vertex >= 0 && vertex < this.count ? vertex : -1;
  }

  vertex(label: Label): number {
    const vertex = this.find(label);
    if (vertex < 0) throw failure('unknown-vertex', String(label));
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
    // A Mac's files spell accents and Hangul in parts, and its keyboard does not.
    const [found] = [name, name.normalize('NFC'), name.normalize('NFD')].flatMap(
      (form) => this.#indices?.get(form) ?? [],
    );
    return found ?? -1;
  }
}
