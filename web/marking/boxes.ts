// Reads what is typed into a box, however a keyboard spells it.

import type { Fault } from './rule.ts';

const plain = (text = ''): string =>
  text
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .replace(/[′’‘`]/g, "'")
    .toUpperCase()
    .trim();

const DISTANCE = /^(?:([-+]?\d+)(?![.,]?\d)|\+?(∞|INF(?:INITY)?|OO|무한대?))/;

/** NaN where there is none. */
export function distanceIn(text?: string): number {
  const [, number, infinite] = DISTANCE.exec(plain(text)) ?? [];
  return infinite ? Infinity : Number(number);
}

/** What follows the distance, as the predecessor does in `5/A`. */
export const afterDistance = (text?: string): string => plain(text).replace(DISTANCE, '');

/** -1 stands for a name that no vertex has. */
export function verticesIn(text: string | undefined, names: string[]): number[] {
  if (!names[0].startsWith('('))
    return (plain(text).match(/\p{L}'?/gu) ?? []).map((name) =>
      names.indexOf(name.replace("'", '′')),
    );
  const cells = plain(text).matchAll(/(\d+)\D+(\d+)/g);
  return Array.from(cells, ([, row, column]) => names.indexOf(`(${+row}, ${+column})`));
}

export function vertexIn(text: string | undefined, names: string[]): number {
  const all = verticesIn(text, names);
  return all.length === 1 ? all[0] : -1;
}

/** `before` is what the box held a step earlier, if anything. */
export function numberFaults(
  text: string | undefined,
  [right, before]: number[],
  box: number,
  vertex: number,
): Fault[] {
  const written = distanceIn(text);
  if (written === right) return [];
  const isChange = right === before && !Number.isNaN(written);
  const kind = written === before ? 'missed' : isChange ? 'needless' : 'number';
  const expected = String(right).replace('Infinity', '∞');
  return [{ kind: plain(text) ? kind : 'blank', box, expected, vertex }];
}

/** The student's numbers in place of the right ones. Null if most differ: that is no slip. */
export function believedNumbers(written: string[], right: number[]): number[] | null {
  const own = right.map((value, at) => {
    const typed = distanceIn(written[at]);
    return Number.isNaN(typed) ? value : typed;
  });
  return 2 * own.filter((value, at) => value !== right[at]).length > own.length ? null : own;
}
