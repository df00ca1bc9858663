// The first wrong step of a whole run. It is asked for only where the output is wrong, so that a
// right program is never accused.

import type { Ran } from '../check/check.ts';
import type { Message } from '../messages/index.ts';
import {
  earliest,
  type Fault,
  type Finding,
  faultAt,
  faultIn,
  type Habits,
  repeats,
} from './faults.ts';
import type { Event, Log } from './log.ts';
import type { Mapping } from './mapping.ts';
import { spoken } from './places.ts';
import type { Rules, Space } from './rules.ts';
import { takenOf } from './searches.ts';
import { keepingsIn } from './values.ts';
import { moveTo, type Walk } from './walk.ts';

const goalOf = ({ way, places }: Space): string | undefined =>
  way?.length ? places.placeOf(way[way.length - 1]) : undefined;

/** `walks` and `logs` are all that the program has made, on any input. */
export function habitsOf(walks: Walk[], logs: Log[], mapping: Mapping): Habits {
  const corrects = walks.some(({ visits }) => {
    const states = visits.filter(({ children }) => children.length > 0).map(({ state }) => state);
    return new Set(states).size < states.length;
  });
  const all = walks.flatMap(({ visits }) => visits);
  const forbidden = takenOf(all.filter(({ isForbidden }) => isForbidden));
  const putsGoal = walks.some(({ space, visits }) =>
    visits.some(({ parent, state }) => parent && state === space.way?.at(-1)),
  );
  const { line = 0, parent } = all.findLast((visit) => visit.parent) ?? {};
  const isInLoop = (event: Event): boolean =>
    event.verb === 'out' && event.line > (parent?.takeLine ?? line) && event.line < line;
  const leaves =
    all.length > takenOf(all).length || logs.some(({ events }) => events.some(isInLoop));
  return {
    keepings: keepingsIn(walks, mapping),
    corrects,
    looksLater: forbidden.length > 1 && forbidden.every(({ children }) => children.length === 0),
    stopsOnSight: leaves && !putsGoal,
    affords: [],
    movers: all.filter((visit) => visit.parent),
  };
}

/** A way by a lever, say, may be found in parts: each from where a search starts to where the next does. */
function wayFor(walk: Walk, next: Walk | undefined): number[] | undefined {
  const { way } = walk.space;
  const startOn = (other: Walk): number =>
    way?.findIndex((state) => other.visits.some((each) => !each.parent && each.state === state)) ??
    -1;
  const [from, to] = [startOn(walk), next?.space === walk.space ? startOn(next) : -1];
  return from < 0 ? way && [] : way?.slice(from, to > from ? to + 1 : undefined);
}

/** `walks` are those in that space. */
function wrongStart(space: Space, walks: Walk[]): Fault | undefined {
  const visits = walks.flatMap((walk) => walk.visits);
  const starts = visits.filter(({ parent }) => !parent);
  const have = new Set((space.aim === 'regions' ? visits : starts).map(({ state }) => state));
  const isInWall = (state: number): boolean => !space.moves.has(state);
  const stray = starts.find(({ state }) => space.places.kind === 'cells' && isInWall(state));
  if (space.aim === 'regions' && stray) return faultAt(stray, 'stray-start');
  const lacking = space.starts.find((state) => !have.has(state));
  if (lacking === undefined || starts.length === 0 || space.aim === 'anything') return undefined;
  const due = space.places.placeOf(lacking);
  const other = starts.find(({ state }) => !space.starts.includes(state));
  if (other && space.aim !== 'regions') {
    // It may begin with what lies next to the start.
    const isFair = moveTo(space, lacking, other.place);
    return isFair ? undefined : faultAt(other, 'wrong-start', spoken(due));
  }
  // A region that is only partly found has a move missing, which comes first.
  const at = space.aim === 'regions' ? Math.max(...visits.map(({ takenAt = 0 }) => takenAt)) : 0;
  const fault = faultAt(starts[starts.length - 1], 'missed-start');
  return {
    ...fault,
    state: due,
    values: [spoken(due)],
    at: Math.max(at, fault.at),
    arrow: [lacking, -1],
    mayBeShortCut: space.aim === 'regions' && space.moves.get(lacking)?.length === 0,
  };
}

export interface Evidence {
  rules: Rules;
  walks: Walk[];
  log: Log;
  ran: Ran;
  expected: string;
  habits: Habits;
}

const short = (output: string): string => {
  const line = output
    .slice(0, 200)
    .trim()
    .replace(/\s*\n\s*/g, ' / ');
  return line.length > 40 ? `${line.slice(0, 40)}…` : line;
};

/** Of the statements that hand the answer on after the search, the last that works anything out. */
function outputLine({ events }: Log, since: number): number | undefined {
  const outs = events.flatMap((event, at) => (event.verb === 'out' ? [{ ...event, at }] : []));
  const after = outs.filter(({ at }) => at > since);
  return (after.findLast(({ isPlain }) => !isPlain) ?? outs.at(-1))?.line;
}

/** What the language itself has found wrong with a line. */
export function blamedLine({ failure, error = '', line, warning }: Ran): Message | undefined {
  return (
    warning ??
    (failure === 'crashed' && line ? { code: failure, line, values: [error] } : undefined)
  );
}

/**
 * Where a ground is flooded again and again under other rules (a water level, a choice of walls), a
 * program may try rules that the engine skips. Only a move off the board is wrong under all of them.
 */
function isGuess(fault: Fault | undefined, { space }: Walk, { spaces }: Rules): boolean {
  const isOffBoard = fault?.values.includes('off-board');
  const floods = spaces.filter(({ places, aim }) => places === space.places && aim === 'regions');
  return fault !== undefined && !isOffBoard && !space.isPrescribed && floods.length > 1;
}

function firstFault(evidence: Evidence): Fault | undefined {
  const { rules, walks, log, ran, habits } = evidence;
  const isWhole = !log.isCut && !ran.failure;
  const last = takenOf(walks.at(-1)?.visits ?? []).at(-1);
  const atEnd = (code: string, line: number, ...values: string[]): Fault => ({
    ...{ code, line, state: last?.place ?? '', values },
    ...{ at: Number.POSITIVE_INFINITY, arrow: [-1, -1] },
  });
  const blamed = blamedLine(ran);
  const crash = blamed && atEnd(blamed.code, blamed.line, ...blamed.values);
  const isBackwards = ({ space, visits: [{ state, place }] }: Walk): boolean =>
    space.way !== undefined &&
    !space.starts.includes(state) &&
    (state < 0 || place === goalOf(space));
  if (rules.isPartial || walks.some(isBackwards)) return crash;

  // Where the problem prescribes an order, a DFS that comes first may have a stack of its own.
  const findings = walks.map((walk, at): Finding => {
    const hasTurns = rules.spaces.find(({ aim }) => aim === 'turns');
    const space = { ...walk.space, aim: walk === walks.at(-1) ? 'turns' : 'regions' } as const;
    const judged = hasTurns ? { ...walk, space: { ...space, taken: hasTurns.taken } } : walk;
    const finding = faultIn(judged, wayFor(walk, walks[at + 1]), habits, isWhole);
    return isGuess(finding.fault, judged, rules) ? { isSound: false } : finding;
  });
  const starts = rules.spaces
    .filter(({ isPrescribed }) => isPrescribed && isWhole)
    .map((space) =>
      wrongStart(
        space,
        walks.filter((walk) => walk.space === space),
      ),
    );
  const isEndless = ran.failure !== undefined && ran.failure !== 'crashed';
  const found = earliest([
    ...findings.map(({ fault }) => fault),
    ...starts.filter((fault) => !(fault?.mayBeShortCut && habits.affords.includes(fault.code))),
    ...(isEndless ? walks.map(repeats) : []),
    crash,
  ]);
  if (found) return { ...found, line: found.line || last?.takeLine || 0 };

  const [printed, due] = [ran.output, evidence.expected].map(
    (text) => ` ${text.trim().split(/\s+/).join(' ')}`,
  );
  const outs = log.events.filter(({ verb }) => verb === 'out');
  if (printed !== due && printed.endsWith(due))
    return outs[0]?.line === outs.at(-1)?.line ? undefined : atEnd('extra-output', outs[0].line);

  const line = outputLine(log, last?.takenAt ?? 0);
  const isJudged = walks.every(
    ({ space, visits: [{ state }] }) => space.moves.has(state) || space.starts.includes(state),
  );
  return line && last && isJudged && findings.every(({ isSound }) => isSound)
    ? atEnd('wrong-output', line, short(ran.output), short(evidence.expected))
    : undefined;
}

/** Of a right run's moves. Past this share, it solves the problem on another graph than ours. */
const MOST_FORBIDDEN = 0.5;

/** `rightRuns` are those of the same program whose output is right. What it does there is no fault. */
export function diagnose(evidence: Evidence, rightRuns: Evidence[]): Fault | undefined {
  const moves = rightRuns
    .flatMap(({ walks }) => walks.flatMap(({ visits }) => visits))
    .filter(({ parent }) => parent);
  const forbidden = moves.filter(({ isForbidden }) => isForbidden);
  if (rightRuns.length > 1 && forbidden.length > MOST_FORBIDDEN * moves.length) return undefined;
  const affords = rightRuns
    .map(firstFault)
    .flatMap((fault) => (fault?.mayBeShortCut ? fault.code : []));
  return firstFault({ ...evidence, habits: { ...evidence.habits, affords } });
}
