export { formatDistance, INFINITY, isFiniteDistance, MINUS_INFINITY } from './distance.ts';
export type * from './engine.ts';
export { createEngine } from './engine.ts';
export { PathlightError } from './error.ts';
export { algorithmName, describe, type Language, type Message } from './messages/index.ts';
export * from './trace.ts';
