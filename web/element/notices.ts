import { algorithmName } from '../../wasm/src/messages/index.ts';
import { explain, playerText } from '../i18n/player.ts';
import { slipText } from '../i18n/slips.ts';
import type { Scene } from '../views/scene.ts';

/** Whatever makes the run on show differ from the one that was asked for. */
export function noticesOf({ notices, recording, replay, language }: Scene): string[] {
  const text = playerText[language];
  const { coarseFrom, cut } = recording.trace;
  const lines = notices.map((notice) => {
    const replaced = notice.code.startsWith('needs-') && 'algorithm' in recording;
    return (
      explain(notice, language) +
      (replaced ? ` ${text.insteadOf(algorithmName(recording.algorithm, language))}` : '')
    );
  });
  if (recording.mistake) lines.push(slipText[language].label);
  if (cut && replay.atEnd) lines.push(text.cut);
  else if (coarseFrom >= 0 && replay.index >= coarseFrom) lines.push(text.coarse(coarseFrom));
  return lines;
}
