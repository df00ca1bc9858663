// The page's worker bundles this file, so it must stay free of heavy imports.

import { Graph } from './graph.ts';
import { instantiate } from './instantiate.ts';
import { keyword, type Limits, type Native, type Problem, sendText, unwrap } from './native.ts';
import { type RandomInput, type RandomKind, type RandomOptions, randomInput } from './random.ts';
import type { ElephantRecording, SharkRecording } from './recording.ts';
import { GraphStore } from './store.ts';

export type { Advice } from './advice.ts';
export type { Graph, RecordOptions, SolveOptions } from './graph.ts';
export type { Label } from './labels.ts';
export type { Limits, Problem } from './native.ts';
export type { RandomInput, RandomKind, RandomOptions } from './random.ts';
export type * from './recording.ts';
export type { Run } from './run.ts';

export interface LoadOptions {
  /** In any letter case. The default, `auto`, tells from the text. */
  format?: 'auto' | 'edges' | 'contest' | (string & {});
  /** The default is true. */
  directed?: boolean;
}

export class Engine {
  readonly limits: Limits;
  /** What `judge` can solve. */
  readonly problems: Problem[];
  readonly #native: Native;
  readonly #store: GraphStore;

  constructor(native: Native) {
    this.limits = native.limits();
    this.problems = native.problems();
    this.#native = native;
    this.#store = new GraphStore(native);
  }

  async load(text: string, options: LoadOptions = {}): Promise<Graph> {
    const read = this.#store.read(
      text,
      keyword(options.format ?? 'auto'),
      options.directed ?? true,
    );
    return new Graph(this.#store, read);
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

  recordElephant(text: string): ElephantRecording {
    sendText(this.#native, text);
    return { kind: 'elephant', ...unwrap(this.#native.recordElephant()) };
  }

  recordShark(text: string): SharkRecording {
    sendText(this.#native, text);
    return { kind: 'shark', ...unwrap(this.#native.recordShark()) };
  }
}

export async function createEngine(): Promise<Engine> {
  return new Engine(await instantiate());
}
