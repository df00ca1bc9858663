import table from '#algorithms';
import type { Algorithm, Recording } from '../recording/recording.ts';

/** A row of the engine's table: see engine/algorithms/algorithm.hpp. */
export interface AlgorithmFacts {
  name: Algorithm;
  needs: 'equal' | 'zero-or-one' | 'no-negative' | 'nothing';
  /** Where vertices wait. With `none`, it goes over all edges, and so takes no grid. */
  frontier: 'queue' | 'deque' | 'heap' | 'none';
  /** Whether it finds the paths from a source, the one to a target, or those of all pairs. */
  scope: 'source' | 'target' | 'pairs';
  /** The line that begins each round. */
  round: 'pop' | 'pass' | 'pivot';
}

const facts = table as Record<Algorithm, AlgorithmFacts>;

export const ALGORITHMS = Object.keys(facts) as Algorithm[];

export const factsOf = (algorithm: Algorithm): AlgorithmFacts => facts[algorithm];

/** For any name, as a document holds one. */
export const scopeOf = (name: string): AlgorithmFacts['scope'] | undefined =>
  facts[name as Algorithm]?.scope;

/** Undefined for the run of a problem that is no plain search of a graph or a grid. */
export const algorithmOf = (recording: Recording): Algorithm | undefined =>
  'algorithm' in recording ? recording.algorithm : undefined;

/** A problem's own run is made of breadth-first searches. */
export const searchOf = (recording: Recording): AlgorithmFacts =>
  facts[algorithmOf(recording) ?? 'bfs'];
