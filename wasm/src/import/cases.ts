// Several contest inputs, under a line that counts them.

import { type Excerpt, fault, filledLines, note, type Reading } from './imported.ts';

/** Besides its header and its edges, a case may have lines for its ends. All have equally many. */
const MOST_EXTRA_LINES = 2;

/** How many lines stand above the first number, as a title does. */
export const titleLines = (text: string): number =>
  (/^\s*(?:[^\d\s].*\n\s*){0,3}/.exec(text)?.[0] ?? '').split('\n').length - 1;

export const looksLikeCases = (text: string): boolean =>
  /^\s*[1-9]\d{0,5}[ \t,;]*\n\s*\d+[ \t,;]+\d+/.test(text.slice(0, 200));

export function importCases(text: string, reading: Reading): Excerpt {
  const [top, ...lines] = filledLines(
    text,
    /^(#|[,;]+$)/,
    Number(reading.skip ?? titleLines(text)),
  );
  const count = Number.parseInt(top?.text, 10);

  /** Where each case starts, and where the last one ends; undefined unless that is the text's end. */
  const startsWith = (extra: number): number[] | undefined => {
    const starts = [0];
    for (let at = 0; starts.length <= count && at < lines.length; starts.push(at)) {
      const [, edges] = /^\d+[\s,;]+(\d+)(?:[\s,;]+\d+){0,2}[,;]*$/.exec(lines[at].text) ?? [];
      at += 1 + Number(edges) + extra;
    }
    return starts.length === count + 1 && starts[count] === lines.length ? starts : undefined;
  };
  const starts = Array.from({ length: MOST_EXTRA_LINES + 1 }, (_, extra) => startsWith(extra)).find(
    Boolean,
  );
  if (!starts) throw fault('case-count', top?.line ?? 1);

  const wanted = Number(reading.case ?? 1);
  if (wanted > count) throw fault('bad-option', 0, 'case', String(wanted), `1–${count}`);
  const [first, last] = [lines[starts[wanted - 1]].line, lines[starts[wanted] - 1].line];
  const [header, ...rest] = text.split('\n').slice(first - 1, last);
  // Some judges give the last vertex's number, counting from 0, in place of how many there are.
  const size = String(Number.parseInt(header, 10));
  const ends = new Set(rest.flatMap((line) => line.match(/\d+/g)?.slice(0, 2) ?? []));
  const counted =
    ends.has('0') && ends.has(size) ? header.replace(/\d+/, String(Number(size) + 1)) : header;
  return {
    text: '\n'.repeat(first - 1) + [counted, ...rest].join('\n'),
    format: 'contest',
    notes: [note('read-case', 0, String(wanted), String(count))],
  };
}
