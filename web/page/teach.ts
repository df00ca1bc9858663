import { html, type TemplateResult } from 'lit';
import { teachText } from '../i18n/teach.ts';
import { menu } from '../views/menu.ts';
import { present } from './present.ts';
import { pausePlayer, showTab } from './tabs.ts';
import { openWorksheet } from './worksheet.ts';
import type { Workspace } from './workspace.ts';

/** The lessons, and all that a teacher needs behind one button. */
export function teachActions(workspace: Workspace): TemplateResult {
  const { language } = workspace;
  const text = teachText[language];
  const predict = (): void => {
    workspace.predicting = true;
    workspace.set({ rival: null });
    showTab('run');
  };
  const print = (): void => {
    pausePlayer();
    openWorksheet(workspace);
  };
  return html`<a id="lessons" href="lessons/${language}/index.html">${text.lessons}</a>
    ${menu('teach', text.teach, [
      ['predict', text.predict, predict],
      ['present', text.present, (): void => present(true)],
      ['worksheet', text.worksheet, print],
    ])}
    <button id="end-presentation" @click=${(): void => present(false)}>${text.endPresentation}</button>`;
}
