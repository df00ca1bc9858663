// What goes into My work, and when.

import { writeStored } from '../../document/link.ts';
import { chosenProblem } from '../../modes/documents.ts';
import { type Moment, type Session, UNTOUCHED } from '../../player/session.ts';
import { type Draft, idOf, type Library, LONGEST_KEPT } from './library.ts';

export const previewOf = (text: string): string => text.slice(0, 1000).trim().slice(0, 160);

/** Null for what is too large to keep. */
export function draftOf({ doc, work }: Moment): Draft | null {
  if (doc.input.length > LONGEST_KEPT) return null;
  return {
    work,
    kind: doc.mode,
    problem: chosenProblem(doc),
    preview: previewOf(doc.input),
    // Without the step and the language, so that looking at a document makes no new version of it.
    text: writeStored({ doc, step: 0, language: 'en' }),
  };
}

/** Keeps the states of one thing as it is edited: a version for each turn, such as a burst of typing. */
export class Keeper {
  /** The version that this turn has added, which its next state replaces. */
  #added: string | undefined;

  constructor(
    readonly library: Library,
    private draft: Draft | null,
    private turn: unknown,
  ) {}

  keep(draft: Draft | null, turn: unknown): void {
    const { library, draft: left } = this;
    if (turn !== this.turn) {
      this.#added = undefined;
      // Another tab may have dropped what this one still shows.
      if (left && left.work !== UNTOUCHED)
        void library.keep(left, { at: library.find(idOf(left))?.at });
    } else if (draft?.text === left?.text) return;
    [this.draft, this.turn] = [draft, turn];
    if (!draft) return;
    const [id, replaced] = [idOf(draft), this.#added];
    this.#added = library.find(id) ? undefined : id;
    void library.keep(draft, { replaced });
  }
}

/** From its first change on. A guest's own document stays out of the visitor's library. */
export function keepSession(library: Library, session: Session, isGuest: boolean): void {
  const { history } = session;
  const draft = (): Draft | null =>
    isGuest && session.work === UNTOUCHED ? null : draftOf(session.moment);
  const first = history.turn;
  const keeper = new Keeper(library, draft(), first);
  let { doc } = session;
  session.listen(() => {
    if (history.turn === first || doc === session.doc) return;
    doc = session.doc;
    keeper.keep(draft(), history.turn);
  });
}
