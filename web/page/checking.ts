// Joins the checker to the page's worker and documents.

import { html, type TemplateResult } from 'lit';
import type { RemoteTester } from '../../wasm/src/check.ts';
import { PathlightError } from '../../wasm/src/error.ts';
import type { Checker } from '../check/checker.ts';
import { checkPanel } from '../check/panel.ts';
import { newDoc } from '../document/doc.ts';
import { engine } from './engine.ts';
import type { Workspace } from './workspace.ts';

export function testerFor(problem: string): RemoteTester {
  const call =
    (method: keyof RemoteTester) =>
    async (...values: unknown[]): Promise<never> => {
      const answer = await engine.ask('tester', { problem, method, values });
      if ('error' in answer) throw new PathlightError(answer.error);
      return answer.result as never;
    };
  return {
    test: call('test'),
    verdict: call('verdict'),
    cut: call('cut'),
    suspects: call('suspects'),
  };
}

export function checkTab(workspace: Workspace, checker: Checker): TemplateResult {
  const { language, mode, session } = workspace;
  const problemOf = (): string => (mode === 'problem' ? session.doc.format : mode);
  const problem = problemOf();
  // By the time that a check ends, the student may have turned to another problem.
  const open = (input: string, mistake = ''): unknown =>
    problemOf() === problem &&
    session.open(newDoc({ mode, format: session.doc.format, input, mistake }));
  return html`<div slot="check" class="check-panel">${checkPanel({ checker, language, problem, input: session.doc.input, open })}</div>`;
}
