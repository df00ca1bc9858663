import type { Code } from '../messages/en.ts';
import { PathlightError } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import type { Native } from '../native/native.ts';
import type { CheckedOptions } from './options.ts';

export const DEEPEST = 64;

export interface ImportedEdge {
  from: string;
  to: string;
  /** As it was written, so that the engine reads it exactly. Absent means 1. */
  weight?: string;
  line: number;
  bothWays?: boolean;
}

/** A graph as another format gave it. The engine gets it as an edge list. */
export interface Imported {
  /** Those that the text lists by themselves, in its order. */
  labels: string[];
  edges: ImportedEdge[];
  positions?: Map<string, [x: number, y: number]>;
  source?: string;
  notes: Message[];
}

/** A literal may hold a matrix, which the engine reads itself: the cells, and each row's line. */
export interface ImportedMatrix {
  rows: { cells: string[]; line: number }[];
  notes: Message[];
}

/** A part of a text that the engine can read as it stands. The other lines are left empty. */
export interface Excerpt {
  text: string;
  format: string;
  notes: Message[];
}

/** The user's options, and the engine's sense of numbers and of names. */
export type Reading = CheckedOptions & Pick<Native, 'isWeight' | 'likelyWeights'>;

export type Importer = (text: string, reading: Reading) => Imported | ImportedMatrix | Excerpt;

export function note(code: Code, line: number, ...values: string[]): Message {
  return { code, line, values };
}

export function fault(code: Code, line: number, ...values: string[]): PathlightError {
  return new PathlightError(note(code, line, ...values.map((value) => value.slice(0, 60))));
}

export function isNumber(text: string | undefined): text is string {
  return text !== undefined && /^\s*[-+−]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(text);
}

/** The line of an offset in `text`. Offsets must be asked for in rising order. */
export function lineFinder(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

/** Strings in double quotes. Written so that a long one does not fill the matcher's stack. */
export const QUOTED: RegExp = /"[^"\\]*(?:\\.[^"\\]*)*"/;

/** Finds a text that is cut short or too deep in one quick pass, before a slow parser starts. */
export function checkBrackets(text: string, ignored: RegExp[], language: string): void {
  const tokens = new RegExp([...ignored, /[[\]{}]/].map(({ source }) => source).join('|'), 'g');
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === ']' || token === '}') depth--;
    else if ((token === '[' || token === '{') && ++depth > DEEPEST) {
      throw fault('too-deep', lineFinder(text)(index), String(DEEPEST));
    }
  }
  if (depth > 0) throw fault('unfinished', lineFinder(text)(text.trimEnd().length), language);
}

export type Attributes = Map<string, string>;

export interface AttributedEdge extends ImportedEdge {
  attributes: Attributes;
}

const WEIGHT_NAMES = ['weight', 'cost', 'distance', 'dist', 'length', 'len', 'w', 'value', 'label'];

const WEIGHT_PREFIX =
  /^(w|d|weight|cost|dist(ance)?|length|time|가중치|거리|비용|시간)(\s*[=:]\s*|\s+)(?=-?\d)/i;

/** Numbers that only say how to draw an edge. */
const STYLE =
  /font|arrow|minlen|label(angle|distance)|constraint|opacity|alpha|^(head|tail)port$|^pos$|^lp$/i;

/** Gives each edge its weight from the attribute that the user names, or from the likeliest one. */
export function weigh(
  edges: AttributedEdge[],
  reading: Reading,
  names: string[] = WEIGHT_NAMES,
): Message[] {
  const isWeight = (value: string): boolean =>
    isNumber(value) || (/^\D?-?\d/.test(value) && reading.isWeight(value));
  /** For each attribute, how many more of its values are numbers than are not. */
  const numeric = new Map<string, number>();
  for (const { attributes } of edges) {
    const label = attributes.get('label');
    if (label) attributes.set('label', label.replace(WEIGHT_PREFIX, ''));
    for (const [name, value] of attributes) {
      if (value !== '') numeric.set(name, (numeric.get(name) ?? 0) + (isWeight(value) ? 1 : -1));
    }
  }
  const choices = [...numeric].filter(([, lead]) => lead >= 0).map(([name]) => name);
  const named = (wanted: string): string | undefined =>
    [...numeric.keys()].find((name) => name.toLowerCase() === wanted.toLowerCase());
  // A stray word among numbers is an error to report; labels that are mostly words are just labels.
  const usual = names
    .map(named)
    .find((name) => name && (choices.includes(name) || /^weight$/i.test(name)));
  // Some programs give every edge the weight 1, whatever else it has.
  const isSaid = usual && edges.some(({ attributes }) => Number(attributes.get(usual) ?? 1) !== 1);
  const open = isSaid ? [] : choices.filter((name) => name !== usual && !STYLE.test(name));
  const others = Array.from(reading.likelyWeights(open), (at) => open[at]);
  const [likely, rival] = usual ? [usual, ...others] : others;
  const asked = reading.weight && reading.weight !== 'none' ? reading.weight : undefined;
  if (asked && !named(asked)) throw fault('unknown-attribute', 0, asked);
  const chosen = reading.weight ? asked && named(asked) : likely;
  for (const edge of edges)
    edge.weight = (chosen && edge.attributes.get(chosen)?.trim()) || undefined;
  if (numeric.size === 0) return [];
  const doubts = rival && !reading.weight ? [note('rival-weight', 0, rival)] : [];
  return [note('read-weight', 0, chosen ?? 'none', ...choices), ...doubts];
}

export function positionIn(x?: string, y?: string): [number, number] | undefined {
  return isNumber(x) && isNumber(y) ? [Number(x), Number(y)] : undefined;
}

export interface Node {
  id: string;
  label?: string;
  position?: [number, number];
}

/** A graph whose edges refer to nodes by id. Its vertices go by their labels if those tell them apart. */
export function labelled(nodes: Node[], edges: AttributedEdge[], reading: Reading): Imported {
  const labels = nodes.map(({ id, label }) => label?.trim() || id);
  const ids = new Set(nodes.map(({ id }) => id));
  const isDistinct =
    new Set(labels).size === ids.size &&
    edges.every(({ from, to }) => ids.has(from) && ids.has(to));
  const names = new Map(nodes.map(({ id }, at) => [id, isDistinct ? labels[at] : id]));
  const name = (id: string): string => names.get(id) ?? id;
  const named = edges.map((edge) => ({ ...edge, from: name(edge.from), to: name(edge.to) }));
  return {
    labels: [...names.values()],
    edges: named,
    positions: new Map(
      nodes.flatMap(({ id, position }) => (position ? [[name(id), position]] : [])),
    ),
    notes: weigh(named, reading),
  };
}

/** The lines that hold anything but a comment, each with its number. */
export function filledLines(
  text: string,
  comment: RegExp,
  skip = 0,
): { text: string; line: number }[] {
  return text
    .split('\n')
    .map((whole, at) => ({ text: whole.trim(), line: at + 1 }))
    .filter(
      (each) =>
        each.line > skip &&
        each.text !== '' &&
        !each.text.startsWith('```') &&
        !comment.test(each.text),
    );
}
