// Release 4f0ddb7 kept one document for each mode, and one program for each problem, in localStorage.

import { MODE_NAMES } from '../../document/doc.ts';
import { readStored } from '../../document/stored.ts';
import { failure } from '../../player/latest.ts';
import { codeDraft } from './codes.ts';
import { draftOf, previewOf } from './keeper.ts';
import type { Draft } from './library.ts';
import type { Workspace } from './workspace.ts';

/** A save that cannot be read is kept as it is, and can be downloaded. */
function documentDraft(workspace: Workspace, mode: string, text: string): Draft | null {
  const work = `released-${mode}`;
  try {
    const draft = draftOf({ ...readStored(text), work });
    return draft && { ...draft, text };
  } catch {
    workspace.warn(failure('autosave-unreadable').error);
    const kind = MODE_NAMES.find((name) => name === mode) ?? 'graph';
    return { work, kind, problem: '', preview: previewOf(text), text };
  }
}

/** Moves those saves into My work. Each is removed only once it is safely there. */
export async function migrateReleased(workspace: Workspace, storage: Storage): Promise<void> {
  const keys = Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '');
  for (const key of keys) {
    const [, sort, name] = /^pathlight\.(doc|code)\.(.+)$/.exec(key) ?? [];
    const text = storage.getItem(key);
    if (!name || text === null) continue;
    const draft =
      sort === 'doc'
        ? documentDraft(workspace, name, text)
        : codeDraft({ problem: name, text, work: `released-code-${name}` });
    const isKept = !draft || (await workspace.library.keep(draft));
    if (isKept && storage.getItem(key) === text) storage.removeItem(key);
  }
}
