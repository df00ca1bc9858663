import type { Engine } from '../../wasm/src/engine.ts';
import type { Message } from '../../wasm/src/messages/index.ts';
import type { GridRecording } from '../../wasm/src/recording.ts';
import type { Doc } from '../document/doc.ts';
import type { Outcome } from '../player/session.ts';
import { orAutomatic } from './refusal.ts';

export function runGrid(engine: Engine, doc: Doc): Outcome<GridRecording> {
  const { input, reading, format, source, target } = doc;
  const notices: Message[] = [];
  const recording = orAutomatic(doc.algorithm, notices, (algorithm) =>
    engine.recordGrid(input, { ...reading, format, source, target, algorithm }),
  );
  notices.push(...recording.notes.filter(({ code }) => code === 'no-such-cell'));
  return { doc, recording, notices };
}
