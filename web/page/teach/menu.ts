import { html, type TemplateResult } from 'lit';
import { homeworkText } from '../../locales/homework.ts';
import { pageText, teachText } from '../../locales/page.ts';
import { menu } from '../../views/controls/menu.ts';
import { openHelp } from '../door/help.ts';
import { Marking } from '../homework/marking.ts';
import { Setting } from '../homework/setting.ts';
import { showTab } from '../parts/tabs.ts';
import type { Workspace } from '../work/workspace.ts';
import { present } from './present.ts';
import { openSlides } from './slides.ts';
import { Worksheets } from './worksheet.ts';

/** All that a teacher needs behind one button. */
export function teachActions(workspace: Workspace): TemplateResult {
  const { language } = workspace;
  const text = teachText[language];
  const predict = (): void => {
    // There is nothing to predict in a recording of someone's program.
    if (workspace.session.doc.run) void workspace.session.restart({ run: undefined });
    workspace.predicting = true;
    workspace.set({ rival: null });
    showTab('run');
  };
  const project = (): void => {
    workspace.endWelcome();
    present(true);
  };
  return html`${menu('teach', text.teach, [
    ['predict', text.predict, predict],
    ['present', text.present, project],
    ['slides', text.slides, (): unknown => openSlides(workspace)],
    ['worksheet', text.worksheet, (): unknown => new Worksheets(workspace)],
    ['homework', homeworkText[language].set, (): unknown => new Setting(workspace)],
    ['marking', homeworkText[language].mark, (): unknown => new Marking(workspace)],
    ['help', pageText[language].help.title, (): void => openHelp(language)],
  ])}
    <button id="end-presentation" @click=${(): void => present(false)}>${text.endPresentation}</button>`;
}
