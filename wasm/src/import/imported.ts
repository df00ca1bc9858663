import type { Code } from '../messages/en.ts';
import { PathlightError } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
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

export type Importer = (text: string, reading: CheckedOptions) => Imported | ImportedMatrix;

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

/** Gives each edge its weight from the attribute that the user names, or from the likeliest one. */
export function weigh(
  edges: AttributedEdge[],
  reading: CheckedOptions,
  names: string[] = WEIGHT_NAMES,
): Message[] {
  /** For each attribute, how many more of its values are numbers than are not. */
  const numeric = new Map<string, number>();
  for (const { attributes } of edges) {
    for (const [name, value] of attributes) {
      if (value !== '') numeric.set(name, (numeric.get(name) ?? 0) + (isNumber(value) ? 1 : -1));
    }
  }
  const choices = [...numeric].filter(([, lead]) => lead >= 0).map(([name]) => name);
  const named = (wanted: string): string | undefined =>
    [...numeric.keys()].find((name) => name.toLowerCase() === wanted.toLowerCase());
  // A stray word among numbers is an error to report; labels that are mostly words are just labels.
  const likely =
    names.map(named).find((name) => name && (choices.includes(name) || /^weight$/i.test(name))) ??
    (names === WEIGHT_NAMES && choices.length === 1 ? choices[0] : undefined);
  const asked = reading.weight && reading.weight !== 'none' ? reading.weight : undefined;
  if (asked && !named(asked)) throw fault('unknown-attribute', 0, asked);
  const chosen = reading.weight ? asked && named(asked) : likely;
  for (const edge of edges)
    edge.weight = (chosen && edge.attributes.get(chosen)?.trim()) || undefined;
  return numeric.size > 0 ? [note('read-weight', 0, chosen ?? 'none', ...choices)] : [];
}

export function positionIn(x?: string, y?: string): [number, number] | undefined {
  return isNumber(x) && isNumber(y) ? [Number(x), Number(y)] : undefined;
}
