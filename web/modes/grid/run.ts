import type { Engine, Message } from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';
import { wholeText } from '../../document/long-text.ts';
import type { Outcome } from '../../player/session.ts';
import { orAutomatic, orWithoutMistake } from '../fallback.ts';

/** A search of more cells would outrun a trace of every step. */
const STEPPED_CELLS = 128 * 128;

export async function runGrid(engine: Engine, doc: Doc): Promise<Outcome> {
  const input = await wholeText(doc);
  const { reading, format, source, target } = doc;
  const notices: Message[] = [];
  const recording = orAutomatic(doc.algorithm, notices, (algorithm) =>
    orWithoutMistake(doc.mistake, notices, (mistake) =>
      engine.searchGrid(
        input,
        { ...reading, format, source, target, algorithm, mistake },
        STEPPED_CELLS,
      ),
    ),
  );
  notices.push(...recording.notes.filter(({ code }) => code === 'no-such-cell'));
  return { doc, recording, notices };
}
