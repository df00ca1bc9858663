// The problems as the build has listed them, for whoever has no engine at hand.

import * as built from '#problems';
import type { Mistake } from '../check/tester.ts';
import type { Language } from '../messages/index.ts';
import { learnWords, type WordsByProblem } from '../messages/problem-words.ts';
import type { Problem } from './problem.ts';

/** Paragraphs of plain text, in which backticks mark what is typed. */
export type Statement = Record<'task' | 'input' | 'output' | 'limits' | 'idea', string>;

export const listedProblems = (): Omit<Problem, 'title'>[] => built.problems as Problem[];

export const listedMistakes = (): Mistake[] => built.mistakes as Mistake[];

export function statementOf(problem: string, language: Language): Statement | undefined {
  return (built.statements as Record<Language, Record<string, Statement>>)[language][problem];
}

/** Until this is called, a problem's own messages and mistakes go by their keys. */
export function learnProblemWords(): void {
  learnWords(built.words as WordsByProblem);
}
