import type { Language } from '../messages/index.ts';
import type { Algorithm, Recording } from '../recording/recording.ts';

export interface Problem {
  name: string;
  /** The number by which it is commonly cited; may be empty. */
  number: string;
  title: Record<Language, string>;
  /** The idea under which it is listed. */
  topic: string;
  /** Its input is the arguments of `solution`, as JSON, and its output the result. */
  isFunction: boolean;
  /** The judge's time limit, for C++. */
  seconds: number;
  /** Outputs that agree in their first value may differ after it, and all be right. */
  hasManyAnswers: boolean;
  /** The mistakes that are recorded as a tale, whatever its view. */
  toldMistakes: string[];
  /** A small input. */
  example: string;
  /** The kind of its recording. */
  view: Exclude<Recording['kind'], 'flood'>;
  algorithm: Algorithm;
}

/** The kind of recording that shows this mistake, or with none the right run. */
export const viewOf = (problem: Omit<Problem, 'title'>, mistake = ''): Problem['view'] =>
  problem.toldMistakes.includes(mistake) ? 'tale' : problem.view;
