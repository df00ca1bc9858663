// Why a reading that raised no error still cannot be what the text means.

import type { Message } from '../messages/index.ts';
import type { ReadGraph } from '../native/native.ts';
import { filledLines, isNumber, note } from './imported.ts';

/** Like the guesses, this goes by the start of a text. */
const SAMPLE = 20_000;

/** The line under a Markdown table's titles. */
const TABLE_RULE = /^\|?( *:?-+:? *\|)+( *:?-+:?)? *$/;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Lines of one length, in a handful of characters that are mostly marks, or else very few. */
export function mazeIn(text: string): Message | undefined {
  const lines = text
    .slice(0, SAMPLE)
    .split(/\r\n?|\n/, 12)
    .filter((line) => line.trim() !== '');
  const isTable = lines
    .slice(1)
    .some((line, at) => TABLE_RULE.test(line) && /\p{L}/u.test(lines[at]));
  if (isTable) return undefined;
  const body = lines.length > 3 && lines[0].length !== lines[1].length ? lines.slice(1) : lines;
  const [all, widths] = [body.join(''), new Set(body.map((line) => [...line].length))];
  if (body.length < 3 || widths.size > 1 || /->|--\s\w/.test(all)) return undefined;
  const kinds = new Set(all).size;
  const isDrawn = kinds <= 9 && 2 * count(all, /[^\p{L}\p{N}\s,;>"]/gu) > count(all, /\S/g);
  const isLettered = kinds <= 5 && /^\p{L}{4,}$/u.test(body[0]);
  return [...body[0]].length > 2 && (isDrawn || isLettered) ? note('maze-symbols', 0) : undefined;
}

/** A piece of code, of markup, or of a list that was split in the wrong place. */
function isDebris(label: string, labels: string[]): boolean {
  const isUnbalanced =
    count(label, /[([{]/g) !== count(label, /[)\]}]/g) && /^[([{]|[()[\]{}]$|=/.test(label);
  const isPair = /^[^\s,]+,-?[\d.]+$/.test(label) && !labels.every((other) => other.includes(','));
  return (
    isUnbalanced ||
    isPair ||
    /^<\/?\w|^\|.*\|$|.:$|^[\d.]+ [\d.]+$|\S-\S+[:=]\d|^[=|<>]+$/.test(label)
  );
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
  const maze = mazeIn(text);
  if (maze) return maze;
  const odd = labels.filter((label) => !/^[\p{L}_][\p{L}\p{M}\p{N}_ .']*$/u.test(label));
  const least = odd.every(isNumber) ? 3 : 2;
  if (read.lines.length === 0 && names.length >= least && 2 * odd.length > names.length)
    return note('no-edges', 0, odd[0].slice(0, 60));

  // Both ends in one word, as in `AB 4`, leave the weight to pass for the other end.
  const rows = filledLines(start.slice(0, SAMPLE), /^#/).slice(1, 20);
  const ends = rows.map(
    (row) => /^(?:[A-Z]{2}|[^\s,;]+[-~/>][^\s,;]+)[\s,;]+(\d[\d.]*)$/.exec(row.text)?.[1],
  );
  if (rows.length > 0 && ends.every((end) => end && labels.includes(end)))
    return note('weights-as-vertices', 0, ends[0] ?? '');

  // One line is too few for the engine to see a list in `A: B, C`. `Gate: A,Hall,4` is an edge.
  if (read.lines.length === 1 && /^[^:]+: ./.test(labels[0])) {
    const [, to = ''] = names;
    const isEdge = to.includes(': ') || (!isNumber(to) && /[,;\t]\s*-?[\d.]+\s*$/.test(start));
    if (!isEdge) return note('neighbour-lines', read.lines[0]);
  }

  // In `0 -> 1, 2` the comma could set off a weight, but hardly where other lines have none.
  const gap = read.notes.find(({ code }) => code === 'missing-weight');
  if (gap && /(->|=>|→).*,/.test(start)) return note('neighbour-lines', gap.line);
  return undefined;
}

const TITLES =
  /^(parent|child|node|vertex|neighbou?rs?|before|after|edge|list|map|graph|부모|자식|정점|노드|이웃|구간|목록)s?$|^(선수|후수|선행|후행)/i;

/**
 * The number of the first line, if it could be a title: words that come nowhere else, and that are
 * unlike the labels below, or lack the weight that those have.
 */
export function possibleTitle(text: string): number | undefined {
  const [top, ...rest] = filledLines(text.slice(0, SAMPLE), /^(#|\/\/|% |[,;]+$)/);
  if (rest.length < 2 || /"|->|--|→/.test(top.text)) return undefined;
  const wordsIn = (row: string): string[] => row.match(/[^\s,;"]+/g) ?? [];
  const [words, below] = [wordsIn(top.text), rest.map((row) => wordsIn(row.text))];
  const labels = new Set(below.flat());
  if (words.some((word) => word.length < 2 || isNumber(word) || labels.has(word))) return undefined;
  // A word alone is a vertex, unless the rows below are a table.
  if (words.length === 1 && !/:$/.test(top.text) && !rest.every((row) => /[,;\t]/.test(row.text)))
    return undefined;
  const stem = words[0].slice(0, -1);
  const isUnlike =
    below.every((row) => row.length > words.length) ||
    [...labels].every((label) => label.length < 2 || isNumber(label)) ||
    words.some((word) => TITLES.test(word)) ||
    (words[1]?.slice(0, -1) === stem && ![...labels].some((label) => label.startsWith(stem)));
  return isUnlike ? top.line : undefined;
}
