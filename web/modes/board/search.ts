// What the boards read from a replay of BFS.
import { isFiniteDistance } from '../../../wasm/src/distance.ts';
import type { Language } from '../../../wasm/src/messages/index.ts';
import { panelText } from '../../i18n/panels.ts';
import type { Replay } from '../../player/replay.ts';
import type { LegendItem } from '../mode.ts';

/** The distance found so far, or -1. */
export function distanceTo(replay: Replay, cell: number): number {
  const distance = replay.get('distance', cell);
  return isFiniteDistance(distance) ? Number(distance) : -1;
}

export function searchLegend(language: Language): LegendItem[] {
  const looks = ['queued', 'current', 'settled', 'refused', 'path'] as const;
  return looks.map((look) => ({ look, text: panelText[language][look] }));
}
