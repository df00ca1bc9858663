import type { Algorithm } from '../recording.ts';

/** An error or a note, as data. `line` counts from 1, and is 0 when it is about no one line. */
export interface Message {
  code: string;
  line: number;
  values: string[];
}

/** All that one language needs to turn messages into sentences. */
export interface MessageTable<Code extends string = string> {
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
  const sentence = Object.hasOwn(table.sentences, code) ? table.sentences[code](...values) : code;
  return line > 0 ? table.atLine(line, sentence) : sentence;
}
