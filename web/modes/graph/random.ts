import { type Algorithm, type Engine, type RandomInput, scopeOf } from '../../../wasm/src/web.ts';
import { type Doc, newDoc } from '../../document/doc.ts';
import { Seeded } from '../../document/seeded.ts';

/** The picture's units between neighbours. */
const SPACING = 170;

export const randomDoc = (made: RandomInput, algorithm: string): Doc =>
  newDoc({
    input: made.text,
    directed: made.directed,
    source: made.source,
    target: made.target,
    algorithm,
    positions: made.places.map(({ label, x, y }) => [label, x * SPACING, y * SPACING]),
  });

/**
 * The engine's graph, with its names and its edges in another order. Small graphs have few shapes,
 * and two students must still not have one answer. What a seed gives must never change.
 */
export function shuffledGraph(
  engine: Engine,
  algorithm: Algorithm,
  size: number,
  seed: number,
): Doc {
  const made = engine.randomInput(algorithm === 'a-star' ? 'dijkstra' : algorithm, { seed, size });
  const random = new Seeded(seed);
  const labels = made.places.map(({ label }) => label);
  const names = [labels[0], ...random.shuffled(labels.slice(1))];
  const renamed = (text: string): string =>
    text.replace(/[A-Z]+/g, (label) => names[labels.indexOf(label)]);
  const edges = random.shuffled(renamed(made.text).trim().split('\n'));
  // The vertices come first, so that the table's columns are in the order of the alphabet.
  const text = `${[...labels.map((label) => `"${label}"`), ...edges].join('\n')}\n`;
  const places = made.places.map((place) => ({ ...place, label: renamed(place.label) }));
  // A target on the picture would tempt a student to stop there.
  const target = scopeOf(algorithm) === 'target' ? renamed(made.target) : '';
  const doc = randomDoc({ ...made, text, places, target }, algorithm);
  return { ...doc, format: 'edges', asks: false };
}

type Edge = [from: string, to: string, weight: number];

function distancesFrom(start: string, edges: Edge[]): Map<string, number> {
  const found = new Map([[start, 0]]);
  for (const _ of edges)
    for (const [from, to, weight] of edges) {
      const offer = (found.get(from) ?? Infinity) + weight;
      if (offer < (found.get(to) ?? Infinity)) found.set(to, offer);
    }
  return found;
}

/**
 * A search for the farthest vertex, with estimates that are worth having. They are the distances
 * that would be left if each edge were up to half lighter, so they are consistent and yet not the
 * answer. What a seed gives must never change.
 */
export function guidedGraph(engine: Engine, size: number, seed: number): Doc {
  const doc = shuffledGraph(engine, 'a-star', size, seed);
  const random = new Seeded(seed);
  const edges = Array.from(
    doc.input.matchAll(/^(\w+) (\w+) (\d+)$/gm),
    ([, from, to, weight]): Edge => [from, to, Number(weight)],
  );
  const [[target]] = [...distancesFrom(doc.source, edges)].sort(([, a], [, b]) => b - a);
  const backward = edges.map(
    ([from, to, weight]): Edge => [to, from, weight - random.below(Math.floor(weight / 2) + 1)],
  );
  const left = distancesFrom(target, backward);
  // Where the target is out of reach, no estimate is too high.
  const most = Math.max(...left.values());
  const estimates = doc.positions.map(([label]): [string, string] => [
    label,
    String(left.get(label) ?? most),
  ]);
  return { ...doc, target, estimates };
}
