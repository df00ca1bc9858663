import type { Engine, GridOptions } from '../../wasm/src/engine.ts';
import type { Message } from '../../wasm/src/messages/index.ts';
import type { Doc } from '../document/doc.ts';
import type { Outcome } from '../player/session.ts';
import { orAutomatic, orRight } from './refusal.ts';

/** A search of more cells would outrun a trace of every step. */
const STEPPED_CELLS = 128 * 128;

export function runGrid(engine: Engine, doc: Doc): Outcome {
  const { input, reading, format, source, target } = doc;
  const notices: Message[] = [];
  const recording = orAutomatic(doc.algorithm, notices, (algorithm) => {
    const options: GridOptions = { ...reading, format, source, target, algorithm };
    const flood = engine.floodGrid(input, options);
    if (flood.distances.length > STEPPED_CELLS) return flood;
    return orRight(doc.mistake, notices, (mistake) =>
      engine.recordGrid(input, { ...options, mistake }),
    );
  });
  notices.push(...recording.notes.filter(({ code }) => code === 'no-such-cell'));
  return { doc, recording, notices };
}
