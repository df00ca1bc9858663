// A line for each vertex, with its neighbours: `A: B, C`, `0 -> 1(4), 2(1)` or `1  2,7  3,2`.

import { fault, filledLines, type Imported, isNumber, note, type Reading } from './imported.ts';

const MARKED = /^(.+?)\s*(?::|-{1,2}>|=>|→)\s*(.*)$/;
const BARE = /^([^\s,;]+)[\s,;]*(.*)$/;
const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?: ?(?:km|m|min|h|분|초|원)(?![\p{L}\d]))?`;

/** A neighbour with its weight, in each of the ways that leave no doubt which is which. */
const PAIRS = [
  String.raw`[([]\s*([^,()[\]]+?)\s*[,:]\s*(${NUMBER})\s*[)\]]`,
  String.raw`([^\s,;()[\]][^,;()[\]]*?)\s*[([]\s*(?:\w+\s*[:=]\s*)?(${NUMBER})\s*[)\]]`,
  String.raw`([^\s,;:=]+)\s*[:=]\s*(${NUMBER})`,
  String.raw`([^\s,;]+),(${NUMBER})(?=\s|;|$)`,
  String.raw`(\p{L}+)(?:-|\s+(?=[\d.]+ ?(?:km|m|min|h|분|초|원)))(${NUMBER})(?=[\s,;]|$)`,
].map((source) => new RegExp(String.raw`[\s,;]*${source}`, 'guy'));

interface Row {
  head: string;
  rest: string;
  line: number;
}

type Neighbour = [to: string, weight?: string];

function rowsOf(text: string, reading: Reading): { rows: Row[]; isMarked: boolean } {
  const lines = filledLines(
    text.replace(/[^\S\n]{2,}/g, ' '),
    /^(#|\/\/|[\s,;]*$)/,
    Number(reading.skip ?? 0),
  );
  const isMarked = 2 * lines.filter((each) => MARKED.test(each.text)).length >= lines.length;
  // Above the lists there may be a title, or how many there are.
  const isTop = ({ text: top }: (typeof lines)[0]): boolean =>
    isMarked
      ? !MARKED.test(top) || /\s.*:$/.test(top)
      : (/^\p{L}/u.test(top) && lines.slice(1).every((each) => /^\d/.test(each.text))) ||
        (top === String(lines.length - 1) && lines[1]?.text.split(/[\s,]/)[0] !== top);
  const first = reading.skip === undefined && lines.length > 1 && isTop(lines[0]) ? 1 : 0;
  const rows = lines.slice(first).map(({ text: content, line }) => {
    const [, head, given = ''] =
      (isMarked ? MARKED : BARE).exec(content) ??
      (/^[^\s,;]+$/.test(content) ? ['', content, ''] : []);
    // A linked list is printed with an arrow before each neighbour, and a null after the last.
    const list = given.replace(/\b(NULL|None|null)$|^(없음|[-∅])$/, '');
    const rest = list === given ? given : list.replaceAll('->', ',');
    if (head === undefined || /->|=>|→/.test(rest)) throw fault('neighbour-lines', line);
    return {
      head: head.replace(/^(vertex|node|정점|노드) (?=\w+$)/i, ''),
      rest: rest.replace(/^\[(.*)\]$|^\{(.*)\}$/, '$1$2').replace(/["']/g, ''),
      line,
    };
  });
  return { rows, isMarked };
}

/** Undefined unless `pair` accounts for all of every row. */
function paired(rows: Row[], pair: RegExp): Neighbour[][] | undefined {
  if (!rows.every(({ rest }) => /^[\s,;]*$/.test(rest.replace(pair, '')))) return undefined;
  return rows.map(({ rest }) => Array.from(rest.matchAll(pair), ([, to, weight]) => [to, weight]));
}

const inTwos = (words: string[]): Neighbour[] =>
  words.flatMap((to, at): Neighbour[] => (at % 2 ? [] : [[to, words[at + 1]]]));

export function importNeighbours(text: string, reading: Reading): Imported {
  const { rows, isMarked } = rowsOf(text, reading);
  const heads = new Set(rows.map(({ head }) => head.replace(/["']/g, '')));
  const isNamed = ![...heads].some(isNumber);
  const words = rows.map(({ rest }) => rest.match(/[^\s,;]+/g) ?? []);
  const hasCommas = rows.some(({ rest }) => rest.includes(','));
  const areTwos = words.every(
    (row) => row.length % 2 === 0 && row.every((word, at) => at % 2 === 0 || isNumber(word)),
  );
  // `1, 2` is two neighbours. `1 4, 2 1` is two pairs, and so is `B 4 C 1`.
  const areSpacedTwos =
    areTwos &&
    hasCommas &&
    rows.every(({ rest }) => rest.split(',').every((part) => /^\s*(\S+\s+\S+\s*)?$/.test(part)));
  const isLonePair = (pair: RegExp): boolean =>
    pair === PAIRS[3] && isMarked && !isNamed && words.every((row) => row.length <= 2);

  const pairs =
    PAIRS.filter((pair) => !isLonePair(pair)).reduce<Neighbour[][] | undefined>(
      (found, pair) => found ?? paired(rows, pair),
      undefined,
    ) ??
    (areTwos && (isNamed || areSpacedTwos || reading.weight === '2')
      ? words.map(inTwos)
      : undefined);
  const names =
    isNamed && (hasCommas || [...heads].some((head) => head.includes(' ')))
      ? rows.map(({ rest }) => rest.match(/[^\s,;][^,;]*(?<!\s)/g) ?? [])
      : words;
  const lists = pairs ?? names.map((row) => row.map((to): Neighbour => [to]));
  const edges = rows.flatMap(({ head, line }, at) =>
    lists[at].map(([to, weight]) => ({
      from: head.replace(/["']/g, ''),
      to,
      weight: reading.weight === 'none' ? undefined : weight,
      line,
    })),
  );

  const stranger = edges.find(({ to }) => !heads.has(to));
  const isMixed =
    edges.some(({ to }) => isNumber(to) === isNamed) &&
    [...heads].every((head) => isNumber(head) !== isNamed);
  const hasColons = /^[^\n]*?:/m.test(text) && !/->|=>|→/.test(text);
  // Without a mark that only a list has, a row of words is as likely an edge with a slip in it.
  const isPlain = isMarked
    ? hasColons || hasCommas || pairs !== undefined
    : pairs !== undefined &&
      hasCommas &&
      !areSpacedTwos &&
      /\d,\d/.test(text) &&
      words.some((row) => row.length > 2);
  const isApart =
    edges.length > 1 &&
    !pairs &&
    edges.every(({ to }) => !heads.has(to) && /[^\p{L}\p{N} ]/u.test(to));
  const repeats = heads.size < rows.length && !(hasColons && pairs);
  if (
    reading.format === 'auto' &&
    (edges.length === 0 || repeats || isApart || isMixed || (stranger && !isPlain))
  )
    throw fault('neighbour-lines', stranger?.line ?? rows[0]?.line ?? 0);
  const isOpen = !pairs && areTwos && !hasCommas && stranger && !reading.weight;
  const notes = isOpen ? [note('read-weight', 0, 'none', '2'), note('rival-weight', 0, '2')] : [];
  return { labels: [...heads], edges, notes };
}
