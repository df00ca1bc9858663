// A program's recorded run beside the right one.

import { html, nothing, type TemplateResult } from 'lit';
import { checkText, compareText } from '../../locales/page.ts';
import { type CompareSettings, compareView } from '../compare/compare.ts';
import type { Workspace } from '../work/workspace.ts';

function toggle(workspace: Workspace): void {
  workspace.isBeside = !workspace.isBeside;
  workspace.changed();
  document.querySelector('.bench-picture')?.scrollIntoView({ block: 'nearest' });
}

export function besideButton(workspace: Workspace): TemplateResult | typeof nothing {
  if (!workspace.session.shown?.recording.own) return nothing;
  return html`<button id="beside" aria-pressed=${workspace.isBeside} @click=${(): void => toggle(workspace)}>${checkText[workspace.language].beside}</button>`;
}

export function besideView(workspace: Workspace): TemplateResult | null {
  const { session, language, isBeside } = workspace;
  const { shown } = session;
  if (!isBeside || !shown?.recording.own || session.error) return null;
  const text = checkText[language];
  const sides: CompareSettings['sides'] = [
    { variant: 'right', title: text.right },
    { variant: 'own' },
  ];
  const moved = (step: number): void => {
    if (Math.min(step, shown.replay.stepCount - 1) !== session.step) session.seek(step);
  };
  return compareView(
    { owner: session, sides, language, step: session.step, moved },
    html`<button id="end-comparison" @click=${(): void => toggle(workspace)}>${compareText[language].close}</button>`,
  );
}
