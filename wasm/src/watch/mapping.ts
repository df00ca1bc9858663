// Works out which fields of a program's entries say where it is.

import type { Field } from './log.ts';
import { cellPlace, type Places } from './places.ts';
import type { Rules } from './rules.ts';
import type { Entry, Search } from './searches.ts';

export interface Mapping {
  /** Their positions in an entry: of the row, the column and the floor, or of a single number. */
  fields: number[];
  /** What the program counts from. Null where the field is the place's own name. */
  first: number | null;
}

/** A program's searches on one input. */
export interface Sample {
  rules: Rules;
  searches: Search[];
}

interface Fit {
  /** The places of the entries. */
  way: string;
  score: number;
  /** How many of its starts and moves the rules say anything about. */
  judged: number;
  /** The part of the score that comes from moves. */
  moved: number;
}

const MOST_FIELDS = 6;
const MOST_SCORED = 400;
/** The share of a program's moves that must be legal. Below it, the mapping is a guess. */
const LEAST_SHARE = 0.45;
/** Any number that goes up and down by one looks a little like a cell's. */
const LEAST_SHARE_OF_ONE_FIELD = 0.8;

const NEARLY = 0.8;

/** It may be no place of the picture. */
export function placeIn(entry: Field[], { fields, first }: Mapping, on: Places): string {
  if (first === null) return String(entry[fields[0]]);
  const [one, other, floor] = fields.map((at) => Number(entry[at]) - first);
  // Words are counted in their list, which the first word is not in.
  if (on.kind !== 'cells')
    return /^\d/.test(on.placeOf(0)) ? String(one + 1) : (on.placeOf(one + 1) ?? '');
  if (fields.length === 1) return cellPlace(Math.floor(one / on.columns), one % on.columns);
  const isStacked = on.floors > 1 && floor === undefined && one >= 0;
  return isStacked
    ? cellPlace(one % on.rows, other, Math.floor(one / on.rows))
    : cellPlace(one, other, floor);
}

/** Every way to pick `count` of `width` positions, in order. */
export function picks(width: number, count: number): number[][] {
  if (count === 0) return [[]];
  return picks(width, count - 1).flatMap((head) =>
    [...Array(width).keys()].filter((at) => !head.includes(at)).map((at) => [...head, at]),
  );
}

/** The likelier come first. */
function candidates(samples: Sample[]): Mapping[] {
  const grounds = samples.flatMap(({ rules }) => rules.spaces.map(({ places }) => places));
  const entries = samples.flatMap(({ searches }) => searches.flat());
  const width = entries.reduce((least, { fields }) => Math.min(least, fields.length), MOST_FIELDS);
  const isBoard = grounds[0]?.kind === 'cells';
  const counts = isBoard ? [...(grounds.some(({ floors }) => floors > 1) ? [3] : []), 2, 1] : [1];
  const firsts = isBoard ? [0, 1] : [null, 0];
  return counts.flatMap((count) =>
    firsts.flatMap((first) => picks(width, count).map((fields) => ({ fields, first }))),
  );
}

/** What each start and move is worth, by its places, in any of the right searches. */
function worthIn({ spaces }: Rules): Map<string, number> {
  const worth = new Map<string, number>();
  const raise = (key: string, to: number): unknown =>
    worth.set(key, Math.max(to, worth.get(key) ?? 0));
  for (const { places, starts, moves, way } of spaces) {
    for (const state of starts) raise(`>${places.placeOf(state)}`, 1);
    for (const state of way?.slice(-1) ?? []) raise(`goal ${places.placeOf(state)}`, 1);
    for (const [state, all] of moves) {
      const from = places.placeOf(state);
      raise(from, 1);
      raise(`>${from}`, 0.5);
      for (const { to } of all) {
        raise(`${from}>${places.placeOf(to)}`, 1);
        // A program may search backwards, or have turned its edges round by mistake.
        raise(`${places.placeOf(to)}>${from}`, 0.5);
      }
    }
  }
  return worth;
}

/** Each move counts once, however often it is made. A distance, taken for a place, makes few. */
function fitOf(mapping: Mapping, { rules, searches }: Sample, worths: Map<string, number>): Fit {
  const [{ places }] = rules.spaces;
  const place = ({ fields }: Entry): string => placeIn(fields, mapping, places);
  const entries = searches.flat().slice(0, MOST_SCORED);
  const way = entries.map(place);
  const fit = { way: way.join(' '), score: 0, judged: 0, moved: 0 };
  const moves = entries.map(({ parent }, at) => `${parent ? place(parent) : ''}>${way[at]}`);
  for (const move of new Set(moves)) {
    const [[from, to], worth] = [move.split('>'), worths.get(move) ?? 0];
    const isOutside = places.kind === 'numbers' && !worths.has(to);
    if (worth > 0 || !from || (worths.has(from) && !isOutside)) fit.judged++;
    fit.score += worth;
    if (from && from !== to) fit.moved += worth;
  }
  // Only parallel edges lead from one entry to one place over and over.
  const isRepeat = (_: string, at: number): boolean =>
    way[at] === way[at - 2] && entries[at].parent === entries[at - 2].parent;
  if (places.kind !== 'vertices') fit.judged += way.filter(isRepeat).length;
  if (way.some((each) => worths.has(`goal ${each}`))) fit.score += 0.25;
  return fit;
}

/**
 * The mappings that fit best and differ on the first sample. There are none if nothing fits. Without
 * walls, moves fit a board that is turned over nearly as well, and `agreement` tells those apart.
 */
export function mappingsFor(samples: Sample[], agreement: (mapping: Mapping) => number): Mapping[] {
  const usable = samples.filter(({ rules }) => rules.spaces.length > 0);
  const worths = usable.map(({ rules }) => worthIn(rules));
  const isBoard = usable[0].rules.spaces[0].places.kind === 'cells';
  // A search that never moves, on any input, shows only where it starts.
  const isStuck =
    usable.length > 1 &&
    usable.every(({ searches }) => searches.flat().every(({ parent }) => !parent));
  const scored = candidates(usable).map((mapping) => {
    const fits = usable.map((sample, at) => fitOf(mapping, sample, worths[at]));
    const [score, judged, moved] = (['score', 'judged', 'moved'] as const).map((part) =>
      fits.reduce((sum, fit) => sum + fit[part], 0),
    );
    const share = isBoard && mapping.fields.length === 1 ? LEAST_SHARE_OF_ONE_FIELD : LEAST_SHARE;
    return {
      mapping,
      way: fits[0].way,
      score: (moved > 0 || (isStuck && score >= judged)) && score >= share * judged ? score : 0,
    };
  });
  const most = Math.max(...scored.map(({ score }) => score));
  const near = scored
    .filter(({ score }) => score > NEARLY * most)
    .sort((a, b) => b.score - a.score)
    .filter(({ way }, at, all) => all.findIndex((first) => first.way === way) === at)
    .map(({ mapping, score }, _, all) => {
      return { mapping, score: score / most + (all.length > 1 ? agreement(mapping) : 0) };
    });
  const best = Math.max(...near.map(({ score }) => score));
  return near.filter(({ score }) => score === best).map(({ mapping }) => mapping);
}
