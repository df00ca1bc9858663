// A graph as marking takes it.

import { factsOf, type GraphRecording } from '../../../wasm/src/web.ts';
import type { Asks } from '../../document/recipe.ts';
import type { Arc, Model } from '../../marking/rule.ts';
import { tableAt } from '../search-sheet.ts';
import { type GraphScene, labeller } from './facts.ts';

/** A search from both ends has each vertex twice. */
export const columnCount = ({ algorithm, shape }: GraphRecording): number =>
  shape.labels.length * (algorithm === 'bidirectional' ? 2 : 1);

export function modelOf(scene: GraphScene, asks: Asks): Model {
  const { recording, replay } = scene;
  const { algorithm, shape, estimates, target } = recording;
  const [{ length }, count] = [shape.labels, columnCount(recording)];
  const arcs = [...shape.from].flatMap((from, edge): Arc[] => {
    const [to, weight] = [shape.to[edge], Number(shape.weights[edge])];
    const both: Arc[] = [
      [from, to, weight],
      [to, from, weight],
    ];
    return both.slice(0, shape.directed ? 1 : 2);
  });
  const backward = arcs.map(([from, to, weight]): Arc => [length + to, length + from, weight]);
  const { scope, steers } = factsOf(algorithm);
  const size = scope === 'pairs' ? count * count : count;
  return {
    algorithm,
    asks,
    names: Array.from({ length: count }, (_, at) => labeller(scene)(at)),
    arcs: count > length ? [...arcs, ...backward] : arcs,
    first: tableAt(replay, 0, 'distance', size),
    last: tableAt(replay, replay.stepCount, 'distance', size),
    target: steers ? target : -1,
    heights: estimates
      ? Array.from(estimates.values, Number)
      : tableAt(replay, replay.stepCount, 'potential', count),
  };
}
