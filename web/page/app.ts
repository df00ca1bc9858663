import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { Checker } from '../check/checker.ts';
import { MODE_NAMES, type ModeName } from '../document/doc.ts';
import { adviserText } from '../i18n/adviser.ts';
import { checkText } from '../i18n/check.ts';
import { pageText } from '../i18n/page.ts';
import type { Updates } from '../offline/updates.ts';
import { taskView } from '../views/task.ts';
import { adviserPanel } from './adviser.ts';
import { checkTab } from './checking.ts';
import { guestBanner } from './guest.ts';
import { cataloguePanel, mistakeView } from './mistakes.ts';
import { optionsBar } from './options.ts';
import { rivalView } from './rival.ts';
import { shareButton } from './share/dialog.ts';
import { showTab } from './tabs.ts';
import { teachActions } from './teach.ts';
import { textPanel } from './text-panel.ts';
import { warningsView } from './warning.ts';
import { workButton } from './work/dialog.ts';
import type { Workspace } from './workspace.ts';

function enter(workspace: Workspace, mode: ModeName): void {
  if (mode === workspace.mode) return;
  workspace.set({ mode });
  // A problem starts with pasting its input.
  if (mode === 'problem') showTab('text');
}

function header(workspace: Workspace): TemplateResult {
  const text = pageText[workspace.language];
  const other = workspace.language === 'en' ? 'ko' : 'en';
  return html`<header>
    <h1><img src="icon.svg" alt="" width="26" height="26" />Pathlight</h1>
    <nav aria-label=${text.modesLabel}>
      ${MODE_NAMES.map(
        (mode) => html`<button data-mode=${mode} aria-pressed=${mode === workspace.mode}
        @click=${(): void => enter(workspace, mode)}>${text.modes[mode]}</button>`,
      )}
    </nav>
    <div class="actions">
      ${teachActions(workspace)}
      ${workButton(workspace)}
      ${shareButton(workspace)}
      <button id="language" lang=${other} @click=${(): void => workspace.set({ language: other })}>${pageText[other].languageName}</button>
    </div>
  </header>`;
}

function playerView(workspace: Workspace, checker: Checker): TemplateResult {
  const { language, session } = workspace;
  const text = pageText[language];
  const tabs = [{ name: 'text', title: text.text }];
  if (workspace.mode === 'graph' && (session.shown?.recording.kind ?? 'graph') === 'graph')
    tabs.push({ name: 'adviser', title: adviserText[language].tab });
  const isJudged = workspace.mode !== 'graph' && workspace.mode !== 'grid';
  if (isJudged) tabs.push({ name: 'check', title: checkText[language].tab });
  if (workspace.mode === 'problem')
    tabs.push({ name: 'mistakes', title: checkText[language].mistakes });
  const watch = (): void => {
    workspace.predicting = false;
    workspace.changed();
  };
  return html`<pathlight-player editable .predict=${workspace.predicting} @pathlight-watch=${watch} lang=${language} .session=${session} .tabs=${tabs}>
    <div slot="text" class="text-panel">${textPanel(workspace)}</div>
    ${adviserPanel(workspace)}
    ${isJudged ? checkTab(workspace, checker) : nothing}
    ${workspace.mode === 'problem' ? cataloguePanel(workspace) : nothing}
  </pathlight-player>`;
}

export function appView(workspace: Workspace, checker: Checker, updates: Updates): TemplateResult {
  return html`${header(workspace)}
    <main>
      ${taskView(workspace.errand.task, workspace.language)}
      ${guestBanner(workspace)}
      ${optionsBar(workspace)}
      ${cache(mistakeView(workspace) ?? rivalView(workspace) ?? playerView(workspace, checker))}
      ${warningsView(workspace, updates)}
    </main>`;
}
