// Every embed's worker bundles this file, so it must stay free of heavy imports.

import type { MistakeOption } from './check/mistake-option.ts';
import { mistakeIn } from './check/mistake-option.ts';
import { type Mistake, Tester } from './check/tester.ts';
import { type Coordinates, positionsFor, readWithCoFile } from './graph/coordinates.ts';
import { Graph } from './graph/graph.ts';
import { GraphStore } from './graph/store.ts';
import { foreignFormat, gridRows, isImported, isNamedGrid } from './import/formats.ts';
import { type CheckedOptions, checkedOptions, type ReadOptions } from './import/options.ts';
import { failure } from './messages/error.ts';
import type { Language } from './messages/index.ts';
import { wordsOf } from './messages/problem-words.ts';
import type { Unnamed } from './native/native.ts';
import {
  keyword,
  type Limits,
  type Native,
  type ReadGraph,
  sendText,
  unwrap,
} from './native/native.ts';
import { type Problem, viewOf } from './problems/problem.ts';
import {
  type RandomInput,
  type RandomKind,
  type RandomOptions,
  randomInput,
} from './problems/random.ts';
import { formatDistance } from './recording/distance.ts';
import type {
  Algorithm,
  ElephantRecording,
  FloodRecording,
  GridRecording,
  ProblemRecording,
  Recording,
  SharkRecording,
} from './recording/recording.ts';

export type { MistakeOption } from './check/mistake-option.ts';
export type { Mistake, Tester, Verdict } from './check/tester.ts';
export type { Advice } from './graph/advice.ts';
export type { Graph, RecordOptions, SolveOptions } from './graph/graph.ts';
export type { Label } from './graph/labels.ts';
export type { Run } from './graph/run.ts';
export type { Guess, ReadOptions } from './import/options.ts';
export type { Limits } from './native/native.ts';
export type { Problem } from './problems/problem.ts';
export type { RandomInput, RandomKind, RandomOptions } from './problems/random.ts';
export type * from './recording/recording.ts';

export interface LoadOptions extends ReadOptions {
  /** For A*. */
  coordinates?: Coordinates;
  /** False takes the first guess, even where it is implausible or another fits too. */
  ask?: boolean;
}

export interface GridOptions extends ReadOptions {
  algorithm?: Algorithm | 'auto' | (string & {});
  /** Cells as `row,column`, with blanks between several. The default is the grid's own. */
  source?: string;
  /** A cell, or `none` to search everywhere. */
  target?: string;
}

/** With `asks`, a text that could be misread is refused. */
export type Loader = (
  store: GraphStore,
  text: string,
  reading: CheckedOptions,
  asks: boolean,
) => ReadGraph;

/** Reads what the engine reads by itself, and takes its first guess. */
export const loadPlainFormat: Loader = (store, text, given) => {
  const isGuessed = given.format === 'auto';
  const format = isGuessed && isNamedGrid(text) ? 'grid' : given.format;
  if (isImported(format) || (format === 'auto' && foreignFormat(text)))
    throw failure('needs-importer');
  return store.read(format === 'grid' ? gridRows(text) : text, { ...given, format });
};

function named<R extends Recording>(found: Unnamed<R>, kind: R['kind'], name: string): R {
  const { mistake, ...rest } = found;
  return { kind, ...rest, ...(mistake && { mistake: { name, ...mistake } }) } as R;
}

export class Engine {
  readonly limits: Limits;
  readonly #native: Native;
  readonly #store: GraphStore;
  readonly #loader: Loader;
  #problems: Problem[] | undefined;

  constructor(native: Native, loader: Loader) {
    this.#loader = loader;
    this.limits = native.limits();
    this.#native = native;
    this.#store = new GraphStore(native);
  }

  /** `listener` hears, from within long calls, the share of the present stage that is done. */
  onProgress(listener: (share: number) => void): void {
    this.#native.onProgress(listener);
  }

  async load(text: string, options: LoadOptions = {}): Promise<Graph> {
    return this.#read(text, options);
  }

  #read(text: string, options: LoadOptions): Graph {
    if (typeof text !== 'string') throw failure('not-text');
    const reading = checkedOptions(options);
    const { coordinates } = options;
    if (coordinates && typeof coordinates === 'string') {
      const dimacs = { ...reading, format: 'dimacs' };
      const read = readWithCoFile(text, coordinates, (both) => this.#store.read(both, dimacs));
      return new Graph(this.#store, read);
    }
    const read = this.#loader(this.#store, text, reading, options.ask ?? true);
    if (typeof coordinates === 'object') this.#store.place(read, positionsFor(read, coordinates));
    return new Graph(this.#store, read);
  }

  /** Searches a grid of digits or `#.`, or a Moving AI map, and keeps every step for a player. */
  recordGrid(text: string, options: GridOptions & MistakeOption = {}): GridRecording {
    return this.searchGrid(text, options, Number.POSITIVE_INFINITY) as GridRecording;
  }

  /** The same search, keeping only the order in which cells were settled, for a map. */
  floodGrid(text: string, options: GridOptions = {}): FloodRecording {
    return this.searchGrid(text, options, 0) as FloodRecording;
  }

  /** Records a grid of up to `mostStepped` cells, and floods a larger one. */
  searchGrid(
    text: string,
    options: GridOptions & MistakeOption,
    mostStepped: number,
  ): GridRecording | FloodRecording {
    const [algorithm, target] = [options.algorithm ?? 'auto', options.target ?? ''].map(keyword);
    const [reading, { name }] = [checkedOptions(options), mistakeIn(options.mistake || '')];
    const request = { reading, algorithm, source: options.source ?? '', target, mistake: name };
    sendText(this.#native, gridRows(text));
    const found = unwrap(this.#native.searchGrid({ ...request, mostStepped }));
    if (!('flood' in found)) return named(found, 'grid', name);
    const { rows, columns, costs, goal, moves: _moves, ...run } = found.grid;
    const ground = { kind: 'cells', rows, columns, costs } as const;
    return {
      kind: 'flood',
      ground,
      reason: null,
      target: goal,
      stopped: goal >= 0,
      ...run,
      ...found.flood,
    };
  }

  /** The length of each scenario of a Moving AI `.scen` file on its map. */
  solveScenarios(map: string, scenarios: string, options: ReadOptions = {}): string[] {
    const reading = checkedOptions(options);
    sendText(this.#native, map);
    const { lengths, scale } = unwrap(this.#native.solveScenarios(reading, scenarios));
    return Array.from(lengths, (length) => formatDistance(length, scale));
  }

  /** What `judge` can solve. */
  get problems(): Problem[] {
    this.#problems ??= this.#native.problems().map((problem) => {
      const title = (language: Language): string => wordsOf(problem.name, language)?.title ?? '';
      return { ...problem, title: { en: title('en'), ko: title('ko') } };
    });
    return this.#problems;
  }

  /** The problem with this name or number. */
  problem(key: string | number): Problem {
    const wanted = keyword(key);
    const found = this.problems.find(({ name, number }) => [name, number || name].includes(wanted));
    if (found) return found;
    throw failure(
      'unknown-problem',
      wanted.slice(0, 60),
      this.problems.map(({ name }) => name).join(', '),
    );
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

  /** The run that a problem is solved by, in the kind of recording that its `view` names. */
  recordProblem(problem: string | number, text: string, options: MistakeOption = {}): Recording {
    const { mistake } = options;
    const { name, algorithm } = this.problem(problem);
    const view = viewOf(this.problem(problem), mistake);
    if (view === 'grid') return this.recordGrid(text, { format: name, algorithm, mistake });
    if (view === 'graph') return this.#read(text, { format: name }).record({ algorithm, mistake });
    return this.#played(name, view, text, mistakeIn(mistake || '').name, false);
  }

  /** The right run with every case and every legal move that it meets, to hold a program's against. */
  recordRules(problem: string | number, text: string): Recording {
    const found = this.problem(problem);
    const view = viewOf(found, found.toldMistakes[0]);
    return view === 'grid' || view === 'graph'
      ? this.recordProblem(problem, text)
      : this.#played(found.name, view, text, '', true);
  }

  #played(
    problem: string,
    view: ProblemRecording['kind'],
    text: string,
    mistake: string,
    isThorough: boolean,
  ): ProblemRecording {
    sendText(this.#native, text);
    const found = unwrap(this.#native.recordProblem(problem, mistake, isThorough));
    return named<ProblemRecording>({ ...found, problem }, view, mistake);
  }

  recordElephant(text: string, options: MistakeOption = {}): ElephantRecording {
    return this.recordProblem('elephant', text, options) as ElephantRecording;
  }

  recordShark(text: string, options: MistakeOption = {}): SharkRecording {
    return this.recordProblem('shark', text, options) as SharkRecording;
  }
}
