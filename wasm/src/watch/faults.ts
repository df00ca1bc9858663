// The first wrong step of one search. Any order of neighbours, any tie, any way of marking and any
// early exit passes, unless it has cost the program a distance that it needs.

import { spoken } from './places.ts';
import type { Move, Space } from './rules.ts';
import { takenOf } from './searches.ts';
import { type Keeping, leading, offsetOf, type Value } from './values.ts';
import { bestVisits, isUnit, lacking, moveTo, type Visit, type Walk } from './walk.ts';

export interface Fault {
  /** `stepFaultText` has the sentence. */
  code: string;
  line: number;
  /** The place that it is about. */
  state: string;
  values: string[];
  /** The time of the event after which it is shown. */
  at: number;
  /** The states between which an arrow shows it; -1 for none. */
  arrow: [from: number, to: number];
  /** A right program might leave this undone too, where the answer does not need it. */
  mayBeShortCut?: boolean;
}

/** What a program does on any input. */
export interface Habits {
  keepings: Keeping[];
  /** It puts anything, and looks at it only when it takes it. */
  looksLater: boolean;
  /** It looks round a state again once it knows a better way there, so its order does no harm. */
  corrects: boolean;
  /** It ends on seeing the goal, which it never puts into its queue. */
  stopsOnSight: boolean;
  /** The short cuts that it takes where its output is right, and so can afford. */
  affords: string[];
  /** All its moves. */
  movers: Visit[];
}

/** A legal move that would have given a better way than the program has. */
interface Gap {
  from: Visit;
  move: Move;
}

export function faultAt(visit: Visit, code: string, ...values: (string | number)[]): Fault {
  const { line, place, putAt, takenAt = 0, parent, state } = visit;
  return {
    ...{ code, line, state: place, at: putAt < 0 ? takenAt : putAt },
    values: [spoken(place), ...values.map(String)],
    arrow: parent ? [parent.state, state] : [state, -1],
  };
}

/** The distances that the picture shows. */
export const shownKeeping = ({ keepings }: Habits): Keeping | undefined =>
  keepings.find(({ table }) => table) ?? keepings[0];

function offsetIn(walk: Walk, habits: Habits): number {
  const keeping = shownKeeping(habits);
  return (keeping && offsetOf(keeping.values, walk)) || 0;
}

function forbiddenMove({ space, visits }: Walk, { looksLater }: Habits): Fault | undefined {
  const goal = space.way?.length ? space.places.placeOf(space.way[space.way.length - 1]) : '';
  const visit = visits.find((each) => each.isForbidden && (!looksLater || each.place === goal));
  if (!visit?.parent) return undefined;
  const usual = space.places.kind === 'vertices' ? 'no-edge' : '';
  const reason =
    space.refusals.get(`${visit.parent.state}>${visit.place}`) ??
    (visit.state < 0 && space.places.kind === 'cells' ? 'off-board' : usual);
  return faultAt(visit, 'forbidden-move', spoken(visit.parent.place), reason);
}

/** `offset` is what the program adds to every cost, so that the sentence has the picture's numbers. */
function outOfOrder({ space, visits }: Walk, offset = 0): Fault | undefined {
  const least = new Map<number, number>();
  const waiting = new Set<Visit>();
  let next = 0;
  for (const taken of takenOf(visits)) {
    const at = taken.takenAt ?? 0;
    for (; next < visits.length && visits[next].putAt < at; next++) waiting.add(visits[next]);
    waiting.delete(taken);
    const [passed] = [...waiting]
      .filter(({ queue, cost }) => queue === taken.queue && cost < taken.cost)
      .filter(({ state, cost }) => state >= 0 && cost < (least.get(state) ?? Infinity))
      .sort((a, b) => a.cost - b.cost);
    least.set(taken.state, Math.min(taken.cost, least.get(taken.state) ?? Infinity));
    if (!passed || taken.cost === Infinity) continue;
    // In a deque, the line that chose the wrong end did it.
    const usesEnds = visits.some(({ end }) => end === 'front');
    const jumped = taken.end === 'front' && taken.move?.cost !== 0 && taken.line;
    const lagged = usesEnds && passed.end === 'back' && passed.move?.cost === 0 && passed.line;
    const unit = isUnit(space) && offset === 0 ? 'steps' : '';
    const values = [taken.cost + offset, spoken(passed.place), passed.cost + offset, unit];
    const fault = faultAt(taken, jumped || lagged ? 'wrong-end' : 'out-of-order', ...values);
    return {
      ...fault,
      line: jumped || lagged || taken.takeLine || 0,
      at,
      arrow: [taken.state, -1],
    };
  }
  return undefined;
}

/** Where the problem prescribes the order itself. */
function outOfTurn({ space, visits }: Walk): Fault | undefined {
  const taken = takenOf(visits).filter(
    ({ state }, at, all) => all.findIndex((first) => first.state === state) === at,
  );
  const turn = taken.findIndex(({ state }, at) => state !== space.taken[at]);
  const [visit, due] = [taken[turn], visits.find(({ state }) => state === space.taken[turn])];
  if (!visit || !due) return undefined;
  const line = due.putAt < visit.putAt ? (visit.takeLine ?? 0) : visit.line;
  const code = due.putAt < visit.putAt ? 'out-of-turn' : 'put-out-of-turn';
  return { ...faultAt(visit, code, spoken(due.place)), line, at: visit.takenAt ?? 0 };
}

/** The first move of a shortest way that the program lacks, if it has no way as short to its end. */
function gapOnWay(walk: Walk, way: number[], { stopsOnSight }: Habits): Gap | undefined {
  const { space, visits } = walk;
  const { placeOf } = space.places;
  const moves = way.slice(1).map((to, at) => moveTo(space, way[at], placeOf(to)) as Move);
  const length = moves.reduce((sum, { cost }) => sum + cost, 0);
  const goal = placeOf(way[way.length - 1]);
  const last = takenOf(visits).at(-1);
  const isThere = visits.some(
    ({ place, cost }) => place === goal && [length, Infinity].includes(cost),
  );
  const sight = last && stopsOnSight && moveTo(space, last.state, goal);
  if (isThere || (sight && last.cost + sight.cost === length)) return undefined;
  const best = bestVisits(walk);
  for (const [at, move] of moves.entries()) {
    const from = best.get(way[at]) as Visit;
    if ((best.get(move.to)?.cost ?? Infinity) <= from.cost + move.cost) continue;
    // It has come by a way that lies past all that the right run has looked at.
    if (best.get(move.to)?.cost === Infinity) return undefined;
    const isAsFar =
      space.hasManyGoals &&
      (last?.cost ?? 0) + Number(stopsOnSight) >= length &&
      last?.place !== goal;
    return (from.takenAt === undefined || from === last) && isAsFar && !outOfOrder(walk)
      ? undefined
      : { from, move };
  }
  return undefined;
}

/** Without a goal, every state counts that the right run looks round. */
function gapAnywhere(walk: Walk): Gap | undefined {
  const [{ moves, isPrescribed, places }, lacks] = [walk.space, lacking(walk)];
  // Where the rules change from search to search, a lone state may belong to one that is not made.
  if (!isPrescribed && places.kind === 'cells' && walk.visits.length === 1) return undefined;
  for (const from of [...bestVisits(walk).values()].sort((a, b) => a.cost - b.cost)) {
    const move = moves.get(from.state)?.find((each) => lacks(from, each));
    if (move) return { from, move };
  }
  return undefined;
}

/** Of the lines that make moves, the one that makes those most like this. */
function lineFor({ from, move }: Gap, { places }: Space, { movers }: Habits): number {
  const shapeOf = (start: string, end: string): string => {
    const [a, b] = [start, end].map((place) => place.split(',').map(Number));
    const strides = a.map((at, axis) => (b[axis] ?? 0) - at);
    return places.kind === 'cells' ? strides.map(Math.abs).sort().join() : strides.join();
  };
  const shape = shapeOf(from.place, places.placeOf(move.to));
  const likeness = ({ parent, place, move: made }: Visit): number =>
    4 * Number(parent?.takeLine === from.takeLine) +
    2 * Number(shapeOf(parent?.place ?? '', place) === shape) +
    Number(made?.cost === move.cost);
  return movers.toSorted((a, b) => likeness(b) - likeness(a))[0]?.line ?? 0;
}

function gapFault(walk: Walk, gap: Gap, habits: Habits, disorder?: Fault): Fault | undefined {
  const [{ space, visits }, { from, move }, offset] = [walk, gap, offsetIn(walk, habits)];
  const place = space.places.placeOf(move.to);
  const { takenAt } = from;
  const known = visits.filter(
    ({ state, putAt, parent }) => state === move.to && (putAt < (takenAt ?? 0) || parent === from),
  );
  const wasSettled = visits.some(
    (other) => other.state === from.state && (other.takenAt ?? Infinity) < (takenAt ?? 0),
  );
  if (disorder && (takenAt === undefined || known.length > 0 || wasSettled)) return disorder;
  const last = takenOf(visits).at(-1);
  if (takenAt === undefined) {
    if (!space.way || !last) return undefined;
    const fault = faultAt(from, 'stops-early', from.cost + offset);
    const at = Math.max(last.takenAt ?? 0, visits[visits.length - 1].putAt);
    return { ...fault, line: last.takeLine ?? 0, at, arrow: [from.state, -1] };
  }
  const [kept] = known.sort((a, b) => a.cost - b.cost);
  const costs =
    space.aim === 'distances' ? [from.cost + move.cost + offset, kept && kept.cost + offset] : [];
  return {
    code: kept ? 'distance-stays' : 'missed-move',
    line: kept?.parent ? kept.line : lineFor(gap, space, habits),
    state: place,
    values: [spoken(place), spoken(from.place), ...costs.map((cost) => String(cost ?? ''))],
    at: from.children.at(-1)?.putAt ?? takenAt,
    arrow: [from.state, move.to],
    mayBeShortCut: space.way
      ? move.to === space.way.at(-1)
      : from.parent && from.children.length === 0,
  };
}

/** A value of the program's own that is not the cost of its way, and is never put right. */
function wrongDistance(walk: Walk, { keepings }: Habits): Fault | undefined {
  const best = bestVisits(walk);
  const faults = keepings.flatMap(({ values, table }) => {
    const offset = offsetOf(values, walk);
    // A table keeps what was written last, and of several entries the least counts.
    const kept = new Map<number, [Visit, Value]>();
    for (const visit of leading(walk)) {
      const [own, known] = [values.get(visit), kept.get(visit.state)?.[1]];
      if (own && (!known || (table ? own.at > known.at : own.value < known.value)))
        kept.set(visit.state, [visit, own]);
    }
    return [...kept.values()].flatMap(([visit, { value, line, at }]) => {
      const costs = [visit.cost, best.get(visit.state)?.cost];
      if (!visit.move || visit.cost === Infinity || costs.includes(value - offset)) return [];
      const fault = faultAt(visit, 'wrong-distance', value, visit.cost + offset);
      return [{ ...fault, line, at: Math.max(at, fault.at) }];
    });
  });
  return earliest(faults);
}

export function earliest(faults: (Fault | undefined)[]): Fault | undefined {
  return faults.filter((fault) => fault !== undefined).sort((a, b) => a.at - b.at)[0];
}

/** A state that is looked round again and again, though it gets no nearer. */
export function repeats({ visits }: Walk): Fault | undefined {
  const least = new Map<number, number>();
  for (const visit of takenOf(visits)) {
    if (visit.children.length === 0 || visit.state < 0) continue;
    const isAgain = (least.get(visit.state) ?? Infinity) <= visit.cost && visit.cost < Infinity;
    if (
      isAgain &&
      visit.children.some((child) => child.children.length > 0 && least.has(child.state))
    )
      return faultAt(visit, 'repeats');
    least.set(visit.state, Math.min(visit.cost, least.get(visit.state) ?? Infinity));
  }
  return undefined;
}

export interface Finding {
  fault?: Fault;
  /** Nothing is amiss, and nothing is in doubt. */
  isSound: boolean;
}

/**
 * `way` is the part of the right way that this search is to find. Of a run that was cut short of
 * the goal's distance, only what it did is judged, and not what it left undone.
 */
export function faultIn(
  walk: Walk,
  way: number[] | undefined,
  habits: Habits,
  isWhole: boolean,
): Finding {
  const { aim } = walk.space;
  const forbidden = forbiddenMove(walk, habits);
  const length = way
    ?.slice(1)
    .reduce(
      (sum, to, at) =>
        sum + (moveTo(walk.space, way[at], walk.space.places.placeOf(to))?.cost ?? 0),
      0,
    );
  const isPast = ({ cost, state }: Visit): boolean =>
    state === way?.at(-1) || (cost > (length ?? Infinity) && cost < Infinity);
  const isOver = isWhole || takenOf(walk.visits).some(isPast);
  if (!isOver || aim === 'anything') return { fault: forbidden, isSound: false };
  const gap = way ? way.length > 1 && gapOnWay(walk, way, habits) : gapAnywhere(walk);
  const disorder = aim === 'distances' ? outOfOrder(walk, offsetIn(walk, habits)) : undefined;
  const last = takenOf(walk.visits).at(-1);
  const endsTooSoon =
    way && last && last.state === way.at(-1) && !bestVisits(walk).get(last.state)?.takenAt;
  const omission = gap ? gapFault(walk, gap, habits, disorder) : undefined;
  const isAfforded = omission?.mayBeShortCut && habits.affords.includes(omission.code);
  const fault = earliest([
    forbidden,
    isAfforded ? undefined : omission,
    aim === 'distances' ? wrongDistance(walk, habits) : undefined,
    aim === 'turns' ? outOfTurn(walk) : undefined,
  ]);
  const isInDoubt = bestVisits(walk).get(way?.at(-1) ?? -2)?.cost === Infinity;
  const isHarmful = endsTooSoon || (!fault && !habits.corrects && habits.keepings.length === 0);
  return {
    fault: earliest([fault, isHarmful ? disorder : undefined]),
    isSound: !gap && !isInDoubt && !walk.visits.some(({ isForbidden }) => isForbidden),
  };
}
