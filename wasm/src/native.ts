import type { Advice } from './advice.ts';
import { failure, PathlightError } from './error.ts';
import type { Language, Message } from './messages/index.ts';
import type { RandomInput } from './random.ts';
import type { Reading } from './reading.ts';
import type {
  Algorithm,
  ElephantRecording,
  Flood,
  GridRecording,
  Meal,
  Naming,
  Route,
  SharkRecording,
  Wrong,
} from './recording.ts';
import type { Cut, Mistake, Suspect, Verdict } from './tester.ts';
import type { Trace } from './trace.ts';

export type Result<T> = { value: T } | { error: Message };

export interface Limits {
  textBytes: number;
  vertices: number;
  edges: number;
  allPairsVertices: number;
}

export interface Problem {
  name: string;
  /** The number by which it is commonly cited; may be empty. */
  number: string;
  title: Record<Language, string>;
  /** A small input. */
  example: string;
  /** How a player shows it. */
  view: 'graph' | 'grid' | 'elephant' | 'shark';
  algorithm: Algorithm;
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

export interface WrongRun extends Omit<Wrong, 'name'> {
  trace: Trace;
  algorithm: Algorithm;
  meals: Meal[];
}

/**
 * The functions of wasm/bindings. Results are copies, but for the two views, which look into the
 * engine's memory and are good only until the next call.
 */
export interface Native {
  limits(): Limits;
  onProgress(listener: (share: number) => void): void;
  /** Resizes the text that the next reader takes, keeping what has been written. */
  textView(bytes: number): Uint8Array;

  /** Makes the text the resident graph, on which the rest of this group works. */
  readGraph(reading: Reading): Result<ReadGraph>;
  placeVertices(positions: Float64Array): void;
  edgesView(): Int32Array;
  dropGraph(): void;
  restoreGraph(edges: Int32Array, vertexCount: number, directed: boolean, scale: number): void;
  pickAlgorithm(name: string, target: number): Result<Algorithm>;
  explainAuto(): Message;
  solve(algorithm: Algorithm, source: number, target: number): Solution;
  record(algorithm: Algorithm, source: number, target: number): Trace;
  flood(algorithm: Algorithm, source: number, target: number): Flood;
  advise(source: number): Omit<Advice, 'fits' | 'cheapest'>[];
  parentsFromRow(source: number, row: BigInt64Array): Int32Array;

  guessSeparator(): string;
  recordGrid(
    reading: Reading,
    algorithm: string,
    starts: string,
    goal: string,
  ): Result<Omit<GridRecording, 'kind'>>;
  floodGrid(
    ...same: Parameters<Native['recordGrid']>
  ): Result<{ grid: Omit<GridRecording, 'kind' | 'distance' | 'route' | 'trace'>; flood: Flood }>;
  solveScenarios(
    reading: Reading,
    scenarios: string,
  ): Result<{ lengths: BigInt64Array; scale: number }>;

  randomInput(
    kind: string,
    seed: number,
    size: number | null,
  ): Result<Omit<RandomInput, 'kind' | 'seed' | 'source' | 'target'>>;

  problems(): Problem[];
  findProblem(key: string): Result<Problem>;
  judge(problem: string): Result<string>;
  recordElephant(): Result<Omit<ElephantRecording, 'kind'>>;
  recordShark(): Result<Omit<SharkRecording, 'kind'>>;

  wrongOnGraph(mistake: string, form: bigint, wanted: string, source: number): Result<WrongRun>;
  wrongOnGrid(mistake: string, ...same: Parameters<Native['recordGrid']>): Result<WrongRun>;
  wrongElephant(mistake: string): Result<WrongRun>;
  wrongShark(mistake: string): Result<WrongRun>;

  makeTest(problem: string, seed: number, index: number, large: boolean): string | null;
  nextCut(problem: string, first: number): Cut | null;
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
