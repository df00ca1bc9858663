// The catalogue of mistakes, and a wrong run beside the right one.

import { html, type TemplateResult } from 'lit';
import type { Mistake } from '../../wasm/src/engine.ts';
import { algorithmName } from '../../wasm/src/messages/index.ts';
import { mistakeText } from '../../wasm/src/messages/mistakes.ts';
import { mistakeCard } from '../check/panel.ts';
import { newDoc } from '../document/doc.ts';
import { checkText } from '../i18n/check.ts';
import { compareText } from '../i18n/compare.ts';
import { rightVariant } from '../player/pair.ts';
import { UNTOUCHED } from '../player/session.ts';
import { type Compare, type CompareSettings, compareView } from './compare.ts';
import { listFrom } from './engine.ts';
import type { Workspace } from './workspace.ts';

const catalogue = listFrom<Mistake>('mistakes');

export function cataloguePanel(workspace: Workspace): TemplateResult {
  const { language } = workspace;
  const card = ({ name, problem, example }: Mistake): TemplateResult =>
    mistakeCard(name, language, () =>
      workspace.choose(
        newDoc({ mode: 'problem', format: problem, input: example, mistake: name }),
        { work: UNTOUCHED },
      ),
    );
  return html`<div slot="mistakes" class="check-panel">
    <p class="quiet">${checkText[language].catalogue}</p>${catalogue(workspace).map(card)}
  </div>`;
}

/** It takes the player's place for as long as the document has a mistake in it. */
export function mistakeView({ session, language, predicting }: Workspace): TemplateResult | null {
  const { shown } = session;
  if (!shown?.recording.mistake || !session.doc.mistake || session.error || predicting) return null;
  const { recording, replay } = shown;
  const { name, right, partsAt } = shown.recording.mistake;
  const [text, { title, explanation }] = [checkText[language], mistakeText(name, language)];
  const hasAlgorithm = 'algorithm' in recording;
  const jump = (): void =>
    document.querySelector<Compare>('pathlight-compare')?.pair?.playback.seek(partsAt);
  const header = html`<p class="mistake-explanation">${explanation} ${partsAt < 0 ? text.agree : ''}</p>
    <button id="jump" class="primary" ?disabled=${partsAt < 0} @click=${jump}>${text.jump}</button>
    <button id="end-comparison" @click=${(): unknown => session.open({ ...session.doc, mistake: '' }, { work: session.work })}>${compareText[language].close}</button>`;
  const rightSide = {
    variant: rightVariant(shown),
    title: hasAlgorithm ? `${text.right}: ${algorithmName(right, language)}` : text.right,
  };
  const moved = (step: number): void => {
    if (Math.min(step, replay.stepCount - 1) !== session.step) session.seek(step);
  };
  const sides: CompareSettings['sides'] = [rightSide, { variant: {}, title }];
  return compareView({ owner: session, sides, language, step: session.step, moved }, header);
}
