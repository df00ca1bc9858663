// What a told problem is drawn on.

/** Bytes of the input in UTF-8, from the first up to the second. */
export type Span = [start: number, end: number];

/** A list of edges or points in the input, with the numbers as they are written. */
export interface EditedList {
  span: Span;
  /** Empty where the input does not count the items. */
  count: Span;
  items: number[][];
  hasWeights: boolean;
  isTree: boolean;
}

/** Where the parts of a case stand in the input. */
export interface Editing {
  isJson: boolean;
  cells: Span[];
  numbers: Span[];
  lists: EditedList[];
  vertexCount?: Span;
  /** What a cell may hold: one of these letters, or else a number in this range. */
  letters?: string[];
  values?: [low: number, high: number];
  /** The letters that stand on the board exactly once. */
  once?: string;
  /** In a tree, the edge above each vertex. */
  hangsBy?: number[];
}

interface AnyGround {
  count: number;
  start?: number;
  goal?: number;
  /** For each state as far as they go: a number, -1 for nothing, or the negated code of a letter. */
  marks?: number[];
  /** Absent for a long input. */
  editing?: Editing;
}

/** States are numbered layer by layer, and within a layer row by row. */
export interface BoardGround extends AnyGround {
  kind: 'board';
  rows: number;
  columns: number;
  /** What tells each layer from the others, such as the keys held. */
  layers: string[];
  /** A digit for each state: see `Face` in engine/check/teller.hpp. */
  faces: string;
  links?: [from: number, to: number][];
  hasWaterForWalls?: number;
  /** The layers lie on top of each other, and a program names them by a third coordinate. */
  hasFloors?: number;
  /** Cells are named by their marks. */
  goesByMarks?: number;
}

export interface GraphGround extends AnyGround {
  kind: 'graph';
  directed: number;
  edges: [from: number, to: number, weight: number][];
  /** For a layout: the fewest edges between any two vertices, or -1, row by row. */
  hops: number[];
  /** The input writes each edge from its head to its tail. */
  isReversed?: number;
}

/** States without `labels` are the numbers from 0. */
export interface NumberGround extends AnyGround {
  kind: 'line' | 'tree';
  labels?: string[];
}

export type Ground = BoardGround | GraphGround | NumberGround;
