// What typing in the text box does to the document.

import type { Doc } from '../../document/doc.ts';
import { Bursts, isEdit } from '../../document/typing.ts';
import { chosenProblem, docLike } from '../../modes/documents.ts';
import { desks } from '../../modes/page.ts';
import { type Moment, type Session, UNTOUCHED } from '../../player/session.ts';

const bursts = new Bursts();

/** The ends and places that an earlier state of the same text had, and that a cut has cost since. */
function regained(doc: Doc, earlier: Doc): Partial<Doc> {
  const placed = new Set(doc.positions.map(([label]) => label));
  return {
    source: doc.source || earlier.source,
    target: doc.target || earlier.target,
    positions: [...doc.positions, ...earlier.positions.filter(([label]) => !placed.has(label))],
  };
}

/** The moment whose text is coming back: the very same one, or the one that was just cut. */
function returning({ doc, history }: Session, input: string): Moment | undefined {
  const text = input.trim();
  if (text === '') return undefined;
  const past = history.past.filter((moment) => chosenProblem(moment.doc) === chosenProblem(doc));
  const cut = doc.input.trim() === '' ? past.at(-1) : undefined;
  if (cut && isEdit(cut.doc.input, input, true)) return cut;
  return past.findLast((moment) => moment.doc.input.trim() === text);
}

/** `overAll` says that the whole of the old text was selected. */
export function typeText(session: Session, input: string, overAll = false): void {
  const { doc, shown } = session;
  // A browser may report one insertion line by line, each time with the whole text.
  if (input === doc.input) return;
  const gesture = bursts.gestureOf(doc.input, input);
  const earlier = returning(session, input);
  if (isEdit(doc.input, input, overAll)) {
    const isOwn = earlier && [session.work, UNTOUCHED].includes(earlier.work);
    const fields = {
      input,
      asks: true,
      ...(isOwn && regained(doc, earlier.doc)),
      ...desks[doc.mode].typed?.(doc, input),
    };
    // An end that names no vertex has been told of once, and is not waited for.
    for (const end of ['source', 'target'] as const)
      if (!session.isOld && shown?.notices.some(({ code }) => code === `${end}-missing`))
        fields[end] = '';
    void session.change(fields, gesture);
  } else if (earlier) {
    const isSame = earlier.doc.input === input;
    const work = earlier.work || (isSame ? UNTOUCHED : undefined);
    void session.open({ ...earlier.doc, input }, { step: earlier.step, work, gesture });
  } else {
    // A new text inherits no direction, format, guess, end or place.
    const { algorithm, layout } = doc;
    const work = input.trim() === '' ? UNTOUCHED : undefined;
    const fresh = { ...docLike(doc, input), algorithm, layout };
    void session.open(fresh, { work, gesture });
  }
}
