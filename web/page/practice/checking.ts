// Joins the checker to the page's worker and documents.

import { html, type TemplateResult } from 'lit';
import type { RemoteTester } from '../../../wasm/src/web.ts';
import type { Checker } from '../../check/checker.ts';
import { type CheckHost, checkPanel } from '../../check/panel.ts';
import { docLike, problemOf } from '../../modes/documents.ts';
import { orThrow } from '../../player/latest.ts';
import { UNTOUCHED } from '../../player/session.ts';
import { engine } from '../engine/client.ts';
import type { Workspace } from '../work/workspace.ts';

export function testerFor(problem: string): RemoteTester {
  const call =
    (method: keyof RemoteTester) =>
    async (...values: unknown[]): Promise<never> =>
      orThrow(await engine.ask('tester', { problem, method, values })).result as never;
  return {
    test: call('test'),
    verdict: call('verdict'),
    cut: call('cut'),
    suspects: call('suspects'),
  };
}

export function checkTab(workspace: Workspace, checker: Checker): TemplateResult {
  const { language, session, checking } = workspace;
  const problem = problemOf(session.doc);
  const open = (input: string, mistake = ''): unknown =>
    session.open(
      { ...docLike(session.doc, input), mistake },
      {
        work: input === session.doc.input ? session.work : UNTOUCHED,
      },
    );
  const host: CheckHost = {
    checker,
    language,
    problem,
    input: session.doc.input,
    code: workspace.codes.of(problem),
    write: (code) => workspace.codes.write(problem, code),
    checking,
    open,
    // By the time that a check ends, the student may have turned to another problem.
    offer: (input) =>
      problemOf(session.doc) === problem && session.work === UNTOUCHED && open(input),
  };
  return html`<div slot="check" class="check-panel">${checkPanel(host)}</div>`;
}
