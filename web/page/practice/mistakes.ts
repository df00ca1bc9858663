// The catalogue of mistakes, and a wrong run beside the right one.

import { html, nothing, type TemplateResult } from 'lit';
import type { Language, Mistake } from '../../../wasm/src/web.ts';
import {
  algorithmName,
  algorithmOf,
  listedMistakes,
  listedProblems,
  mistakeName,
  mistakeText,
} from '../../../wasm/src/web.ts';
import { checkText, compareText } from '../../locales/page.ts';
import { chosenProblem, problemDoc } from '../../modes/documents.ts';
import { type Session, UNTOUCHED } from '../../player/session.ts';
import { type Compare, type CompareSettings, compareView } from '../compare/compare.ts';
import type { Workspace } from '../work/workspace.ts';

/** A mistake with its explanation, and the way to watch it. */
export function mistakeCard(
  mistake: string,
  language: Language,
  play: () => unknown,
  heading = '',
): TemplateResult {
  const { title, explanation } = mistakeText(mistake, language);
  return html`<div class="mistake-card" data-mistake=${mistakeName(mistake)}>
    <p>${heading ? html`<span class="quiet">${heading}</span> ` : nothing}<b>${title}</b></p>
    <p>${explanation}</p>
    <button aria-label="${checkText[language].playBeside}: ${title}" @click=${play}>${checkText[language].playBeside}</button>
  </div>`;
}

const ownOf = (problem: string): string[] =>
  listedProblems().find(({ name }) => name === problem)?.toldMistakes ?? [];

export function cataloguePanel(workspace: Workspace): TemplateResult {
  const { language } = workspace;
  const isOwn = ({ problem }: Mistake): number =>
    Number(problem === chosenProblem(workspace.session.doc));
  // A mistake that is not a problem's own concerns all problems that have none of their own.
  const concerns = (mistake: Mistake): boolean =>
    isOwn(mistake) > 0 ||
    ownOf(chosenProblem(workspace.session.doc)).length + ownOf(mistake.problem).length === 0;
  const card = ({ name, problem, example }: Mistake): TemplateResult =>
    mistakeCard(name, language, () =>
      workspace.choose(problemDoc(problem, example, name), { work: UNTOUCHED }),
    );
  return html`<div slot="mistakes" class="catalogue">
    <p class="quiet">${checkText[language].catalogue}</p>${listedMistakes()
      .filter(concerns)
      .toSorted((a, b) => isOwn(b) - isOwn(a))
      .map(card)}
  </div>`;
}

/** A mistake on an input of ours gives the student theirs back. On their own, only the mistake goes. */
function close(session: Session): Promise<unknown> {
  const before = session.history.past.at(-1);
  if (session.work === UNTOUCHED && before?.work && !before.doc.mistake) return session.undo();
  return session.open({ ...session.doc, mistake: '' }, { work: session.work });
}

/** It takes the player's place for as long as the document has a mistake in it. */
export function mistakeView({ session, language, predicting }: Workspace): TemplateResult | null {
  const { shown } = session;
  if (!shown?.recording.mistake || !session.doc.mistake || session.error || predicting) return null;
  const { recording, replay } = shown;
  const { name, right, partsAt } = shown.recording.mistake;
  const [text, { title, explanation }] = [checkText[language], mistakeText(name, language)];
  const jump = (): void =>
    document.querySelector<Compare>('pathlight-compare')?.pair?.playback.seek(partsAt);
  const header = html`<p class="mistake-explanation">${explanation} ${partsAt < 0 ? text.agree : ''}</p>
    <button id="jump" class="primary" ?disabled=${partsAt < 0} @click=${jump}>${text.jump}</button>
    <button id="end-comparison" @click=${(): unknown => close(session)}>${compareText[language].close}</button>`;
  const rightSide = {
    variant: 'right' as const,
    title:
      algorithmOf(recording) && !ownOf(chosenProblem(session.doc)).includes(name)
        ? `${text.right}: ${algorithmName(right, language)}`
        : text.right,
  };
  const moved = (step: number): void => {
    if (Math.min(step, replay.stepCount - 1) !== session.step) session.seek(step);
  };
  const sides: CompareSettings['sides'] = [rightSide, { variant: 'own', title }];
  return compareView({ owner: session, sides, language, step: session.step, moved }, header);
}
