// Follows a program's search through one of the right searches' spaces.

import { type Mapping, placeIn } from './mapping.ts';
import type { Move, Space } from './rules.ts';
import type { Entry, Search } from './searches.ts';

/** An entry, with what the rules say of it. */
export interface Visit extends Omit<Entry, 'parent' | 'children'> {
  parent?: Visit;
  children: Visit[];
  place: string;
  /** -1 where the picture has no such place. */
  state: number;
  /** The move that led here. There is none for a start, or where the rules are unknown or broken. */
  move?: Move;
  isForbidden: boolean;
  /** Of the way by which the program came, or Infinity if that is unknown. */
  cost: number;
}

export interface Walk {
  space: Space;
  visits: Visit[];
  /** The states that earlier searches have marked, which this one need not enter. */
  marked: Set<number>;
}

/** Of the moves from a state to a place, the cheapest that has one of these costs, or else any. */
export function moveTo(
  { moves, places }: Space,
  from: number,
  place: string,
  costs: number[] = [],
): Move | undefined {
  const fitting = moves.get(from)?.filter(({ to }) => places.placeOf(to) === place);
  fitting?.sort((a, b) => a.cost - b.cost);
  return fitting?.find(({ cost }) => costs.includes(cost)) ?? fitting?.[0];
}

const units = new WeakMap<Space, boolean>();

/** Every move costs 1. */
export function isUnit(space: Space): boolean {
  if (!units.has(space))
    units.set(
      space,
      [...space.moves.values()].flat().every(({ cost }) => cost === 1),
    );
  return units.get(space) as boolean;
}

/** The states at a place that a search may start from, the likelier first. */
export function startsAt({ places, starts, moves }: Space, place: string): number[] {
  const all = places.statesAt(place);
  const known = all.filter((state) => starts.includes(state) || moves.has(state));
  const rank = (state: number): number => Number(!starts.includes(state));
  return known.length > 0 ? known.sort((a, b) => rank(a) - rank(b)) : [all[0] ?? -1];
}

type Judged = Pick<Visit, 'state' | 'move' | 'isForbidden' | 'cost'>;

/** On a board, every way into a cell costs the same. Infinity if that is unknown. */
function priceOf({ moves, places }: Space, state: number): number {
  const known = places.kind === 'cells' ? [...moves.values()].flat() : [];
  return known.find(({ to }) => to === state)?.cost ?? Infinity;
}

/** `cost` is the parent's. `rises` are those of the entry's fields, which tell parallel moves apart. */
function moved(space: Space, parent: Visit, cost: number, place: string, rises: number[]): Judged {
  const { places } = space;
  const move = moveTo(space, parent.state, place, rises);
  if (move) return { state: move.to, move, isForbidden: false, cost: cost + move.cost };
  if (place === parent.place) return { state: parent.state, isForbidden: false, cost };
  const states = places.statesAt(place);
  const layer = parent.state < 0 ? 0 : places.statesAt(parent.place).indexOf(parent.state);
  // The right run goes no further along the numbers than it must, and a program may.
  const isPast = places.kind === 'numbers' && states.length === 0 && Number(place) >= 0;
  return {
    state: states[layer] ?? states[0] ?? -1,
    isForbidden: space.moves.has(parent.state) && !isPast,
    cost: cost + (isUnit(space) ? 1 : priceOf(space, states[0])),
  };
}

/** `firstState` says on which layer it starts. */
export function follow(search: Search, mapping: Mapping, space: Space, firstState: number): Walk {
  const visits = new Map<Entry, Visit>();
  const started = (place: string): Judged => {
    const state = visits.size === 0 ? firstState : startsAt(space, place)[0];
    // A program may begin with what lies next to the start.
    const isNext = space.isPrescribed && !space.way && !space.starts.includes(state);
    const cost = (isNext && moveTo(space, space.starts[0], place)?.cost) || 0;
    return { state, isForbidden: false, cost };
  };
  const least = new Map<number, number>();
  for (const entry of search) {
    const place = placeIn(entry.fields, mapping, space.places);
    const parent = entry.parent && visits.get(entry.parent);
    // An entry that holds no distance stands for the best way there that is known by then.
    const isBare = entry.fields.length === mapping.fields.length;
    const cost = parent && (isBare ? least.get(parent.state) : parent.cost);
    const rises = entry.fields.flatMap((field, at) =>
      mapping.fields.includes(at) ? [] : Math.abs(Number(field) - Number(parent?.fields[at])),
    );
    const judged = parent ? moved(space, parent, cost ?? 0, place, rises) : started(place);
    least.set(judged.state, Math.min(judged.cost, least.get(judged.state) ?? Infinity));
    const visit: Visit = { ...entry, ...judged, parent, children: [], place };
    parent?.children.push(visit);
    visits.set(entry, visit);
  }
  return { space, visits: [...visits.values()], marked: new Set() };
}

/** For each state, the first of its visits by the cheapest way. */
export function bestVisits({ visits }: Walk): Map<number, Visit> {
  const best = new Map<number, Visit>();
  for (const visit of visits) {
    const known = best.get(visit.state);
    if (!known || visit.cost < known.cost) best.set(visit.state, visit);
  }
  return best;
}

/** Whether the program lacks a move that it needs, where there is no goal to say which it needs. */
export function lacking(walk: Walk): (from: Visit, move: Move) => boolean {
  const [{ moves, aim, starts, isPrescribed }, best] = [walk.space, bestVisits(walk)];
  return (from, { to, cost }) => {
    if (!moves.has(to) || (isPrescribed && starts.includes(to)) || walk.marked.has(to))
      return false;
    return aim === 'distances'
      ? (best.get(to)?.cost ?? Infinity) > from.cost + cost
      : !best.has(to);
  };
}
