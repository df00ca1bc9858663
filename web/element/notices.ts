import { algorithmOf } from '../../wasm/src/web.ts';
import { explain, playerText, showingInstead, slipText } from '../locales/figure.ts';
import type { Scene } from '../views/picture/scene.ts';

/** Whatever makes the run on show differ from the one that was asked for. */
export function noticesOf({ notices, recording, replay, language }: Scene): string[] {
  const text = playerText[language];
  const { coarseFrom, cut } = recording.trace;
  const lines = notices.map((notice) => {
    const replaced = notice.code.startsWith('needs-') && algorithmOf(recording);
    return explain(notice, language) + (replaced ? ` ${showingInstead(replaced, language)}` : '');
  });
  if (recording.mistake) lines.push(slipText[language].label);
  if (cut && replay.atEnd) lines.push(text.cut);
  else if (coarseFrom >= 0 && replay.index >= coarseFrom) lines.push(text.coarse(coarseFrom));
  return lines;
}
