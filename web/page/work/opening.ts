// Opening the text of a file, in the mode where it belongs.

import { type Doc, newDoc } from '../../document/doc.ts';
import { isStored, readStored } from '../../document/stored.ts';
import { isFailure, orThrow } from '../../player/latest.ts';
import type { Outcome } from '../../player/session.ts';
import type { Task } from '../../player/task.ts';
import { formatOf } from '../reading.ts';
import type { Workspace } from '../workspace.ts';

/** Nearly any rows of numbers pass for these, so they say nothing of what a file was meant to be. */
const LOOSE_FORMATS = ['edges', 'contest', 'matrix'];

/** `fault` is why the mode on show would not have it. */
function isPlainlyGraph({ recording }: Outcome, { mode }: Doc, fault: string): boolean {
  const format = formatOf(recording);
  if (format === undefined) return false;
  const hasEdges = recording.kind !== 'graph' || recording.shape.from.length > 0;
  return !LOOSE_FORMATS.includes(format) || (mode === 'grid' && fault === 'bad-cell' && hasEdges);
}

/** It is run first, so that a text that cannot be read leaves the work on show as it was. */
export async function openText(workspace: Workspace, input: string, task: Task): Promise<void> {
  if (task.signal.aborted) return;
  if (isStored(input)) return workspace.host(readStored(input));
  const { mode, format } = workspace.session.doc;
  const doc = newDoc({ mode, input, format: mode === 'problem' ? format : 'auto' });
  let trial = await workspace.runner(doc, task);
  if (isFailure(trial) && mode !== 'graph' && !task.signal.aborted) {
    const asGraph = await workspace.runner(newDoc({ input }), task);
    if (!isFailure(asGraph) && isPlainlyGraph(asGraph, doc, trial.error.code)) trial = asGraph;
  }
  if (task.signal.aborted) return;
  // Only the user can settle this, in the text panel.
  if (isFailure(trial) && trial.error.code === 'unclear-decimal') return void workspace.open(doc);
  const outcome = orThrow(trial);
  void workspace.open(outcome.doc, { outcome });
}
