import { html, nothing, type TemplateResult } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { Checker } from '../check/checker.ts';
import { adviserText, checkText, pageText } from '../locales/page.ts';
import { pageModeOf } from '../modes/page.ts';
import type { Updates } from '../offline/updates.ts';
import { taskView } from '../views/controls/task.ts';
import { adviserPanel } from './compare/adviser.ts';
import { rivalView } from './compare/rival.ts';
import { navigation } from './door/navigation.ts';
import { welcomeView } from './door/welcome.ts';
import { optionsBar } from './input/options.ts';
import { textPanel } from './input/text-panel.ts';
import { workButton } from './my-work/dialog.ts';
import { guestBanner } from './practice/guest.ts';
import { cataloguePanel, mistakeView } from './practice/mistakes.ts';
import { shareButton } from './share/dialog.ts';
import { teachActions } from './teach/menu.ts';
import { warningsView } from './warning.ts';
import type { Workspace } from './work/workspace.ts';
import { benchView } from './workbench/bench.ts';
import { besideView } from './workbench/beside.ts';
import { showsBench } from './workbench/opening.ts';

function header(workspace: Workspace): TemplateResult {
  const other = workspace.language === 'en' ? 'ko' : 'en';
  return html`<header>
    <h1><img src="icon.svg" alt="" width="26" height="26" />Pathlight</h1>
    ${navigation(workspace)}
    <div class="actions">
      ${teachActions(workspace)}
      ${workspace.isWelcoming ? nothing : workButton(workspace)}
      ${shareButton(workspace)}
      <button id="language" lang=${other} @click=${(): void => workspace.set({ language: other })}>${pageText[other].languageName}</button>
    </div>
  </header>`;
}

function playerView(workspace: Workspace): TemplateResult {
  const { language, session } = workspace;
  const text = pageText[language];
  const recording = session.shown?.recording;
  const isAdvised = !recording || pageModeOf(recording).drawnSize;
  const offered = workspace.desk.tabs.filter((name) => name !== 'adviser' || isAdvised);
  const titles = {
    text: text.text,
    adviser: adviserText[language].tab,
    mistakes: checkText[language].mistakes,
  };
  const tabs = (['text', ...offered] as const).map((name) => ({ name, title: titles[name] }));
  const watch = (): void => {
    workspace.predicting = false;
    workspace.changed();
  };
  if (showsBench(workspace))
    return html`<pathlight-player editable lang=${language} panels="queue distances ${session.doc.program ? 'code' : ''}" .session=${session}></pathlight-player>`;
  return html`<pathlight-player editable .predict=${workspace.predicting} @pathlight-watch=${watch} lang=${language} .session=${session} .tabs=${tabs}>
    <div slot="text" class="text-panel">${textPanel(workspace)}</div>
    ${adviserPanel(workspace)}
    ${offered.includes('mistakes') ? cataloguePanel(workspace) : nothing}
  </pathlight-player>`;
}

export function appView(workspace: Workspace, checker: Checker, updates: Updates): TemplateResult {
  const picture = cache(
    mistakeView(workspace) ??
      besideView(workspace) ??
      rivalView(workspace) ??
      playerView(workspace),
  );
  return html`${header(workspace)}
    <main>
      ${taskView(workspace.errand.task, workspace.language)}
      ${welcomeView(workspace)}
      ${guestBanner(workspace)}
      ${optionsBar(workspace)}
      ${showsBench(workspace) ? benchView(workspace, checker, picture) : picture}
      ${warningsView(workspace, updates)}
    </main>`;
}
