import type { Engine } from '../../wasm/src/engine.ts';
import type { Message } from '../../wasm/src/messages/index.ts';
import type { Doc } from '../document/doc.ts';
import type { Outcome } from '../player/session.ts';
import { orRight } from './refusal.ts';
import { loadGraph, runGraph } from './run-graph.ts';
import { runGrid } from './run-grid.ts';

/** The job behind every player. The page has the input, which may be long, so it is not sent back. */
export async function run(engine: Engine, doc: Doc): Promise<Outcome> {
  const outcome = await outcomeOf(engine, doc);
  return { ...outcome, doc: { ...outcome.doc, input: '' } };
}

async function outcomeOf(engine: Engine, doc: Doc): Promise<Outcome> {
  const notices: Message[] = [];
  const puzzle = (record: 'recordElephant' | 'recordShark'): Outcome => ({
    doc,
    recording: orRight(doc.mistake, notices, (mistake) => engine[record](doc.input, { mistake })),
    notices,
  });
  switch (doc.mode) {
    case 'elephant':
      return puzzle('recordElephant');
    case 'shark':
      return puzzle('recordShark');
    case 'grid':
      return runGrid(engine, doc);
    case 'problem':
      return runProblem(engine, doc);
    case 'graph': {
      const graph = doc.format === 'grid' ? null : await loadGraph(engine, doc);
      return graph && graph.format !== 'grid' ? runGraph(engine, doc, graph) : runGrid(engine, doc);
    }
  }
}

/** The judge's output, and the run in the view and with the algorithm that the problem is for. */
async function runProblem(engine: Engine, doc: Doc): Promise<Outcome> {
  const { name, view, algorithm } = engine.problem(doc.format);
  const output = engine.judge(name, doc.input);
  const outcome = await outcomeOf(engine, {
    ...doc,
    mode: view,
    format: name,
    algorithm: doc.algorithm === 'auto' ? algorithm : doc.algorithm,
  });
  return {
    ...outcome,
    doc: { ...doc, format: name, positions: outcome.doc.positions },
    output: outcome.recording.mistake ? undefined : output,
  };
}
