// Finds where a program keeps its distances: in a table, in a field of its entries, or in both.

import { type Mapping, picks } from './mapping.ts';
import { isUnit, type Visit, type Walk } from './walk.ts';

export interface Value {
  value: number;
  line: number;
  at: number;
}

export interface Keeping {
  /** The table's name, or empty for a field. */
  table: string;
  values: Map<Visit, Value>;
  /** The share of them that are the cost of their way, give or take what the start has. */
  agreement: number;
}

type Written = Visit['writes'][number];

const LEAST_AGREEMENT = 0.3;

/** The write for a visit is made as it is put, or else as it is taken. */
function writeFor(visit: Visit, fits: (write: Written) => boolean): Written | undefined {
  const { parent, startWrites, writes, place } = visit;
  const early = (parent?.writes ?? startWrites).filter(fits);
  // Parallel edges put one vertex several times.
  const turn = parent?.children.filter((child) => child.place === place).indexOf(visit) ?? -1;
  return early.at(turn) ?? early.at(-1) ?? writes.find(fits);
}

/** The write for each visit, with the table's indices taken in the order that fits most. */
function writesTo(table: string, visits: Visit[], { fields }: Mapping): [Visit, Written][] {
  const sample = visits.flatMap(({ writes }) => writes).find(({ name }) => name === table);
  const found = picks(Math.min(sample?.fields.length ?? 0, 4), fields.length).map((order) =>
    visits.flatMap((visit): [Visit, Written][] => {
      const isAt = (index: Written['fields']): boolean =>
        order.every((at, axis) => index[at] === visit.fields[fields[axis]]);
      const write = writeFor(visit, (each) => each.name === table && isAt(each.fields));
      return write ? [[visit, write]] : [];
    }),
  );
  return found.sort((a, b) => b.length - a.length)[0] ?? [];
}

/** The visits that the answer depends on. A fire, say, may keep its time in another way. */
export function leading({ space: { way }, visits }: Walk): Visit[] {
  const kept = new Set<Visit>();
  for (const visit of visits) {
    if (visit.parent ? kept.has(visit.parent) : (way?.includes(visit.state) ?? true))
      kept.add(visit);
  }
  return [...kept];
}

/** What a program adds to every cost: what it gives its start, 0 or 1, or the price of a first cell. */
export function offsetOf(values: Keeping['values'], walk: Walk): number {
  const visits = leading(walk);
  const offsets = visits.flatMap((visit) => (values.get(visit)?.value ?? Number.NaN) - visit.cost);
  const isPriced = walk.space.places.kind === 'cells' && !isUnit(walk.space);
  const fitting = (offset: number): number => offsets.filter((each) => each === offset).length;
  return [offsets[0], 0, 1, ...(isPriced ? offsets.slice(1, 2) : [])].sort(
    (a, b) => fitting(b) - fitting(a),
  )[0];
}

function keeping(table: string, values: Keeping['values'], walks: Walk[]): Keeping {
  let [agreeing, all] = [0, 0];
  for (const walk of walks) {
    const offset = offsetOf(values, walk);
    for (const visit of leading(walk)) {
      if (!visit.move || !values.has(visit)) continue;
      all++;
      if (values.get(visit)?.value === visit.cost + offset) agreeing++;
    }
  }
  return { table, values, agreement: all > 0 ? agreeing / all : -1 };
}

function inField(field: number, walks: Walk[]): Keeping {
  const visits = walks.flatMap((walk) => walk.visits);
  // A heap that gives its largest is fed negated distances.
  const sign = visits.some(({ fields }) => Number(fields[field]) > 0) ? 1 : -1;
  const values = visits.flatMap((visit): [Visit, Value][] => {
    const { fields, line, putAt: at } = visit;
    const value = fields[field];
    return typeof value === 'number' ? [[visit, { value: sign * value + 0, line, at }]] : [];
  });
  return keeping('', new Map(values), walks);
}

/** The likeliest first. `walks` are all that the program has made, on any input. */
export function keepingsIn(walks: Walk[], mapping: Mapping): Keeping[] {
  const visits = walks.flatMap((walk) => walk.visits);
  const names = new Set(visits.flatMap(({ writes }) => writes.map(({ name }) => name)));
  const tables = [...names].flatMap((table) => {
    const writes = writesTo(table, visits, mapping);
    const values = writes.flatMap(([visit, { value, line, at, isFixed }]): [Visit, Value][] =>
      typeof value === 'number' && !(isFixed && visit.parent) ? [[visit, { value, line, at }]] : [],
    );
    const holdsParents = values.every(
      ([{ parent }, { value }]) => !parent || parent.fields[mapping.fields[0]] === value,
    );
    return holdsParents ? [] : [keeping(table, new Map(values), walks)];
  });
  const width = visits.reduce((most, { fields }) => Math.max(most, fields.length), 0);
  const spare = [...Array(width).keys()].filter((field) => !mapping.fields.includes(field));
  // An entry has one distance at the most.
  const fields = spare
    .map((field) => inField(field, walks))
    .sort((a, b) => b.agreement - a.agreement);
  const all = [...tables, ...fields.slice(0, 1)]
    .filter(({ agreement }) => agreement >= 0)
    .sort((a, b) => b.agreement - a.agreement);
  // With layers, a field that agrees with nothing may well be the layer.
  const isFlat = walks.every(
    ({ space: { places }, visits: [{ place }] }) => places.statesAt(place).length < 2,
  );
  const isSole = (each: Keeping): boolean =>
    all.every(({ agreement }) => agreement < LEAST_AGREEMENT) &&
    (each.table ? tables.length === 1 : tables.length === 0 && spare.length === 1 && isFlat);
  const isWanted = walks.some(({ space }) => space.aim === 'distances');
  return all.filter(
    (each) => each.agreement >= (isWanted ? LEAST_AGREEMENT : 0.9) || (isWanted && isSole(each)),
  );
}
