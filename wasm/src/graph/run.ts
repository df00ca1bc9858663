import { failure } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import { formatDistance } from '../recording/distance.ts';
import type { Algorithm } from '../recording/recording.ts';
import { scopeOf } from './algorithms.ts';
import type { Answer } from './answer.ts';
import type { Label, Labels } from './labels.ts';

/** What a request comes to, once it is known to suit the graph. */
export interface Plan {
  algorithm: Algorithm;
  reason: Message | null;
  source: number;
  /** -1 is none. */
  target: number;
}

/** A target, or a start and a target. Only Floyd-Warshall knows other starts than the source. */
type Ends = [to: Label] | [from: Label, to: Label];

/** The result of `Graph.solve`. It stays valid whatever the engine does next. */
export class Run {
  readonly algorithm: Algorithm;
  /** Why `auto` chose the algorithm; null when it was asked for by name. */
  readonly reason: Message | null;
  /** A negative cycle, with its first vertex repeated at the end. */
  readonly negativeCycle: string[] | null;
  readonly #source: number;
  readonly #answer: Answer;
  readonly #labels: Labels;
  readonly #scale: number;
  /** A search for one target is sure only of the vertices on its way there. */
  readonly #sure: Set<number> | undefined;

  readonly #whole: () => Answer;

  /** `whole` gives a search that has not stopped at a target. */
  constructor(plan: Plan, answer: Answer, whole: () => Answer, labels: Labels, scale: number) {
    this.#whole = whole;
    this.algorithm = plan.algorithm;
    this.reason = plan.reason;
    this.#source = plan.source;
    this.#answer = answer;
    this.#labels = labels;
    this.#scale = scale;
    if (scopeOf(plan.algorithm) === 'target') {
      const { source, target } = plan;
      this.#sure = new Set(answer.route(source, target)?.vertices ?? [source, target]);
    }
    this.negativeCycle = answer.solution.cycle?.vertices.map((vertex) => labels.at(vertex)) ?? null;
  }

  get source(): string {
    return this.#labels.at(this.#source);
  }

  /** An exact decimal, `inf` or `-inf`. */
  distance(...ends: Ends): string {
    return formatDistance(this.#answer.distance(...this.#vertices(ends)), this.#scale);
  }

  /** The vertices of a shortest path; null where the distance is not finite. */
  path(...ends: Ends): string[] | null {
    const route = this.#answer.route(...this.#vertices(ends));
    return route?.vertices.map((vertex) => this.#labels.at(vertex)) ?? null;
  }

  /** How many shortest paths there are, as a whole number, or `inf` where a zero cycle lies on the way. */
  pathCount(...ends: Ends): string {
    return this.#whole().ties(...this.#vertices(ends)).count;
  }

  /** Every vertex with its distance, in the graph's order; for A*, those on the path. */
  distances(from?: Label): IterableIterator<[label: string, distance: string]> {
    return this.#row(from === undefined ? this.#source : this.#start(from));
  }

  *#row(from: number): IterableIterator<[string, string]> {
    for (let to = 0; to < this.#labels.count; to++) {
      if (this.#sure?.has(to) === false) continue;
      yield [this.#labels.at(to), formatDistance(this.#answer.distance(from, to), this.#scale)];
    }
  }

  #start(label: Label): number {
    const from = this.#labels.vertex(label);
    if (from === this.#source || this.#answer.allPairs) return from;
    throw failure('other-source', this.source, String(label));
  }

  #vertices([first, second]: Ends): [from: number, to: number] {
    const from = second === undefined ? this.#source : this.#start(first);
    const to = this.#labels.vertex(second ?? first);
    if (this.#sure?.has(to) === false) throw failure('other-target', this.#labels.at(to));
    return [from, to];
  }
}
