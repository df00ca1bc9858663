import type { Cut, Mistake, Suspect, Verdict } from '../check/tester.ts';
import type { Advice } from '../graph/advice.ts';
import type { CheckedOptions } from '../import/options.ts';
import { failure, PathlightError } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import type { Problem } from '../problems/problem.ts';
import type { RandomInput } from '../problems/random.ts';
import type {
  Algorithm,
  Estimates,
  Flood,
  GridRecording,
  Naming,
  ProblemRecording,
  Recording,
  Route,
  Ties,
  Wrong,
} from '../recording/recording.ts';
import type { Trace } from '../recording/trace.ts';

export type Result<T> = { value: T } | { error: Message };

export interface Limits {
  textBytes: number;
  vertices: number;
  edges: number;
  allPairsVertices: number;
}

/** All that a reader found, but for the edges, which stay in the engine. */
export interface ReadGraph extends Naming {
  format: string;
  directed: boolean;
  scale: number;
  lines: Int32Array;
  /** x and y for each vertex, or empty. */
  positions: Float64Array;
  /** The ends that the text gives, or -1. */
  source: number;
  target: number;
  notes: Message[];
}

export interface Solution {
  /** One for each vertex, or for Floyd-Warshall the matrix, row by row. */
  distances: BigInt64Array;
  /** The last edge of the way to each vertex; empty for Floyd-Warshall. */
  parents: Int32Array;
  cycle: Route | null;
}

export interface GridRequest {
  reading: CheckedOptions;
  algorithm: string;
  source: string;
  target: string;
  mistake: string;
  /** A grid of more cells is flooded. */
  mostStepped: number;
}

/** A recording as the engine gives it: without its kind, or the name of its mistake. */
export type Unnamed<R extends Recording> = Omit<R, 'kind' | 'mistake'> & {
  mistake?: Omit<Wrong, 'name'>;
};

/**
 * The functions of wasm/bindings. Results are copies, but for the two views, which look into the
 * engine's memory and are good only until the next call. A figure's engine has fewer of them.
 */
export interface Native {
  limits(): Limits;
  onProgress(listener: (share: number) => void): void;
  /** Resizes the text that the next reader takes, keeping what has been written. */
  textView(bytes: number): Uint8Array;

  /** Makes the text the resident graph, on which the rest of this group works. */
  readGraph(reading: CheckedOptions): Result<ReadGraph>;
  placeVertices(positions: Float64Array): void;
  edgesView(): Int32Array;
  dropGraph(): void;
  restoreGraph(edges: Int32Array, vertexCount: number, directed: boolean, scale: number): void;
  pickAlgorithm(name: string, target: number): Result<Algorithm>;
  explainAuto(): Message;
  solve(algorithm: Algorithm, source: number, target: number): Solution;
  record(algorithm: Algorithm, source: number, target: number): Trace;
  recordWithHeap(algorithm: Algorithm, source: number, target: number): Trace;
  ties(source: number, target: number, row: BigInt64Array): Ties;
  giveEstimates(estimates: BigInt64Array): void;
  reviewEstimates(target: number): Estimates;
  recordMistake(
    mistake: string,
    form: bigint,
    wanted: string,
    source: number,
  ): Result<{ algorithm: Algorithm; trace: Trace; mistake: Omit<Wrong, 'name'> }>;
  flood(algorithm: Algorithm, source: number, target: number): Flood;
  advise(source: number, target: number): Omit<Advice, 'fits' | 'cheapest'>[];
  parentsFromRow(source: number, row: BigInt64Array): Int32Array;

  guessSeparator(): string;
  isWeight(text: string): boolean;
  likelyWeights(names: string[]): Int32Array;
  searchGrid(
    request: GridRequest,
  ): Result<
    | Unnamed<GridRecording>
    | { grid: Omit<GridRecording, 'kind' | 'distance' | 'route' | 'trace'>; flood: Flood }
  >;
  solveScenarios(
    reading: CheckedOptions,
    scenarios: string,
  ): Result<{ lengths: BigInt64Array; scale: number }>;

  randomInput(
    kind: string,
    seed: number,
    size: number | null,
  ): Result<Omit<RandomInput, 'kind' | 'seed' | 'source' | 'target'>>;

  problems(): Omit<Problem, 'title'>[];
  judge(problem: string): Result<string>;
  recordProblem(
    problem: string,
    mistake: string,
    isThorough: boolean,
  ): Result<Unnamed<ProblemRecording>>;

  makeTest(problem: string, seed: number, index: number, large: boolean): string | null;
  nextCut(problem: string, first: number): Cut | null;
  asGiven(problem: string): string | null;
  verdict(problem: string, output: string): Result<Verdict>;
  suspects(problem: string, output: string, expected: string): Suspect[];
  wouldPrint(problem: string, mistake: string, form: bigint, output: string): boolean;
  mistakes(): Mistake[];
}

/** `complete` adds to an error what only the caller knows. */
export function unwrap<T>(result: Result<T>, complete = (error: Message): Message => error): T {
  if ('error' in result) throw new PathlightError(complete(result.error));
  return result.value;
}

/** Algorithms, formats and problems go by their names in lower case. */
export function keyword(name: string | number): string {
  return String(name).trim().toLowerCase();
}

/** Encodes `text` straight into the engine's memory, for the next reader to take. */
export function sendText(native: Native, text: string): void {
  if (typeof text !== 'string') throw failure('not-text');
  const limit = native.limits().textBytes;
  if (text.length > limit) throw failure('text-too-long', String(limit));

  // Most input is ASCII, a byte a character. What does not fit that way needs at most three.
  const encoder = new TextEncoder();
  const head = encoder.encodeInto(text, native.textView(text.length));
  const rest = text.slice(head.read);
  const room = Math.min(limit, head.written + 3 * rest.length);
  const tail = encoder.encodeInto(rest, native.textView(room).subarray(head.written));
  const fits = tail.read === rest.length;
  native.textView(fits ? head.written + tail.written : 0);
  if (!fits) throw failure('text-too-long', String(limit));
}
