import type { Algorithm, Language } from '../../../wasm/src/web.ts';
import { Story } from '../../modes/story.ts';
import type { Pair } from '../../player/pair.ts';
import type { Shown } from '../../player/session.ts';
import type { Compare } from '../compare/compare.ts';

const pairOnShow = (): Pair | undefined =>
  document.querySelector<Compare>('pathlight-compare')?.pair;

/** That of the longer run, which a wrong run's own step falls short of once it has ended. */
export const comparedStep = (): number => pairOnShow()?.leader.step ?? 0;

/** The two runs on show. None while the comparison is still that of an earlier input or rival. */
export function comparedStories(own: Shown, rival: Algorithm | null, language: Language): Story[] {
  const sessions = pairOnShow()?.sessions ?? [];
  const sides = sessions.flatMap(({ shown }) => shown ?? []);
  const isCurrent =
    sides.length === 2 &&
    sides.some(({ recording }) => recording === own.recording) &&
    (!rival || own.recording.mistake || sides[1].doc.algorithm === rival);
  return isCurrent ? sides.map((side) => new Story(side, language)) : [];
}
