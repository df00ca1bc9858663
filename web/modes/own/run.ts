import { type Engine, fingerprint, playOwnRun, readOwnRun } from '../../../wasm/src/web.ts';
import type { Outcome } from '../../player/session.ts';
import { withPlaces } from '../tale/run.ts';

/** Puts a document's recorded run in the place of the right one. One for another input is dropped. */
export function withOwnRun(engine: Engine, right: Outcome): Outcome {
  const { run: text, program: _program, ...doc } = right.doc;
  const run = text && !doc.mistake ? readOwnRun(text) : undefined;
  if (!run || run.input !== fingerprint(doc.input)) return { ...right, doc };
  const recording = playOwnRun(engine.recordRules(doc.format, doc.input), run);
  return withPlaces({ doc: right.doc, recording, notices: [] });
}
