import { learnProblemWords } from './problems/catalogue.ts';

export { type CheckOptions, check, type Program, type Ran, type Report } from './check/check.ts';
export type * from './engine.ts';
export { type ExportFormat, exportGraph } from './graph/export.ts';
export { readText } from './import/text.ts';
export { PathlightError } from './messages/error.ts';
export { algorithmName, describe, type Language, type Message } from './messages/index.ts';
export { mistakeText } from './messages/mistakes.ts';
export {
  formatDistance,
  INFINITY,
  isFiniteDistance,
  MINUS_INFINITY,
} from './recording/distance.ts';
export * from './recording/trace.ts';

learnProblemWords();

export { createEngine } from './create.ts';
