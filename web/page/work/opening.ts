// Opening the text of a file, in the mode where it belongs.

import type { Doc } from '../../document/doc.ts';
import { spelledOut } from '../../document/long-text.ts';
import { isStored, readStored } from '../../document/stored.ts';
import { docLike, takesLongText } from '../../modes/documents.ts';
import { runWhereItBelongs } from '../../modes/opening.ts';
import { isFailure, orThrow } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import type { Workspace } from './workspace.ts';

/** It is run first, so that a text that cannot be read leaves the work on show as it was. */
export async function openText(
  workspace: Workspace,
  input: string,
  task: Task,
  whole?: Doc['whole'],
): Promise<void> {
  let doc = { ...docLike(workspace.session.doc, input), ...(whole && { whole }) };
  if (!takesLongText(doc) || isStored(doc.input)) doc = await spelledOut(doc);
  if (task.signal.aborted) return;
  if (isStored(doc.input)) return workspace.host(readStored(doc.input));
  const trial = await runWhereItBelongs(workspace.runner, doc, task);
  if (task.signal.aborted) return;
  // Only the user can settle this, in the text panel.
  if (isFailure(trial) && ['unclear-decimal', 'two-readings'].includes(trial.error.code))
    return void workspace.open(doc);
  const outcome = orThrow(trial);
  void workspace.open(outcome.doc, { outcome });
}
