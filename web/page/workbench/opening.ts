// The ways into the workbench, and out of it.

import { html, nothing, type TemplateResult } from 'lit';
import { checkText } from '../../locales/page.ts';
import { chosenProblem, problemOf } from '../../modes/documents.ts';
import { chooseProblem } from '../practice/problems.ts';
import type { Workspace } from '../work/workspace.ts';

export const showsBench = ({ checking, session, predicting }: Workspace): boolean =>
  checking.isOpen && chosenProblem(session.doc) !== '' && !predicting;

export function openBench(workspace: Workspace, problem: string): void {
  workspace.checking.isOpen = true;
  workspace.predicting = false;
  if (chosenProblem(workspace.session.doc) !== problem) workspace.set({ mode: 'problem' });
  if (chosenProblem(workspace.session.doc) !== problem)
    void chooseProblem(workspace, problem, false);
  workspace.changed();
}

export function benchButton(workspace: Workspace): TemplateResult | typeof nothing {
  const [problem, isOpen] = [problemOf(workspace.session.doc), showsBench(workspace)];
  const toggle = (): void => {
    workspace.checking.isOpen = false;
    if (!isOpen) openBench(workspace, problem);
    workspace.changed();
  };
  if (!problem) return nothing;
  return html`<button id="workbench" aria-pressed=${isOpen} @click=${toggle}>${checkText[workspace.language].tab}</button>`;
}
