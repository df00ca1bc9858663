import type { Algorithm } from '../recording/recording.ts';
import type { Language } from './index.ts';
import { filled, sharedWord } from './problem-words.ts';

/** An error or a note, as data. `line` counts from 1, and is 0 when it is about no one line. */
export interface Message {
  code: string;
  line: number;
  values: string[];
}

/** All that one language needs to turn messages into sentences. */
export interface MessageTable<Code extends string = string> {
  language: Language;
  algorithms: Record<Algorithm, string>;
  sentences: Record<Code, (...values: string[]) => string>;
  atLine(line: number, sentence: string): string;
}

/** The entry for `key`, or the key itself where the table has none. */
export function lookUp(table: Record<string, string>, key: string): string {
  return Object.hasOwn(table, key) ? table[key] : key;
}

/** Groups the digits of a count or a limit in threes. */
export function grouped(digits: string | number): string {
  return String(digits).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** An English count with its noun. */
export function count(number: string, one: string, many = `${one}s`): string {
  return `${grouped(number)} ${number === '1' ? one : many}`;
}

export function sentenceIn(table: MessageTable, { code, line, values }: Message): string {
  const sentence = Object.hasOwn(table.sentences, code)
    ? table.sentences[code](...values)
    : filled(sharedWord('messages', code, table.language) ?? code, values);
  return line > 0 ? table.atLine(line, sentence) : sentence;
}
