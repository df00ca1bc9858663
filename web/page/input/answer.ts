// What came of the run. In the playground it waits until the run gets there, or is asked for.

import { html, nothing, type TemplateResult } from 'lit';
import { describe, type Language } from '../../../wasm/src/web.ts';
import { pageText } from '../../locales/page.ts';
import { pageModeOf } from '../../modes/page.ts';
import type { Session, Shown } from '../../player/session.ts';
import { oldMark } from '../../views/controls/task.ts';
import { stillScene } from '../../views/picture/scene.ts';
import type { Workspace } from '../work/workspace.ts';
import { showsBench } from '../workbench/opening.ts';

/** The generation in which each session's answer was asked for. It outlasts edits, but not a new input. */
const asked = new WeakMap<Session, number>();

function answerOf(shown: Shown, language: Language): unknown {
  const printed = shown.output?.slice(0, 100).trim().replaceAll('\n', ' / ');
  if (printed === undefined) return pageModeOf(shown.recording).result(stillScene(shown, language));
  return `${pageText[language].output}: ${printed.length > 60 ? `${printed.slice(0, 60)}…` : printed}`;
}

function isHeldBack(workspace: Workspace, { output, recording, replay }: Shown): boolean {
  const { session, rival, rivalStep } = workspace;
  // A judge's output and the verdict on a mistake are what their reader came for.
  if (output !== undefined || recording.mistake || showsBench(workspace)) return false;
  const isReached = (rival ? rivalStep : session.step) >= replay.stepCount - 1;
  return !isReached && asked.get(session) !== session.generation;
}

export function answerView(workspace: Workspace): TemplateResult {
  const { language, session, predicting } = workspace;
  const { shown, isOld } = session;
  const why = shown && 'reason' in shown.recording ? shown.recording.reason : null;
  const reason = why && shown?.doc.algorithm === 'auto' ? describe(why, language) : '';
  const waits = shown && !predicting && isHeldBack(workspace, shown);
  const ask = (): void => {
    asked.set(session, session.generation);
    workspace.changed();
    // The button goes away, and the keyboard must not lose its place.
    document.querySelector<HTMLElement>('.result output')?.focus();
  };
  return html`<p class="result">${oldMark(isOld, language)}<span class="quiet">${isOld ? '' : reason}</span>
    ${waits ? html`<button id="show-answer" @click=${ask}>${pageText[language].showAnswer}</button>` : nothing}
    <output tabindex="-1" class=${isOld ? 'old' : ''}>${shown && !predicting && !waits ? answerOf(shown, language) : ''}</output></p>`;
}
