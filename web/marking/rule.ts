// What marking knows of an exercise, and what it asks of an algorithm's rule.

import type { Algorithm } from '../../wasm/src/web.ts';
import type { Asks } from '../document/recipe.ts';

export type Arc = [from: number, to: number, weight: number];

/** An input in plain numbers. Generated inputs have whole weights, and letters or cells for names. */
export interface Model {
  algorithm: Algorithm;
  asks: Asks;
  names: string[];
  arcs: Arc[];
  /** The engine's distances before the first step, and after the last. */
  first: number[];
  last: number[];
  /** Taking it ends the search; or -1. */
  target: number;
  /** A*'s estimates, or Johnson's potentials. */
  heights: number[];
}

export interface Fault {
  kind: 'order' | 'missed' | 'needless' | 'number' | 'predecessor' | 'queue' | 'blank' | 'surplus';
  box: number;
  expected: string;
  /** Where it is on the picture, or -1. */
  vertex: number;
}

/** A right way to go on, and how the student's step differs from it. */
export interface Move<State> {
  state: State;
  faults: Fault[];
}

/** One step of an algorithm, as its sheet states it. */
export interface Rule<State> {
  start: State;
  moves(state: State, written: string[], at: number): Move<State>[];
  /** Where a student may stand who believes their wrong step. */
  believed(state: State, written: string[], at: number): State[];
  isOver?(state: State): boolean;
}
