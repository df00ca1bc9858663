import type { Engine } from '../../wasm/src/engine.ts';
import type { Doc } from '../document/doc.ts';
import type { Outcome } from '../player/session.ts';
import { runGraph } from './run-graph.ts';

/** The job behind every player. */
export async function run(engine: Engine, doc: Doc): Promise<Outcome> {
  switch (doc.mode) {
    case 'elephant':
      return { doc, recording: engine.recordElephant(doc.input), notices: [] };
    case 'shark':
      return { doc, recording: engine.recordShark(doc.input), notices: [] };
    case 'graph':
      return runGraph(engine, doc);
  }
}
