// Why a reading that raised no error still cannot be what the text means.

import type { Message } from '../messages/index.ts';
import type { ReadGraph } from '../native/native.ts';
import { note } from './imported.ts';

/** Like the guesses, this goes by the start of a text. */
const SAMPLE = 20_000;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Lines of one length, in a handful of characters that are mostly marks. */
export function mazeIn(text: string): Message | undefined {
  const lines = text
    .slice(0, SAMPLE)
    .split(/\r\n?|\n/, 12)
    .filter((line) => line.trim() !== '');
  const body = lines.length > 3 && lines[0].length !== lines[1].length ? lines.slice(1) : lines;
  const all = body.join('');
  const isEven =
    body.length > 2 && body[0].length > 3 && body.every(({ length }) => length === body[0].length);
  const isDrawn =
    new Set(all).size <= 9 && 2 * count(all, /[^\p{L}\p{N}\s,;>"]/gu) > count(all, /\S/g);
  return isEven && isDrawn && !/->|--\s\w/.test(all) ? note('maze-symbols', 0) : undefined;
}

/** A piece of code, of markup, or of a list that was split in the wrong place. */
function isDebris(label: string, labels: string[]): boolean {
  const isUnbalanced =
    count(label, /[([{]/g) !== count(label, /[)\]}]/g) && /^[([{]|[()[\]{}]$|=/.test(label);
  const isPair = /^[^\s,]+,-?[\d.]+$/.test(label) && !labels.every((other) => other.includes(','));
  return isUnbalanced || isPair || /^<\/?\w|^\|.*\|$|.:$|^[=|<>]+$/.test(label);
}

export function objectionTo(read: ReadGraph, text: string): Message | undefined {
  if (!['edges', 'neighbours'].includes(read.format)) return undefined;
  const start = text.slice(0, 10 * SAMPLE);
  const names = new TextDecoder().decode(read.names.subarray(0, SAMPLE)).split('\n').slice(0, -1);
  // What stands between quotes was meant.
  const labels = names.filter((label) => !start.includes(`"${label.replaceAll('"', '""')}"`));
  const debris = labels.find((label) => isDebris(label, names));
  if (debris) return note('odd-label', 0, debris.slice(0, 60));

  if (read.format !== 'edges') return undefined;
  const odd = labels.filter((label) => !/^[\p{L}_][\p{L}\p{M}\p{N}_ .']*$/u.test(label));
  if (read.lines.length === 0 && names.length > 2 && 2 * odd.length > names.length)
    return note('no-edges', 0, odd[0].slice(0, 60));

  // In `0 -> 1, 2` the comma could set off a weight, but hardly where other lines have none.
  const gap = read.notes.find(({ code }) => code === 'missing-weight');
  if (gap && /(->|=>|→).*,/.test(start)) return note('neighbour-lines', gap.line);
  return mazeIn(text);
}
