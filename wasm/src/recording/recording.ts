import type { Message } from '../messages/index.ts';
import type { OwnRun } from '../watch/own-run.ts';
import type { Ground } from './ground.ts';
import type { Trace } from './trace.ts';

// Everything here is plain data, so it can be posted from a worker. Vertices, edges and cells are
// indices, and -1 is none.

export type Algorithm =
  | 'bfs'
  | 'zero-one-bfs'
  | 'dijkstra'
  | 'bellman-ford'
  | 'floyd-warshall'
  | 'a-star'
  | 'dijkstra-decrease-key'
  | 'spfa'
  | 'dag'
  | 'johnson'
  | 'bidirectional'
  | 'dfs';

/** A graph as it was read. An edge's id is its index in the four arrays. */
export interface GraphShape {
  format: string;
  directed: boolean;
  labels: string[];
  from: Int32Array;
  to: Int32Array;
  /** The written numbers times 10^scale. */
  weights: BigInt64Array;
  /** The line of the text, from 1, that holds each edge. */
  lines: Int32Array;
  scale: number;
  /** x and y for each vertex, with y pointing up; empty when there are none. */
  positions: Float64Array;
  notes: Message[];
}

/** A walk: `edges[i]` leads from `vertices[i]` to `vertices[i + 1]`. */
export interface Route {
  vertices: number[];
  edges: number[];
}

/** All shortest paths to the target, or without one to every vertex. */
export interface Ties {
  /** A whole number or `inf`; empty without a target. */
  count: string;
  edges: Int32Array;
}

/** A*'s estimates, held against the truth. */
export interface Estimates {
  /** For each vertex, its estimate and its true distance to the target. */
  values: BigInt64Array;
  remaining: BigInt64Array;
  tooHigh: Int32Array;
  /** The edges along which the estimate falls by more than their weight. */
  inconsistent: Int32Array;
}

/** How a run with a mistake in it differs from the right one. */
export interface Wrong {
  name: string;
  /** The algorithm of the right run. */
  right: Algorithm;
  /** The first step in which the two differ, or -1. */
  partsAt: number;
  /** Distances on a graph; on a board, the one answer. */
  actual: BigInt64Array;
  expected: BigInt64Array;
  /** The fields in which the recording of the right run differs. */
  rightRun: { trace: Trace };
}

interface MaybeWrong {
  mistake?: Wrong;
  /** The trace is of a user's own program, which has run on this input. */
  own?: Omit<OwnRun, 'acts'>;
}

export interface GraphRecording extends MaybeWrong {
  kind: 'graph';
  shape: GraphShape;
  algorithm: Algorithm;
  /** Why `auto` chose this algorithm; null when it was asked for by name. */
  reason: Message | null;
  source: number;
  target: number;
  /**
   * From the untraced run: one for each vertex, or for Floyd-Warshall the matrix, row by row.
   * Under A*, only those on the route are final.
   */
  distances: BigInt64Array;
  /** The best way from the source to the target, when a target was given and has one. */
  route: Route | null;
  cycle: Route | null;
  trace: Trace;
  /** The page sets this where more is to be shown than the run. */
  showsMore?: boolean;
  /** With the option `ties`. */
  ties?: Ties;
  /** With the option `estimates`. */
  estimates?: Estimates;
}

/** What every run has that is no plain search of a graph or a grid. */
interface Played extends MaybeWrong {
  problem: string;
  /** The number that the judge prints, or `INFINITY` where there is no way. */
  answer: bigint;
  route: Route | null;
  trace: Trace;
}

/** A problem as engine/check/teller.hpp tells it. Its other tables are in the trace. */
export interface TaleRecording extends Played {
  kind: 'tale';
  algorithm: Algorithm;
  /** All that the run prints. */
  output: string;
  /** One for each case, up to the first that is too large to draw. */
  grounds: Ground[];
  /** What the trace's numbers stand for: acts and moves, counters, and the rows of the table. */
  names: string[];
  tallies: string[];
  rows: string[];
}

/** Cells count row by row on the board of 10 rows and 9 columns. */
export interface ElephantRecording extends Played {
  kind: 'elephant';
  elephant: number;
  king: number;
  pieces: number[];
  /** The fewest moves to each of the 90 points, or -1. */
  moves: number[];
  /** The eight moves, each as the [row, column] offsets of the two points passed and the landing. */
  ways: [number, number][][];
}

export interface Meal {
  cell: number;
  fish: number;
  distance: number;
  /** The clock and the shark's size once the meal is over. */
  seconds: number;
  size: number;
}

export interface SharkRecording extends Played {
  kind: 'shark';
  side: number;
  /** The sea before the hunt; 0 is water. */
  fish: Uint8Array;
  shark: number;
  meals: Meal[];
}

/** The cost of a cell that cannot be entered. */
export const WALL = 255;

/** Cells count row by row. */
export interface GridRecording extends MaybeWrong {
  kind: 'grid';
  rows: number;
  columns: number;
  moves: 'four' | 'eight' | 'king' | 'knight';
  costs: Uint8Array;
  /** Distances are the true ones times 10^scale. */
  scale: number;
  starts: Int32Array;
  goal: number;
  notes: Message[];
  algorithm: Algorithm;
  /** To the goal, or without one to the farthest cell that is reached. */
  distance: bigint;
  route: Route | null;
  trace: Trace;
}

/** Names in UTF-8, each followed by a line feed; none when vertices count up from `firstNumber`. */
export interface Naming {
  vertexCount: number;
  names: Uint8Array;
  firstNumber: number;
}

/** What the engine keeps of a search that is too large for a trace of every step. */
export interface Flood {
  distances: BigInt64Array;
  /** The vertex before each on its way. */
  previous: Int32Array;
  cycle: Route | null;
  /** Vertices as they were settled (by Bellman-Ford, reached), up to the target. */
  order: Int32Array;
  /** A few hundred steps without changes. A step's `weight` is how much of `order` it covers. */
  trace: Trace;
}

export interface Network extends Naming {
  kind: 'network';
  format: string;
  edgeCount: number;
  /** As in a shape. Without positions there are no `ends`, no order and only one step. */
  positions: Float64Array;
  /** The two vertices of each edge. */
  ends: Int32Array;
}

export interface Cells extends Pick<GridRecording, 'rows' | 'columns' | 'costs'> {
  kind: 'cells';
}

export interface FloodRecording extends Flood, MaybeWrong {
  kind: 'flood';
  ground: Network | Cells;
  algorithm: Algorithm;
  reason: Message | null;
  scale: number;
  notes: Message[];
  starts: Int32Array;
  target: number;
  /** The search ended at its target, so a vertex without a distance may still be within reach. */
  stopped: boolean;
}

export type ProblemRecording = TaleRecording | ElephantRecording | SharkRecording;

export type Recording = GraphRecording | GridRecording | FloodRecording | ProblemRecording;
