// Opening the text of a file, in the mode where it belongs.

import { isStored, readStored } from '../../document/stored.ts';
import { docLike } from '../../modes/documents.ts';
import { runWhereItBelongs } from '../../modes/opening.ts';
import { isFailure, orThrow } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import type { Workspace } from './workspace.ts';

/** It is run first, so that a text that cannot be read leaves the work on show as it was. */
export async function openText(workspace: Workspace, input: string, task: Task): Promise<void> {
  if (task.signal.aborted) return;
  if (isStored(input)) return workspace.host(readStored(input));
  const doc = docLike(workspace.session.doc, input);
  const trial = await runWhereItBelongs(workspace.runner, doc, task);
  if (task.signal.aborted) return;
  // Only the user can settle this, in the text panel.
  if (isFailure(trial) && ['unclear-decimal', 'two-readings'].includes(trial.error.code))
    return void workspace.open(doc);
  const outcome = orThrow(trial);
  void workspace.open(outcome.doc, { outcome });
}
