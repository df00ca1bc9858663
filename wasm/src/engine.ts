// Every embed's worker bundles this file, so it must stay free of heavy imports.

import { type Coordinates, positionsFor, readWithCoFile } from './coordinates.ts';
import { formatDistance } from './distance.ts';
import { failure } from './error.ts';
import { foreignFormat, gridRows, isNamedGrid } from './formats.ts';
import { Graph } from './graph.ts';
import {
  keyword,
  type Limits,
  type Native,
  type Problem,
  type ReadGraph,
  sendText,
  unwrap,
} from './native.ts';
import { type RandomInput, type RandomKind, type RandomOptions, randomInput } from './random.ts';
import { checkedReading, type Reading, type ReadOptions } from './reading.ts';
import type {
  Algorithm,
  ElephantRecording,
  FloodRecording,
  GridRecording,
  SharkRecording,
} from './recording.ts';
import { GraphStore } from './store.ts';
import { type Mistake, Tester } from './tester.ts';
import { type MistakeOption, wrongParts } from './wrong.ts';

export type { Advice } from './advice.ts';
export type { Graph, RecordOptions, SolveOptions } from './graph.ts';
export type { Label } from './labels.ts';
export type { Limits, Problem } from './native.ts';
export type { RandomInput, RandomKind, RandomOptions } from './random.ts';
export type { Guess, ReadOptions } from './reading.ts';
export type * from './recording.ts';
export type { Run } from './run.ts';
export type { Mistake, Tester, Verdict } from './tester.ts';
export type { MistakeOption } from './wrong.ts';

export interface LoadOptions extends ReadOptions {
  /** For A*. */
  coordinates?: Coordinates;
}

export interface GridOptions extends ReadOptions {
  algorithm?: Algorithm | 'auto' | (string & {});
  /** Cells as `row,column`, with blanks between several. The default is the grid's own. */
  source?: string;
  /** A cell, or `none` to search everywhere. */
  target?: string;
}

export type Loader = (store: GraphStore, text: string, reading: Reading) => ReadGraph;

/** Reads what the engine reads by itself. */
export const loadPlainFormat: Loader = (store, text, reading) => {
  if (['dot', 'graphml', 'literal'].includes(reading.format)) throw failure('needs-importer');
  return store.read(text, reading);
};

export class Engine {
  readonly limits: Limits;
  /** What `judge` can solve. */
  readonly problems: Problem[];
  readonly #native: Native;
  readonly #store: GraphStore;
  readonly #loader: Loader;

  constructor(native: Native, loader: Loader) {
    this.#loader = loader;
    this.limits = native.limits();
    this.problems = native.problems();
    this.#native = native;
    this.#store = new GraphStore(native);
  }

  /** `listener` hears, from within long calls, the share of the present stage that is done. */
  onProgress(listener: (share: number) => void): void {
    this.#native.onProgress(listener);
  }

  async load(text: string, options: LoadOptions = {}): Promise<Graph> {
    if (typeof text !== 'string') throw failure('not-text');
    const reading = checkedReading(options);
    if (reading.format === 'auto')
      reading.format = isNamedGrid(text) ? 'grid' : (foreignFormat(text) ?? 'auto');
    const { coordinates } = options;
    if (coordinates && typeof coordinates === 'string') {
      const dimacs = { ...reading, format: 'dimacs' };
      const read = readWithCoFile(text, coordinates, (both) => this.#store.read(both, dimacs));
      return new Graph(this.#store, read);
    }
    const read = this.#loader(
      this.#store,
      reading.format === 'grid' ? gridRows(text) : text,
      reading,
    );
    if (typeof coordinates === 'object') this.#store.place(read, positionsFor(read, coordinates));
    return new Graph(this.#store, read);
  }

  /** Searches a grid of digits or `#.`, or a Moving AI map, and keeps every step for a player. */
  recordGrid(text: string, options: GridOptions & MistakeOption = {}): GridRecording {
    const right = unwrap(this.#native.recordGrid(...this.#sendGrid(text, options)));
    if (!options.mistake) return { kind: 'grid', ...right };
    const { mistake, trace, algorithm } = wrongParts(options.mistake, (name) =>
      this.#native.wrongOnGrid(name, ...this.#sendGrid(text, options)),
    );
    const [distance] = mistake.actual;
    return { kind: 'grid', ...right, mistake, trace, algorithm, distance, route: null };
  }

  /** The same search, keeping only the order in which cells were settled, for a map. */
  floodGrid(text: string, options: GridOptions = {}): FloodRecording {
    const { grid, flood } = unwrap(this.#native.floodGrid(...this.#sendGrid(text, options)));
    const { rows, columns, costs, goal: target, moves: _moves, ...run } = grid;
    const ground = { kind: 'cells', rows, columns, costs } as const;
    return { kind: 'flood', ground, reason: null, target, stopped: target >= 0, ...run, ...flood };
  }

  #sendGrid(text: string, options: GridOptions): Parameters<Native['recordGrid']> {
    const { algorithm = 'auto', source = '', target = '' } = options;
    const reading = checkedReading(options);
    sendText(this.#native, gridRows(text));
    return [reading, keyword(algorithm), source, keyword(target)];
  }

  /** The length of each scenario of a Moving AI `.scen` file on its map. */
  solveScenarios(map: string, scenarios: string, options: ReadOptions = {}): string[] {
    const reading = checkedReading(options);
    sendText(this.#native, map);
    const { lengths, scale } = unwrap(this.#native.solveScenarios(reading, scenarios));
    return Array.from(lengths, (length) => formatDistance(length, scale));
  }

  /** The problem with this name or number. */
  problem(key: string | number): Problem {
    const known = this.problems.map(({ name }) => name).join(', ');
    return unwrap(this.#native.findProblem(keyword(key)), (error) => ({
      ...error,
      values: [...error.values, known],
    }));
  }

  /** The judge's output for an input. */
  judge(problem: string | number, text: string): string {
    const { name } = this.problem(problem);
    sendText(this.#native, text);
    return unwrap(this.#native.judge(name));
  }

  /** A small input to learn from. The same kind, seed and size give the same one everywhere. */
  randomInput(kind: RandomKind | (string & {}), options: RandomOptions = {}): RandomInput {
    return randomInput(this.#native, kind, options);
  }

  /** Tests, verdicts and suspected mistakes for a problem: what `check` works with. */
  tester(problem: string | number): Tester {
    return new Tester(this.#native, this.problem(problem).name);
  }

  /** The well-known wrong solutions. */
  get mistakes(): Mistake[] {
    return this.#native.mistakes();
  }

  recordElephant(text: string, options: MistakeOption = {}): ElephantRecording {
    sendText(this.#native, text);
    const right = unwrap(this.#native.recordElephant());
    if (!options.mistake) return { kind: 'elephant', ...right };
    sendText(this.#native, text);
    const { mistake, trace } = wrongParts(options.mistake, this.#native.wrongElephant);
    const moves = right.moves.map((count, at) =>
      at === right.king ? Number(mistake.actual[0]) : count,
    );
    return { kind: 'elephant', ...right, mistake, trace, moves, route: null };
  }

  recordShark(text: string, options: MistakeOption = {}): SharkRecording {
    sendText(this.#native, text);
    const right = unwrap(this.#native.recordShark());
    if (!options.mistake) return { kind: 'shark', ...right };
    sendText(this.#native, text);
    const { mistake, trace, meals } = wrongParts(options.mistake, this.#native.wrongShark);
    return { kind: 'shark', ...right, mistake, trace, meals };
  }
}
