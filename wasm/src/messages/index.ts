import type { Algorithm } from '../recording/recording.ts';
import { en } from './en.ts';
import { ko } from './ko.ts';
import { type Message, sentenceIn } from './table.ts';

export type { Message };
export type Language = 'en' | 'ko';

const tables = { en, ko };

/** A full sentence, which starts with the line when the message has one. */
export function describe(message: Message, language: Language = 'en'): string {
  return sentenceIn(tables[language], message);
}

export function algorithmName(algorithm: Algorithm, language: Language = 'en'): string {
  return tables[language].algorithms[algorithm];
}
