// What the boards read from a replay of BFS.

import type { Language } from '../../../wasm/src/web.ts';
import { isFiniteDistance } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import type { Replay } from '../../player/replay.ts';
import type { LegendItem } from '../mode.ts';

/** The distance found so far, or -1. */
export function distanceTo(replay: Replay, cell: number): number {
  const distance = replay.get('distance', cell);
  return isFiniteDistance(distance) ? Number(distance) : -1;
}

/** The search's three states and one more, which is what a phone fits on a line. */
export function searchLegend(language: Language, last: LegendItem): LegendItem[] {
  const looks = ['queued', 'current', 'settled'] as const;
  return [...looks.map((look) => ({ look, text: panelText[language][look] })), last];
}
