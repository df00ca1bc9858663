// The workbench: a problem's statement, the student's code, and its run on the picture.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { TONGUES, tongueOf } from '../../../wasm/src/web.ts';
import { isAbout } from '../../check/attempts.ts';
import type { Checker } from '../../check/checker.ts';
import type { EditorSettings } from '../../check/editor.ts';
import { explain, playerText } from '../../locales/figure.ts';
import { checkText } from '../../locales/page.ts';
import { sourceLine } from '../../modes/page.ts';
import { againButton } from '../../views/controls/task.ts';
import { textBox } from '../input/text-panel.ts';
import { openExample, statementView } from '../practice/problems.ts';
import type { Workspace } from '../work/workspace.ts';
import { attemptAndShow, codeOnShow, deskOf } from './desk.ts';
import { resultView } from './result.ts';

function editorView(workspace: Workspace, checker: Checker, run: () => void): TemplateResult {
  const [{ language, session, codes }, desk, { loading }] = [workspace, deskOf(workspace), checker];
  const text = checkText[language];
  loading.want();
  if (!loading.current)
    return html`<p class="editor waiting" role="status">${loading.error ? explain(loading.error, language) : playerText[language].loading} ${againButton(loading, language)}</p>`;
  const { made, task } = checker.findingsOn(desk);
  const { report, watched } = (made && !task && isAbout(made.inputs[0], desk) && made.value) || {};
  const own = codeOnShow(workspace) ? session.shown : null;
  const fault = watched?.fault ?? report?.fault ?? report?.warning ?? own?.recording.own?.fault;
  const settings: EditorSettings = {
    ...{ subject: desk.problem, code: desk.code, tongue: tongueOf(desk.code), run },
    ...{ label: text.editor, hint: text.pasteCode, faulty: fault?.line ?? 0 },
    lit: own ? sourceLine(own) : 0,
    write: (code) => codes.write(desk.problem, code),
  };
  return html`<pathlight-editor class="editor" .settings=${settings}></pathlight-editor>`;
}

function outputBox(workspace: Workspace): TemplateResult {
  const { checking, language } = workspace;
  const typed = ({ target }: Event): void => {
    checking.printed = (target as HTMLTextAreaElement).value;
    workspace.changed();
  };
  return html`<textarea id="own-output" class="editor" data-own-undo aria-label=${checkText[language].output}
    placeholder=${checkText[language].pasteOutput} spellcheck="false" .value=${live(checking.printed)} @input=${typed}></textarea>`;
}

function codeColumn(workspace: Workspace, checker: Checker): TemplateResult {
  const [{ checking, language }, desk] = [workspace, deskOf(workspace)];
  const [{ hasCode }, text, { task }] = [checking, checkText[language], checker.findingsOn(desk)];
  const start = (way: 'run' | 'check' | 'output') => (): unknown =>
    attemptAndShow(workspace, checker, { ...deskOf(workspace), way });
  const way = (code: boolean, title: string): TemplateResult => {
    const choose = (): void => {
      checking.hasCode = code;
      workspace.changed();
    };
    return html`<button data-way=${code ? 'code' : 'output'} aria-pressed=${code === hasCode} @click=${choose}>${title}</button>`;
  };
  const isEmpty = hasCode && desk.code.trim() === '';
  const tongue = hasCode && !isEmpty ? TONGUES[tongueOf(desk.code)].name : '';
  return html`<div class="bench-row"><span class="segments">${way(true, text.code)}${way(false, text.output)}</span>
      <span id="tongue" class="quiet">${tongue}</span></div>
    ${hasCode ? editorView(workspace, checker, start('run')) : outputBox(workspace)}
    <div class="bench-row">
      ${hasCode ? html`<button id="run" title=${text.runHelp} ?disabled=${isEmpty} @click=${start('run')}>${text.run}</button>` : nothing}
      <button id="check" class="primary" title=${hasCode ? text.checkHelp : nothing} ?disabled=${isEmpty} @click=${start(hasCode ? 'check' : 'output')}>${text.check}</button>
      ${task ? html`<button id="stop-check" @click=${(): void => task.cancel()}>${text.stop}</button>` : html`<span class="quiet">${hasCode ? text.privacy : text.outputHelp}</span>`}
    </div>`;
}

/** `picture` is the player, or a comparison. */
export function benchView(
  workspace: Workspace,
  checker: Checker,
  picture: unknown,
): TemplateResult {
  const text = checkText[workspace.language];
  const { task } = checker.findingsOn(deskOf(workspace));
  const { shown, isOld } = workspace.session;
  const isOther =
    !isOld && shown?.recording.own && deskOf(workspace).code.trim() && !codeOnShow(workspace);
  return html`<div class="bench">
    <div class="bench-column">
      ${statementView(workspace, true)}
      ${codeColumn(workspace, checker)}
      <div class="bench-input">
        <div class="bench-row"><b id="text-help">${text.input}</b>
          <button id="example" @click=${(): unknown => openExample(workspace)}>${text.example}</button></div>
        ${textBox(workspace)}
      </div>
    </div>
    <div class="bench-column">
      <div id="check-result" role="status" aria-busy=${task !== null}>${resultView(workspace, checker)}</div>
      ${isOther ? html`<p id="other-run" class="old-verdict">${text.otherRun}</p>` : nothing}
      <div class="bench-picture">${picture}</div>
    </div>
  </div>`;
}
