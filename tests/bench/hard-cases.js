// Graphs on which a fast path might be slow.
import { contest, randomGraph, seeded, upTo } from './workloads.js';

const COUNT = 500_000;

/** `ends` gives the two ends of each edge from its number, which counts from 1. */
function shaped(ends) {
  const between = seeded(7);
  const line = (_, at) => `${ends(at + 1).join(' ')} ${between(1, 1000)}`;
  return contest(COUNT, Array.from({ length: COUNT - 1 }, line));
}

const random = (weight) => randomGraph(100_000, 500_000, weight);

export const HARD_CASES = {
  'a long chain': () => shaped((at) => [at, at + 1]),
  'a star': () => shaped((at) => [1, at + 1]),
  'all zeros': () => random(() => 0),
  'one huge weight': () => random(upTo(9)).replace(/ \d\n$/, ' 2000000000\n'),
  'weights over nine powers of ten': () =>
    random((between) => Math.round(10 ** (between(0, 900) / 100))),
};
