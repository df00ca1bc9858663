import { Engine } from './engine.ts';
import { loadAnyFormat } from './import/index.ts';
import { instantiate } from './instantiate.ts';

export { type CheckOptions, check, type Program, type Ran, type Report } from './check.ts';
export { formatDistance, INFINITY, isFiniteDistance, MINUS_INFINITY } from './distance.ts';
export type * from './engine.ts';
export { PathlightError } from './error.ts';
export { type ExportFormat, exportGraph } from './export.ts';
export { algorithmName, describe, type Language, type Message } from './messages/index.ts';
export { mistakeText } from './messages/mistakes.ts';
export { readText } from './text.ts';
export * from './trace.ts';

export async function createEngine(): Promise<Engine> {
  return new Engine(await instantiate(), loadAnyFormat);
}
