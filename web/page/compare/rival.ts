// Comparing the algorithm on show with a second one: the ways in and out.

import { html, type TemplateResult } from 'lit';
import { type Algorithm, searchOf } from '../../../wasm/src/web.ts';
import { compareText } from '../../locales/page.ts';
import { chosenProblem } from '../../modes/documents.ts';
import { pageModeOf } from '../../modes/page.ts';
import type { Settings } from '../../modes/page-mode.ts';
import type { Session } from '../../player/session.ts';
import type { Task } from '../../player/task.ts';
import { engine } from '../engine/client.ts';
import { algorithmChoices, choiceField } from '../parts/fields.ts';
import type { Workspace } from '../work/workspace.ts';
import { type CompareSettings, compareView } from './compare.ts';

/** The cheapest other algorithm that fits, and if possible one whose work differs. */
async function likelyRival({ doc, shown }: Session, task: Task): Promise<Algorithm> {
  const running = shown && searchOf(shown.recording).name;
  const answer = await engine.ask('advise', doc, task);
  const all = 'error' in answer ? [] : answer;
  const own = all.find(({ algorithm }) => algorithm === running)?.counts;
  const others = all.filter(({ algorithm, fits }) => fits && algorithm !== running);
  const differing = others.find(({ counts }) => counts && counts.relaxations !== own?.relaxations);
  return (differing ?? others[0])?.algorithm ?? 'bellman-ford';
}

/** For a button that goes away with the player: the keyboard moves on to the comparison's own. */
export function compareWith(workspace: Workspace, rival: Algorithm | null): void {
  workspace.set({ rival });
  document.getElementById('compare')?.focus();
}

export function compareButton(workspace: Workspace, { rivals, ends }: Settings): TemplateResult {
  const { session } = workspace;
  const toggle = (): unknown =>
    workspace.rival
      ? workspace.set({ rival: null })
      : workspace.attempt(async (task) => {
          const chosen = rivals?.first ?? (await likelyRival(session, task));
          if (!task.signal.aborted && session === workspace.session)
            workspace.set({ rival: chosen });
        });
  return html`<button id="compare" aria-pressed=${workspace.rival !== null} ?disabled=${ends?.vertices?.length === 0} @click=${toggle}>
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M2.5 4h6v12h-6zM11.5 4h6v12h-6z" /></svg>
    <span>${compareText[workspace.language].compare}</span>
  </button>`;
}

/** The comparison that takes the player's place, if there is one. */
export function rivalView(workspace: Workspace): TemplateResult | null {
  const {
    rival,
    language,
    session: { shown, doc },
  } = workspace;
  const rivals = shown && pageModeOf(shown.recording).settings?.(shown.recording).rivals;
  if (!rival || !rivals || chosenProblem(doc)) return null;
  const choices = algorithmChoices(language, rivals.all);
  const text = compareText[language];

  const header = html`
    ${choiceField('rival', text.rival, choices, rival, (name) => workspace.set({ rival: name as Algorithm }))}
    <button id="end-comparison" @click=${(): void => compareWith(workspace, null)}>${text.close}</button>`;
  const moved = (step: number): void => {
    workspace.rivalStep = step;
    workspace.changed();
  };
  const sides: CompareSettings['sides'] = [{ variant: 'own' }, { variant: rival }];
  return compareView(
    { owner: workspace.session, sides, language, step: workspace.rivalStep, moved },
    header,
  );
}
