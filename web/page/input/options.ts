import { html, nothing, type TemplateResult } from 'lit';
import { guessesIn } from '../../../wasm/src/web.ts';
import { pageText } from '../../locales/page.ts';
import { chosenProblem } from '../../modes/documents.ts';
import { pageModeOf } from '../../modes/page.ts';
import type { Settings } from '../../modes/page-mode.ts';
import { type Session, UNTOUCHED } from '../../player/session.ts';
import { compareButton } from '../compare/rival.ts';
import { algorithmChoices, type Choice, choiceField, textField } from '../parts/fields.ts';
import { problemOptions } from '../practice/problems.ts';
import type { Workspace } from '../work/workspace.ts';
import { besideButton } from '../workbench/beside.ts';
import { benchButton } from '../workbench/opening.ts';
import { answerView } from './answer.ts';
import { newButton } from './examples.ts';
import { randomRow } from './random.ts';
import { guessField, notesOf } from './reading.ts';

/**
 * While an example is untouched, choosing an algorithm brings the example made for it, unless two
 * are being compared on it.
 */
function restartWith({ session, rival, desk: { examples } }: Workspace, algorithm: string): void {
  const isExample = examples[session.doc.algorithm]?.input === session.doc.input;
  if (isExample && session.work === UNTOUCHED && examples[algorithm] && !rival)
    void session.open(examples[algorithm], { work: UNTOUCHED });
  else void session.restart({ algorithm, mistake: '' });
}

/** The end that the run used, unless another has been chosen since. */
function endOf({ doc, shown }: Session, end: 'source' | 'target', used: string): string {
  return doc[end] === shown?.doc[end] ? used : doc[end];
}

function endFields(
  { session, language }: Workspace,
  ends: NonNullable<Settings['ends']>,
): TemplateResult[] {
  const text = pageText[language];
  const listed = ends.vertices?.map((label): Choice => [label, label]);
  return (['source', 'target'] as const).map((end) => {
    const [chosen, isTarget] = [endOf(session, end, ends[end]), end === 'target'];
    const choose = (label: string): unknown =>
      session.change({ [end]: label || (isTarget ? ends.noTarget : '') });
    if (!listed) return textField(end, text[end], chosen, choose);
    return choiceField(
      end,
      text[end],
      isTarget ? [['', text.none], ...listed] : listed,
      chosen,
      choose,
    );
  });
}

function settingFields(
  workspace: Workspace,
  { algorithms, restarts, ends }: Settings,
): TemplateResult {
  const { session, language } = workspace;
  const text = pageText[language];
  const choices: Choice[] = [['auto', text.auto], ...algorithmChoices(language, algorithms)];
  const choose = (algorithm: string): unknown =>
    restarts ? restartWith(workspace, algorithm) : session.change({ algorithm });
  const moves = guessesIn(notesOf(session)).filter(({ option }) => option === 'moves');
  return html`${choiceField('algorithm', text.algorithm, choices, session.doc.algorithm, choose)}
    ${moves.map((guess) => guessField(session, language, guess, 'moves'))}
    ${ends && !workspace.isWelcoming ? endFields(workspace, ends) : nothing}`;
}

function runOptions(workspace: Workspace): TemplateResult {
  const { doc, shown } = workspace.session;
  if (chosenProblem(doc)) return problemOptions(workspace);
  const settings = shown && pageModeOf(shown.recording).settings?.(shown.recording);
  const compares = settings?.rivals && !shown?.recording.mistake && !workspace.isWelcoming;
  return html`${settings ? settingFields(workspace, settings) : nothing}
    ${newButton(workspace)}
    ${compares ? compareButton(workspace, settings) : nothing}
    ${randomRow(workspace)}`;
}

/** What to run, and what came of it. */
export function optionsBar(workspace: Workspace): TemplateResult {
  return html`<div class="options">${runOptions(workspace)}${benchButton(workspace)}${besideButton(workspace)}</div>
  ${answerView(workspace)}`;
}
