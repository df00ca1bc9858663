// The mode for each kind of recording. A figure holds the graph's, and fetches any other.

import { factsOf, type Recording } from '../../wasm/src/web.ts';
import { Part } from '../player/part.ts';
import { graphMode } from './graph/index.ts';
import type { Mode } from './mode.ts';

export type ModeKind = Recording['kind'] | 'textbook';

export function kindOf(recording: Recording): ModeKind {
  if (recording.kind !== 'graph' || recording.mistake || recording.own) return recording.kind;
  const { isDrawnOnly, steers } = factsOf(recording.algorithm);
  return isDrawnOnly || steers || recording.showsMore ? 'textbook' : 'graph';
}

const parts: Record<ModeKind, Part<Mode>> = {
  textbook: new Part<Mode>(async () => (await import('./textbook/index.ts')).textbookMode),
  graph: new Part<Mode>(async () => graphMode),
  grid: new Part<Mode>(async () => (await import('./grid/index.ts')).gridMode),
  flood: new Part<Mode>(async () => (await import('./flood/index.ts')).floodMode),
  tale: new Part<Mode>(async () => (await import('./tale/index.ts')).taleMode),
  elephant: new Part<Mode>(async () => (await import('./elephant/index.ts')).elephantMode),
  shark: new Part<Mode>(async () => (await import('./shark/index.ts')).sharkMode),
};

const own = new Part(async () => (await import('./own/index.ts')).ownMode);

export const loadMode = (recording: Recording): Promise<unknown> =>
  Promise.all([parts[kindOf(recording)].load(), recording.own && own.load()]);

/** Requires that `loadMode` has finished, as it has for whatever a runner gives. */
export function modeOf(recording: Recording): Mode {
  const mode = parts[kindOf(recording)].value as Mode;
  return (recording.own && own.value?.(mode)) ?? mode;
}
