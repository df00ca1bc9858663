// What a run or a check has found.

import { html, nothing, type TemplateResult } from 'lit';
import {
  findingText,
  findingWords,
  type Language,
  progressText,
  type Report,
  stepFaultText,
  verdictText,
  watchWords,
} from '../../../wasm/src/web.ts';
import { type Attempt, type Finding, isAbout, type Stage } from '../../check/attempts.ts';
import type { Checker } from '../../check/checker.ts';
import { explain } from '../../locales/figure.ts';
import { checkText } from '../../locales/page.ts';
import { copy } from '../../views/handing/clipboard.ts';
import { mistakeCard } from '../practice/mistakes.ts';
import type { Workspace } from '../work/workspace.ts';
import { attemptAndShow, deskOf, play } from './desk.ts';

const LONGEST_SHOWN = 5000;

type View = TemplateResult | typeof nothing;

function stageView(stage: Stage, language: Language): TemplateResult {
  const text = checkText[language];
  const bar = (said: string, share?: number): TemplateResult =>
    html`<label><progress value=${share ?? nothing}></progress> ${said}</label>`;
  if ('megabytes' in stage) return bar(text.downloading(stage.megabytes), stage.share);
  if (!('done' in stage)) return bar(text[stage.phase]);
  return html`${stage.phase === 'large' ? html`<p class="verdict passed">${text.smallPassed}</p>` : nothing}
    ${bar(progressText(stage, language), stage.planned && stage.done / stage.planned)}`;
}

function box(name: string, title: string, whole: string): TemplateResult {
  return html`<div><span class="quiet">${title}</span>
    <pre id="check-${name}" tabindex="0">${whole.slice(0, LONGEST_SHOWN)}${whole.length > LONGEST_SHOWN ? '…' : ''}</pre></div>`;
}

/** The first wrong step, or why there is none to show, or the one question that would settle it. */
function stepView(
  workspace: Workspace,
  checker: Checker,
  attempt: Attempt,
  finding: Finding,
): View {
  const { language } = workspace;
  const [{ watched, report }, text, words] = [finding, checkText[language], watchWords[language]];
  if (!watched) return nothing;
  const { fault, question, unshown, input, isForeign } = watched;
  const choose = async (choice: number): Promise<unknown> => {
    await checker.choose(finding, choice);
    return play(workspace, input, finding);
  };
  if (question)
    return html`<p id="mapping" class="bench-actions">${text.which(`(${question.entry.join(', ')})`)}
      ${question.places.map((place, at) => html`<button @click=${(): unknown => choose(at)}>${place}</button>`)}</p>`;
  const code = attempt.way === 'ran' ? attempt.java.code || deskOf(workspace).code : attempt.code;
  const isKnown =
    attempt.way !== 'ran' ||
    attempt.java.code ||
    isAbout({ ...attempt, code: '' }, deskOf(workspace));
  const line = isKnown && code.split('\n')[(fault?.line ?? 0) - 1]?.trim();
  const isSaid = [report?.fault, report?.warning].some((each) => each?.code === fault?.code);
  const why = isForeign && report?.fault ? words.foreign : unshown && words.unshown[unshown];
  return html`${fault && !isSaid ? html`<p id="wrong-step"><b>${stepFaultText(fault, language)}</b>${line ? html`<code>${line}</code>` : nothing}</p>` : nothing}
    ${why ? html`<p class="quiet">${why}</p>` : nothing}`;
}

function actionsView(
  workspace: Workspace,
  checker: Checker,
  finding: Finding,
  report: Report,
): View {
  const [{ watched, canShrink }, { session, language }] = [finding, workspace];
  const [text, input] = [checkText[language], watched?.input ?? report.input];
  if (input === null) return nothing;
  const button = (id: string, title: string, act: () => unknown): TemplateResult =>
    html`<button id=${id} @click=${act}>${title}</button>`;
  const isShown = watched?.run
    ? session.doc.run === watched.run
    : session.doc.input.trim() === input.trim();
  const show = async (): Promise<void> => {
    if (isShown) session.seek(watched?.step ?? 0);
    else await play(workspace, input, finding);
    document.querySelector('.bench-picture')?.scrollIntoView({ block: 'nearest' });
  };
  const shrink = (): unknown =>
    attemptAndShow(workspace, checker, { ...deskOf(workspace), input, way: 'shrink' });
  const title = watched?.fault && watched.run ? text.jumpToStep : text.show;
  const buttons = [
    (!isShown || title !== text.show) && button('show-run', title, show),
    report.fault &&
      report.tests > 0 &&
      button('copy-input', text.copyInput, () => copy(Promise.resolve(input)).catch(() => {})),
    canShrink && button('shrink', text.shrink, shrink),
  ].filter(Boolean);
  return buttons.length > 0 ? html`<div class="bench-actions">${buttons}</div>` : nothing;
}

function findingView(
  workspace: Workspace,
  checker: Checker,
  attempt: Attempt,
  finding: Finding,
): TemplateResult {
  const [{ language }, { report, notes, watched }] = [workspace, finding];
  const [words, text] = [findingWords[language], checkText[language]];
  if (!report)
    return html`<p class="verdict saved">${text.javaSaved}</p>
      <p id="finding">${text.javaSteps[0]} <code>java Check.java Main.java</code> ${text.javaSteps[1]}</p>`;
  const { verdict, input, tests, forms, limit } = report;
  const isRight = verdict === 'passed' && tests === 0 && !limit;
  const boxes = [
    tests > 0 && box('input', words.input, input ?? ''),
    !isRight && box('expected', words.expected, report.expected ?? ''),
    box('actual', words.actual, report.actual ?? ''),
    notes && box('notes', watchWords[language].notes, notes),
  ].filter(Boolean);
  const actions = actionsView(workspace, checker, finding, report);
  const isUnexplained =
    verdict === 'wrong' && forms.length === 0 && !watched?.fault && !watched?.question;
  const playMistake = (form: string) => (): unknown => play(workspace, input ?? '', finding, form);
  return html`<p><b class="verdict ${limit && report.beyond > tests / 2 ? 'saved' : verdict}">${isRight ? text.rightOutput : verdictText(report, language)}</b>
      <span id="finding">${findingText(report, language).join(' ')}</span></p>
    ${stepView(workspace, checker, attempt, finding)}
    ${input === null ? actions : html`<div class="evidence ${verdict}">${boxes}${actions}</div>`}
    ${forms.map((form) => mistakeCard(form, language, playMistake(form), words.consistent))}
    ${isUnexplained ? html`<p class="quiet">${text.unknown}</p>` : nothing}`;
}

export function resultView(workspace: Workspace, checker: Checker): View {
  const [{ language }, desk] = [workspace, deskOf(workspace)];
  const text = checkText[language];
  const { task, error, made } = checker.findingsOn(desk);
  if (task) return stageView(checker.stage, language);
  if (error && error.code !== 'cancelled')
    return html`<p class="error">${error.code === 'no-tools' ? text.noTools(error.values[0]) : explain(error, language)}</p>`;
  if (!made || (made.inputs[0].way === 'output') === workspace.checking.hasCode) return nothing;
  const [[attempt], { report }] = [made.inputs, made.value];
  const view = findingView(workspace, checker, attempt, made.value);
  if (isAbout(attempt, desk) || !report) return view;
  // A failing input is still worth having in sight while the code is mended. A pass is not.
  if (report.verdict === 'passed') return html`<p class="old-verdict">${text.unchecked}</p>`;
  return html`<p class="old-verdict">${text.changed}</p><div class="old">${view}</div>`;
}
