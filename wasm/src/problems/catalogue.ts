// The problems as the build has listed them, for whoever has no engine at hand.

import otherWords from '#other-words';
import * as built from '#problems';
import taleWords from '#tale-words';
import type { Mistake } from '../check/tester.ts';
import type { Language } from '../messages/index.ts';
import { learnWords, type WordsByProblem } from '../messages/problem-words.ts';
import type { Problem } from './problem.ts';

/** Paragraphs of plain text, in which backticks mark what is typed. */
export type Statement = Record<'task' | 'input' | 'output' | 'limits' | 'hint' | 'idea', string>;

export const listedProblems = (): Omit<Problem, 'title'>[] => built.problems as Problem[];

export const listedMistakes = (): Mistake[] => built.mistakes as Mistake[];

export function statementOf(problem: string, language: Language): Statement | undefined {
  return (built.statements as Record<Language, Record<string, Statement>>)[language][problem];
}

/** In Python. */
export const solutionOf = (problem: string): string =>
  (built.solutions as Record<string, string>)[problem] ?? '';

/** The problems under their ideas, in an order to teach them in. */
export function listedTopics(
  language: Language,
): { title: string; problems: Omit<Problem, 'title'>[] }[] {
  return Object.entries((built.topics as Record<Language, Record<string, string>>)[language]).map(
    ([key, title]) => ({
      title,
      problems: listedProblems().filter(({ topic }) => topic === key),
    }),
  );
}

/** Until this is called, a problem's own messages and mistakes go by their keys. */
export function learnProblemWords(): void {
  for (const words of [otherWords, taleWords]) learnWords(words as WordsByProblem);
}
