// Comparing the algorithm on show with a second one: the ways in and out.

import { html, type TemplateResult } from 'lit';
import type {
  Algorithm,
  FloodRecording,
  GraphRecording,
  GridRecording,
} from '../../wasm/src/recording.ts';
import type { Doc } from '../document/doc.ts';
import { compareText } from '../i18n/compare.ts';
import type { Task } from '../player/task.ts';
import { type CompareSettings, compareView } from './compare.ts';
import { engine } from './engine.ts';
import { algorithmChoices, choiceField, GRID_ALGORITHMS } from './fields.ts';
import type { Workspace } from './workspace.ts';

/** The cheapest other algorithm that fits, and if possible one whose work differs. */
async function likelyRival(doc: Doc, running: Algorithm, task: Task): Promise<Algorithm> {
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

export function compareButton(
  workspace: Workspace,
  recording: GraphRecording | GridRecording | FloodRecording,
): TemplateResult {
  const { kind, algorithm } = recording;
  const rival = async (task: Task): Promise<Algorithm> => {
    if (algorithm === 'a-star') return 'dijkstra';
    return kind === 'graph' ? likelyRival(session.doc, algorithm, task) : 'a-star';
  };
  const { session } = workspace;
  const toggle = (): unknown =>
    workspace.rival
      ? workspace.set({ rival: null })
      : workspace.attempt(async (task) => {
          const chosen = await rival(task);
          if (!task.signal.aborted && session === workspace.session)
            workspace.set({ rival: chosen });
        });
  return html`<button id="compare" aria-pressed=${workspace.rival !== null} ?disabled=${kind === 'graph' && recording.shape.labels.length === 0} @click=${toggle}>
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M2.5 4h6v12h-6zM11.5 4h6v12h-6z" /></svg>
    <span>${compareText[workspace.language].compare}</span>
  </button>`;
}

/** The comparison that takes the player's place, if there is one. */
export function rivalView(workspace: Workspace): TemplateResult | null {
  const { rival, language, mode } = workspace;
  const { doc, recording } = workspace.session.shown ?? {};
  if (!rival || !doc || (mode !== 'graph' && mode !== 'grid')) return null;
  const choices = algorithmChoices(
    language,
    recording?.kind === 'graph' ? undefined : GRID_ALGORITHMS,
  );
  const text = compareText[language];

  const header = html`
    ${choiceField('rival', text.rival, choices, rival, (name) => workspace.set({ rival: name as Algorithm }))}
    <button id="end-comparison" @click=${(): void => compareWith(workspace, null)}>${text.close}</button>`;
  const moved = (step: number): void => {
    workspace.rivalStep = step;
    workspace.changed();
  };
  const sides: CompareSettings['sides'] = [{ variant: {} }, { variant: { algorithm: rival } }];
  return compareView(
    { owner: workspace.session, sides, language, step: workspace.rivalStep, moved },
    header,
  );
}
