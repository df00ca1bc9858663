// Writes a program's walks down as the acts of a stored run.

import type { Fault } from './faults.ts';
import { type Act, VERBS } from './own-run.ts';
import type { Keeping } from './values.ts';
import type { Visit, Walk } from './walk.ts';

const act = (verb: (typeof VERBS)[number], line: number, ...values: number[]): Act => [
  VERBS.indexOf(verb),
  line,
  ...values.map((value) => (Number.isSafeInteger(value) ? value : -1)),
];

/** What lies outside the picture is left out. */
export function actsOf(
  walks: Walk[],
  keeping: Keeping | undefined,
  fault: Fault | undefined,
  lastLine: number,
): Act[] {
  const timed: [at: number, make: () => Act][] = [];
  const numbers = new Map<Visit, number>();
  for (const { space, visits } of walks) {
    const shown = visits.filter(({ state }) => state >= 0);
    // What a queue was made with is put just before the first take.
    const begins =
      Math.min(...visits.map(({ putAt, takenAt = 0 }) => (putAt < 0 ? takenAt : putAt))) - 0.5;
    timed.push([begins, () => act('search', 0, space.number)]);
    for (const visit of shown) {
      const { line, state, parent, move, putAt, takenAt, takeLine = 0 } = visit;
      const own = keeping?.values.get(visit);
      const values = [state, parent?.state ?? -1, move?.edge ?? -1, own?.value ?? visit.cost];
      const put = (): Act => {
        numbers.set(visit, numbers.size);
        return act('put', putAt < 0 ? 0 : line, ...values);
      };
      timed.push([Math.max(putAt, begins), put]);
      if (own && keeping?.table)
        timed.push([Math.max(own.at, begins), () => act('write', own.line, ...values)]);
      if (takenAt !== undefined)
        timed.push([takenAt, () => act('take', takeLine, numbers.get(visit) ?? -1)]);
    }
  }
  if (fault) timed.push([fault.at, () => act('fault', fault.line, ...fault.arrow)]);
  const acts = timed.sort(([a], [b]) => a - b).map(([, make]) => make());
  return fault?.at === Number.POSITIVE_INFINITY ? acts : [...acts, act('end', lastLine)];
}
