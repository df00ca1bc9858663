import { type Engine, type Message, PathlightError, viewOf } from '../../wasm/src/web.ts';
import type { Doc } from '../document/doc.ts';
import type { Outcome } from '../player/session.ts';
import { orWithoutMistake } from './fallback.ts';
import { isDrawable } from './graph/limits.ts';
import { loadGraph, runGraph } from './graph/run.ts';
import { runGrid } from './grid/run.ts';
import { withOwnRun } from './own/run.ts';
import { withPlaces } from './tale/run.ts';

export { loadGraph };

/** The page has the input, which may be long, so it is not sent back. */
function sent(outcome: Outcome): Outcome {
  const isFilm = outcome.recording.kind === 'flood';
  return { ...outcome, isFilm, doc: { ...outcome.doc, input: '' } };
}

/** The job behind every player. */
export async function run(engine: Engine, doc: Doc): Promise<Outcome> {
  const right = await outcomeOf(engine, doc);
  return sent(doc.mode === 'problem' ? withOwnRun(engine, right) : right);
}

/** The same job for a document without a program's recorded run. */
export async function runCommon(engine: Engine, doc: Doc): Promise<Outcome> {
  return sent(await outcomeOf(engine, doc));
}

/** The same job for a document that `seemsPlain`. Only reading shows whether it is. */
export async function runPlain(engine: Engine, doc: Doc): Promise<Outcome> {
  const graph = await loadGraph(engine, doc);
  if (graph.format === 'grid' || !isDrawable(graph.vertexCount, graph.edgeCount))
    throw new PathlightError({ code: 'not-plain', line: 0, values: [] });
  return sent(await runGraph(engine, doc, graph));
}

async function outcomeOf(engine: Engine, doc: Doc): Promise<Outcome> {
  if (doc.mode === 'problem') return runProblem(engine, doc);
  if (doc.mode === 'grid') return runGrid(engine, doc);
  if (doc.mode !== 'graph') return runOwn(engine, doc, doc.mode);
  const graph = doc.format === 'grid' ? null : await loadGraph(engine, doc);
  return graph && graph.format !== 'grid' ? runGraph(engine, doc, graph) : runGrid(engine, doc);
}

/** For a problem that is no plain search of a graph or a grid. */
function runOwn(engine: Engine, doc: Doc, problem: string): Outcome {
  const notices: Message[] = [];
  const recording = orWithoutMistake(doc.mistake, notices, (mistake) =>
    engine.recordProblem(problem, doc.input, { mistake }),
  );
  return { doc, recording, notices };
}

/** The judge's output, and the run in the view and with the algorithm that the problem is for. */
async function runProblem(engine: Engine, doc: Doc): Promise<Outcome> {
  const problem = engine.problem(doc.format);
  const [{ name, algorithm }, view] = [problem, viewOf(problem, doc.mistake)];
  const output = engine.judge(name, doc.input);
  const chosen = doc.algorithm === 'auto' ? algorithm : doc.algorithm;
  const outcome =
    view === 'graph' || view === 'grid'
      ? await outcomeOf(engine, { ...doc, mode: view, format: name, algorithm: chosen })
      : withPlaces(runOwn(engine, doc, name));
  return {
    ...outcome,
    doc: { ...doc, format: name, positions: outcome.doc.positions },
    output: outcome.recording.mistake ? undefined : output,
  };
}
