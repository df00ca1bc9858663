import table from '#algorithms';
import type { Algorithm, Recording } from '../recording/recording.ts';

/** A row of the engine's table: see engine/algorithms/algorithm.hpp. */
export interface AlgorithmFacts {
  name: Algorithm;
  needs: 'equal' | 'zero-or-one' | 'no-negative' | 'nothing' | 'no-cycle';
  /** Where vertices wait. With `none`, it goes over all edges, and so takes no grid. */
  frontier: 'queue' | 'deque' | 'heap' | 'none' | 'stack';
  /** Whether it finds the paths from a source, the one to a target, those of all pairs, or none. */
  scope: 'source' | 'target' | 'pairs' | 'order';
  /** The line that begins each round, or several with blanks between. */
  round: string;
  /** It takes no grid, and makes no map. */
  isDrawnOnly: boolean;
  /** It needs estimates, or to know where vertices lie. */
  steers: boolean;
}

const facts = table as Record<Algorithm, AlgorithmFacts>;

export const ALGORITHMS = Object.keys(facts) as Algorithm[];

export const factsOf = (algorithm: Algorithm): AlgorithmFacts => facts[algorithm];

/** For any name, as a document holds one. */
export const factsNamed = (name: string): Partial<AlgorithmFacts> => ({
  ...facts[name.trim().toLowerCase() as Algorithm],
});

export const scopeOf = (name: string): AlgorithmFacts['scope'] | undefined =>
  factsNamed(name).scope;

/** Undefined for the run of a problem that is no plain search of a graph or a grid. */
export const algorithmOf = (recording: Recording): Algorithm | undefined =>
  'algorithm' in recording ? recording.algorithm : undefined;

/** A problem's own run is made of breadth-first searches. */
export const searchOf = (recording: Recording): AlgorithmFacts =>
  facts[algorithmOf(recording) ?? 'bfs'];

/** `bidirectional` has two. */
export const hasOneHeap = (algorithm: Algorithm): boolean =>
  facts[algorithm].frontier === 'heap' && algorithm !== 'bidirectional';
