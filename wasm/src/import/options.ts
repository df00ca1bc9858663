import { failure } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import type { FORMATS } from './formats.ts';

/** How to read a text. What is left out is guessed; docs/formats.md shows each guess. */
export interface ReadOptions {
  /** In any letter case. A judge problem's name is a format too. The default is `auto`. */
  format?: 'auto' | (typeof FORMATS)[number] | (string & {});
  /** The default is what the text says, and otherwise true. */
  directed?: boolean | string;
  separator?: 'comma' | 'semicolon' | 'tab' | 'bar' | 'space' | 'any' | (string & {});
  /** Lines of title at the top. */
  skip?: number | string;
  header?: boolean | string;
  firstNumber?: number | string;
  decimal?: 'point' | 'comma' | (string & {});
  /** The number that means "no edge" in a matrix, or `none`. */
  noEdge?: number | string;
  /** Columns, by name or by number from 1. */
  from?: number | string;
  to?: number | string;
  /** A column, an attribute, the place in a pair, or `none`. */
  weight?: number | string;
  /** What a literal's list of lists is. */
  shape?: 'edges' | 'matrix' | 'neighbours' | (string & {});
  digits?: 'one-wall' | 'zero-wall' | 'costs' | (string & {});
  moves?: 'four' | 'eight' | 'king' | 'knight' | (string & {});
  /** Which case of a judge's input, from 1. */
  case?: number | string;
}

export type OptionName = Exclude<keyof ReadOptions, 'format'>;

/** The options once they are checked, each in its one spelling. */
export type CheckedOptions = { format: string } & Partial<Record<OptionName, string>>;

/** The usual values of each option. Those in `OPEN` take others too. */
export const CHOICES: Record<OptionName, string[]> = {
  directed: ['yes', 'no'],
  separator: ['comma', 'semicolon', 'tab', 'bar', 'space', 'any'],
  skip: ['0', '1', '2', '3'],
  header: ['yes', 'no'],
  firstNumber: ['0', '1'],
  decimal: ['point', 'comma'],
  noEdge: ['0', '-1', 'none'],
  from: [],
  to: [],
  weight: ['none'],
  shape: ['edges', 'matrix', 'neighbours'],
  digits: ['one-wall', 'zero-wall', 'costs'],
  moves: ['four', 'eight', 'king', 'knight'],
  case: [],
};

const OPEN: Partial<Record<OptionName, RegExp>> = {
  skip: /^\d{1,6}$/,
  noEdge: /^-?\d+(\.\d+)?(e\+?\d+)?$/,
  from: /./,
  to: /./,
  weight: /./,
  case: /^[1-9]\d{0,5}$/,
};

const SPELLINGS: Partial<Record<OptionName | 'format', Record<string, string>>> = {
  format: {
    csv: 'edges',
    python: 'literal',
    json: 'literal',
    gr: 'dimacs',
    mtx: 'matrix-market',
    map: 'grid',
    net: 'pajek',
    mmd: 'mermaid',
    neighbors: 'neighbours',
  },
  directed: { true: 'yes', false: 'no' },
  header: { true: 'yes', false: 'no' },
  separator: { ',': 'comma', ';': 'semicolon', '\t': 'tab', '|': 'bar', ' ': 'space' },
  decimal: { '.': 'point', ',': 'comma' },
  moves: { 4: 'four', 8: 'eight' },
};

function spelled(name: OptionName | 'format', given: unknown): string {
  const text = String(given).trim() || String(given);
  if (name === 'from' || name === 'to' || name === 'weight') return text;
  const word = text.toLowerCase();
  const spellings = SPELLINGS[name] ?? {};
  return Object.hasOwn(spellings, word) ? spellings[word] : word;
}

export function checkedOptions(options: ReadOptions): CheckedOptions {
  const reading: CheckedOptions = { format: spelled('format', options.format ?? 'auto') };
  for (const name of Object.keys(CHOICES) as OptionName[]) {
    if (options[name] == null || options[name] === '') continue;
    const value = spelled(name, options[name]);
    if (!CHOICES[name].includes(value) && !OPEN[name]?.test(value)) {
      throw failure('bad-option', name, value, CHOICES[name].join(', '));
    }
    reading[name] = value;
  }
  return reading;
}

/** An option as a flag or an attribute spells it. */
export function kebab(option: string): string {
  return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** One decision about a text. Loading again with `{ [option]: choice }` changes it. */
export interface Guess {
  option: OptionName;
  value: string;
  choices: string[];
}

/** A note `read-<option>` holds the value taken, and then any choices that the text offers. */
export function guessesIn(notes: Message[]): Guess[] {
  return notes.flatMap(({ code, values: [value, ...offered] }) => {
    const name = code === 'numbered-from' ? 'first-number' : /^read-(.+)/.exec(code)?.[1];
    if (!name) return [];
    const option = name.replace(/-(.)/, (_, letter) => letter.toUpperCase()) as OptionName;
    const own =
      option === 'case'
        ? Array.from({ length: Math.min(Number(offered[0]), 200) }, (_, at) => String(at + 1))
        : offered;
    return { option, value, choices: [...new Set([...own, ...CHOICES[option], value])] };
  });
}
