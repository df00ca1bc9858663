import type { MistakeOption } from '../check/mistake-option.ts';
import { mistakeIn } from '../check/mistake-option.ts';
import { type Guess, guessesIn } from '../import/options.ts';
import { failure } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import { keyword, type Native, type ReadGraph, unwrap } from '../native/native.ts';
import { formatDistance } from '../recording/distance.ts';
import type {
  Algorithm,
  FloodRecording,
  GraphRecording,
  GraphShape,
} from '../recording/recording.ts';
import type { Advice } from './advice.ts';
import { ALGORITHMS, factsOf, hasOneHeap, scopeOf } from './algorithms.ts';
import { Answer } from './answer.ts';
import { type GivenEstimates, placesIn, scaledEstimates } from './estimates.ts';
import { type Label, Labels } from './labels.ts';
import { type Plan, Run } from './run.ts';
import type { GraphStore } from './store.ts';

export interface SolveOptions {
  /** In any letter case. The default, `auto`, takes the cheapest that suits the weights. */
  algorithm?: Algorithm | 'auto' | (string & {});
  /** The default is the source that the text gives, or else the first vertex. */
  source?: Label;
  /** A* and `bidirectional` need one. The default is the target that the text gives. */
  target?: Label;
  /** For A*, by label. A vertex without one has 0. With none at all, it goes by the coordinates. */
  estimates?: GivenEstimates;
}

export interface RecordOptions extends SolveOptions, MistakeOption {
  /** Finds all shortest paths too. */
  ties?: boolean;
  /** Where there is one heap, adds the table `heap`: the slot at each of its places, plus 1. */
  heap?: boolean;
}

/** The engine starts these messages with an edge's id, since the labels are kept here. */
const ABOUT_AN_EDGE = /^(needs-(equal|zero-or-one|no-negative)|auto-negative)$/;
/** Of the edges that a message names. */
const LONGEST_CYCLE = 12;

/** A graph from `Engine.load`. It never changes, and can be solved any number of times. */
export class Graph {
  readonly format: string;
  readonly directed: boolean;
  readonly vertexCount: number;
  readonly edgeCount: number;
  /** How the text was read, and whether anything was rounded. */
  readonly notes: Message[];
  /** The notes that an option of `load` can change. */
  readonly guesses: Guess[];
  readonly #store: GraphStore;
  readonly #read: ReadGraph;
  readonly #labels: Labels;

  constructor(store: GraphStore, read: ReadGraph) {
    this.format = read.format;
    this.directed = read.directed;
    this.vertexCount = read.vertexCount;
    this.edgeCount = read.lines.length;
    this.notes = read.notes;
    this.guesses = guessesIn(read.notes);
    this.#store = store;
    this.#read = read;
    this.#labels = new Labels(read);
  }

  /** In order of first appearance, or of number. */
  get labels(): readonly string[] {
    return this.#labels.all();
  }

  /** The source that the text gives, or else the first vertex. */
  get source(): string {
    return this.#labels.at(Math.max(this.#read.source, 0));
  }

  /** The target that the text gives, as the last line of a contest input does. */
  get target(): string | null {
    return this.#read.target < 0 ? null : this.#labels.at(this.#read.target);
  }

  has(label: Label): boolean {
    return this.#labels.find(label) >= 0;
  }

  solve(options: SolveOptions = {}): Run {
    if (options.estimates) return this.#estimated(options, (graph, rest) => graph.solve(rest));
    const plan = this.#plan(options);
    if (scopeOf(plan.algorithm) === 'order') throw failure('not-shortest');
    // Without a source, Floyd-Warshall reports a negative cycle wherever it lies.
    const anywhere = scopeOf(plan.algorithm) === 'pairs' && options.source == null;
    const answer = new Answer(
      this.#store,
      this.#read,
      plan.algorithm,
      anywhere ? -1 : plan.source,
      plan.target,
    );
    const whole = (): Answer => (scopeOf(plan.algorithm) === 'target' ? this.#whole(plan) : answer);
    return new Run(plan, answer, whole, this.#labels, this.#read.scale);
  }

  #whole({ source }: Plan): Answer {
    return new Answer(this.#store, this.#read, this.#plan({}).algorithm, source, -1);
  }

  /** The engine holds the estimates for as long as `work` takes, in a graph that has their decimals. */
  #estimated<T>(
    { estimates = {}, ...rest }: RecordOptions,
    work: (graph: Graph, options: RecordOptions, engine: Native) => T,
  ): T {
    const scale = Math.max(placesIn(estimates), this.#read.scale);
    const read = scale > this.#read.scale ? this.#store.rescaled(this.#read, scale) : this.#read;
    if (!read) throw failure('estimates-too-fine');
    const values = new BigInt64Array(Object.keys(estimates).length > 0 ? this.vertexCount : 0);
    for (const [label, value] of scaledEstimates(estimates, scale))
      values[this.#labels.vertex(label)] = value;
    const engine = this.#store.engineWith(read);
    engine.giveEstimates(values);
    try {
      return work(new Graph(this.#store, read), rest, engine);
    } finally {
      engine.giveEstimates(new BigInt64Array());
    }
  }

  /** Solves, and keeps every step for a player. */
  record(options: RecordOptions = {}): GraphRecording {
    if (options.mistake) return this.#recordMistake(options, options.mistake);
    if (options.estimates) {
      return this.#estimated(options, (graph, rest, engine) => {
        const recording = graph.record(rest);
        const { algorithm, target } = recording;
        return {
          ...recording,
          ...(factsOf(algorithm).steers && { estimates: engine.reviewEstimates(target) }),
        };
      });
    }
    const plan = this.#plan(options);
    const { algorithm, source, target } = plan;
    const how = options.heap && hasOneHeap(algorithm) ? 'recordWithHeap' : 'record';
    return {
      ...(options.ties && { ties: this.#whole(plan).ties(source, target) }),
      kind: 'graph',
      shape: this.shape(),
      ...plan,
      ...this.#findings(algorithm, source, target),
      trace: this.#store.engineWith(this.#read)[how](algorithm, source, target),
    };
  }

  #findings(
    algorithm: Algorithm,
    source: number,
    target: number,
  ): Pick<GraphRecording, 'distances' | 'route' | 'cycle'> {
    // A recording holds Floyd-Warshall's whole matrix, so a cycle anywhere concerns it.
    const from = scopeOf(algorithm) === 'pairs' ? -1 : source;
    const answer = new Answer(this.#store, this.#read, algorithm, from, target);
    const { distances, cycle } = answer.solution;
    return {
      distances,
      cycle,
      route: target < 0 || scopeOf(algorithm) === 'order' ? null : answer.route(source, target),
    };
  }

  #recordMistake(options: SolveOptions, spelled: string): GraphRecording {
    const { source, target, algorithm: cheapest } = this.#plan({ ...options, algorithm: 'auto' });
    const asked = keyword(options.algorithm ?? 'auto');
    const { name, form } = mistakeIn(spelled);
    const wanted =
      ALGORITHMS.find((known) => known === asked && !factsOf(known).isDrawnOnly) ?? cheapest;
    const engine = this.#store.engineWith(this.#read);
    const { algorithm, trace, ...wrong } = unwrap(engine.recordMistake(name, form, wanted, source));
    const { right, rightRun } = wrong.mistake;
    Object.assign(rightRun, { algorithm: right }, this.#findings(right, source, target));
    const mistake = { name, ...wrong.mistake };
    const blank = { reason: null, route: null, cycle: null };
    const run = { algorithm, source, target, distances: mistake.actual, trace, mistake };
    return { kind: 'graph', shape: this.shape(), ...blank, ...run };
  }

  /** Solves from one source, and keeps the order in which vertices were settled, for a map. */
  flood(options: SolveOptions = {}): FloodRecording {
    const { algorithm, reason, source, target } = this.#plan(options);
    if (factsOf(algorithm).isDrawnOnly) throw failure('needs-drawing', algorithm);
    if (scopeOf(algorithm) === 'pairs') throw failure('needs-one-source');
    const { format, vertexCount, edgeCount } = this;
    const { names, firstNumber, positions, scale, notes } = this.#read;
    const edges = this.#store.edges(this.#read);
    const ends = new Int32Array(positions.length > 0 ? 2 * edgeCount : 0);
    for (let edge = 0; 2 * edge < ends.length; edge++) {
      ends[2 * edge] = edges.from(edge);
      ends[2 * edge + 1] = edges.to(edge);
    }
    return {
      kind: 'flood',
      ground: {
        kind: 'network',
        format,
        vertexCount,
        edgeCount,
        names: names.slice(),
        firstNumber,
        positions: positions.slice(),
        ends,
      },
      algorithm,
      reason,
      scale,
      notes: [...notes],
      starts: Int32Array.of(source),
      target,
      stopped: scopeOf(algorithm) === 'target',
      ...this.#store.engineWith(this.#read).flood(algorithm, source, target),
    };
  }

  /** Each algorithm: whether it fits, and the work that it does from the source. */
  advise(options: Pick<SolveOptions, 'source' | 'target'> = {}): Advice[] {
    const plan = this.#plan({ source: options.source, target: options.target });
    const all = this.#store.engineWith(this.#read).advise(plan.source, plan.target);
    return all.map(({ algorithm, objection, counts }) => ({
      algorithm,
      fits: objection === null,
      cheapest: algorithm === plan.algorithm,
      objection: objection && this.#nameEdge(objection, algorithm),
      counts,
    }));
  }

  /** A fresh copy of the vertices and edges, as plain data. */
  shape(): GraphShape {
    const { format, directed, scale, lines, notes } = this.#read;
    const edges = this.#store.edges(this.#read);
    return {
      format,
      directed,
      labels: [...this.labels],
      from: lines.map((_, edge) => edges.from(edge)),
      to: lines.map((_, edge) => edges.to(edge)),
      weights: new BigInt64Array(lines.length).map((_, edge) => edges.weight(edge)),
      lines: lines.slice(),
      scale,
      positions: this.#read.positions.slice(),
      notes: [...notes],
    };
  }

  #plan(options: SolveOptions): Plan {
    const name = keyword(options.algorithm ?? 'auto');
    const engine = this.#store.engineWith(this.#read);
    if (this.vertexCount === 0) throw failure('empty-graph');
    const target = options.target == null ? this.#read.target : this.#labels.vertex(options.target);
    const algorithm = unwrap(engine.pickAlgorithm(name, target), (error) =>
      this.#nameEdge(error, name),
    );
    return {
      algorithm,
      // A reason is no fault of the input, so it points at no line.
      reason: name === 'auto' ? { ...this.#nameEdge(engine.explainAuto()), line: 0 } : null,
      source:
        options.source == null
          ? Math.max(this.#read.source, 0)
          : this.#labels.vertex(options.source),
      target,
    };
  }

  /** Replaces the first vertex by the labels of all. */
  #nameCycle({ code, values: [first, ids, fits] }: Message): Message {
    const [edges, vertices] = [this.#store.edges(this.#read), [Number(first)]];
    for (const edge of ids.trim().split(' ', LONGEST_CYCLE).map(Number))
      vertices.push(edges.to(edge) === vertices.at(-1) ? edges.from(edge) : edges.to(edge));
    const labels = vertices.map((vertex) => this.#labels.at(vertex));
    if (vertices.at(-1) !== vertices[0]) labels.push('…');
    return { code, line: 0, values: [labels.join(' → '), ids.trim(), fits] };
  }

  /** Replaces an edge's id by its ends, its weight and its line, and appends `more`. */
  #nameEdge(message: Message, ...more: string[]): Message {
    if (message.code === 'needs-no-cycle') return this.#nameCycle(message);
    if (!ABOUT_AN_EDGE.test(message.code)) return message;
    const [id, ...rest] = message.values;
    const edge = Number(id);
    const edges = this.#store.edges(this.#read);
    const ends = [edges.from(edge), edges.to(edge)].map((vertex) => this.#labels.at(vertex));
    const weight = formatDistance(edges.weight(edge), this.#read.scale);
    return {
      code: message.code,
      line: this.#read.lines[edge],
      values: [ends.join(this.directed ? ' → ' : ' — '), weight, ...rest, ...more],
    };
  }
}
