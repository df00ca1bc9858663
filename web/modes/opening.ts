// Finding the mode in which a file belongs.

import { type Doc, newDoc } from '../document/doc.ts';
import { type Failure, isFailure } from '../player/latest.ts';
import type { Outcome, Runner } from '../player/session.ts';
import type { Task } from '../player/task.ts';
import { pageModeOf } from './page.ts';

/** Nearly any rows of numbers pass for these, so they say nothing of what a file was meant to be. */
const LOOSE_FORMATS = ['edges', 'contest', 'cases', 'matrix', 'neighbours'];

/** `fault` is why the mode on show would not have it. */
function isPlainlyGraph({ recording }: Outcome, { mode }: Doc, fault: string): boolean {
  const format = pageModeOf(recording).reading?.(recording).format;
  if (format === undefined) return false;
  const hasEdges = recording.kind !== 'graph' || recording.shape.from.length > 0;
  return !LOOSE_FORMATS.includes(format) || (mode === 'grid' && fault === 'bad-cell' && hasEdges);
}

/** Runs a document in its own mode, or else as the graph that its text plainly is. */
export async function runWhereItBelongs(
  run: Runner,
  doc: Doc,
  task: Task,
): Promise<Outcome | Failure> {
  const trial = await run(doc, task);
  if (!isFailure(trial) || doc.mode === 'graph' || task.signal.aborted) return trial;
  const asGraph = await run(newDoc({ input: doc.input }), task);
  return !isFailure(asGraph) && isPlainlyGraph(asGraph, doc, trial.error.code) ? asGraph : trial;
}
