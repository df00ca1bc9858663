// Pairs each search of a program with the right search that it is most like. A program may search
// more often than the engine does, less often, or in another order.

import { type Mapping, placeIn, type Sample } from './mapping.ts';
import { bestVisits, follow, lacking, startsAt, type Walk } from './walk.ts';

/** How badly a walk fits its space. It is 0 for one that the space explains wholly. */
function misfit(walk: Walk, seen: Set<number>): number {
  const { space, visits } = walk;
  const lacks = lacking(walk);
  const [first] = visits;
  let sum = seen.has(first.state) ? 0.2 : 0;
  if (!space.starts.includes(first.state))
    sum += space.isPrescribed && space.aim === 'distances' ? 3 : 0.1;
  if (!space.moves.has(first.state) && !space.starts.includes(first.state)) sum += 2;
  sum += visits.filter(({ isForbidden }) => isForbidden).length;
  for (const from of space.way ? [] : bestVisits(walk).values()) {
    const moves = from.takenAt === undefined ? [] : space.moves.get(from.state);
    sum += moves?.filter((move) => lacks(from, move)).length ?? 0;
  }
  return sum;
}

export function walksOf({ rules, searches }: Sample, mapping: Mapping): Walk[] {
  const { spaces, goesInTurn } = rules;
  const seen = spaces.map(() => new Set<number>());
  const walks: Walk[] = [];
  let current = 0;
  for (const search of spaces.length > 0 ? searches : []) {
    const startIn = (at: number): string => placeIn(search[0].fields, mapping, spaces[at].places);
    const hasMoved = walks.length > 0 && walks.at(-1)?.visits[0].place !== startIn(current);
    // Cases come in order, and the searches of one case in any.
    const first = spaces.findIndex(({ places }) => places === spaces[current].places);
    const order = goesInTurn
      ? [Math.min(current + Number(hasMoved), spaces.length - 1)]
      : [...spaces.keys()].slice(current).concat([...spaces.keys()].slice(first, current));
    let best: { walk: Walk; at: number; misfit: number } | undefined;
    for (const at of order) {
      for (const state of startsAt(spaces[at], startIn(at))) {
        const walk = follow(search, mapping, spaces[at], state);
        if (spaces[at].aim === 'regions' && !seen[at].has(state)) walk.marked = seen[at];
        const found = { walk, at, misfit: misfit(walk, seen[at]) };
        if (!best || found.misfit < best.misfit) best = found;
      }
      if (best?.misfit === 0) break;
    }
    if (!best) continue;
    current = best.at;
    seen[current] = new Set([...seen[current], ...best.walk.visits.map(({ state }) => state)]);
    walks.push(best.walk);
  }
  return walks;
}
