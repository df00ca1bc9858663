// The words that problems bring in their own folders. A figure of a plain graph never learns them.

import type { Language } from './index.ts';
import { type ParticlePair, withParticle } from './korean.ts';

export interface MistakeWords {
  title: string;
  explanation: string;
  /** The sentence for the step in which it goes wrong. */
  slip: string;
}

/** docs/problems.md shows how each is written. */
export interface ProblemWords {
  title: string;
  messages: Record<string, string>;
  terms: Record<string, string>;
  picture: Record<string, string>;
  mistakes: Record<string, MistakeWords>;
}

export type WordsByProblem = Record<Language, Record<string, ProblemWords>>;

/** Stands for a problem's name, for the words that problems share. */
export const KIT = 'kit';

const known: WordsByProblem = { en: {}, ko: {} };

export function learnWords(words: WordsByProblem): void {
  Object.assign(known.en, words.en);
  Object.assign(known.ko, words.ko);
}

export function wordsOf(problem: string, language: Language): ProblemWords | undefined {
  return known[language][problem];
}

/** Keys of these three sorts are the same for all problems. */
export function sharedWord<Sort extends 'messages' | 'terms' | 'mistakes'>(
  sort: Sort,
  key: string,
  language: Language,
): ProblemWords[Sort][string] | undefined {
  const owner = Object.values(known[language]).find((words) => Object.hasOwn(words[sort], key));
  return owner?.[sort][key] as ProblemWords[Sort][string] | undefined;
}

/** Puts values in for `{1}` or `{to}`, and for `{to:을/를}` adds the particle that suits. */
export function filled(template: string, values: Record<string, string> | string[]): string {
  const named: Record<string, string> = Array.isArray(values)
    ? { ...(['', ...values] as object) }
    : values;
  return template.replace(/\{(\w+)(?::([^}]+))?\}/g, (_, key: string, pair?: ParticlePair) =>
    pair ? withParticle(named[key], pair) : named[key],
  );
}
