// The site's three parts, as the lessons' and the problems' pages list them too.

import { html, type TemplateResult } from 'lit';
import { MODE_NAMES, type ModeName } from '../../document/doc.ts';
import { pageText, teachText } from '../../locales/page.ts';
import { isForProblems } from '../../modes/documents.ts';
import { desks } from '../../modes/page.ts';
import { type MenuItem, menu } from '../../views/controls/menu.ts';
import { showTab } from '../parts/tabs.ts';
import type { Workspace } from '../work/workspace.ts';

export const narrow: MediaQueryList = matchMedia('(width < 642px)');

function enter(workspace: Workspace, mode: ModeName): void {
  if (mode === workspace.mode) return;
  workspace.set({ mode });
  if (desks[mode].opensOnText) showTab('text');
}

export const lessonsOf = ({ language }: Workspace): string => `lessons/${language}/index.html`;

/** A phone has room for the menu alone, which there holds the problems and the lessons too. */
export function navigation(workspace: Workspace): TemplateResult {
  const { language, mode } = workspace;
  const [text, { lessons }] = [pageText[language], teachText[language]];
  const nameOf = (name: ModeName): string => desks[name].words[language].name;
  const items = MODE_NAMES.map(
    (name): MenuItem => [name, nameOf(name), (): void => enter(workspace, name)],
  );
  const toLessons: MenuItem = [
    'lessons',
    lessons,
    (): void => location.assign(lessonsOf(workspace)),
  ];
  if (narrow.matches)
    return html`<nav aria-label=${text.modesLabel} class="in-menu">${menu('mode', nameOf(mode), [...items, toLessons], mode)}</nav>`;
  const playground = items.filter((_, at) => !isForProblems(MODE_NAMES[at]));
  const inProblems = isForProblems(mode);
  const place = inProblems ? text.playground : `${text.playground}: ${nameOf(mode)}`;
  return html`<nav aria-label=${text.modesLabel} class=${inProblems ? '' : 'in-menu'}>
    ${menu('mode', place, playground, mode)}
    <button data-mode="problem" aria-pressed=${inProblems} @click=${(): void => enter(workspace, 'problem')}>${nameOf('problem')}</button>
    <a id="lessons" href=${lessonsOf(workspace)}>${lessons}</a>
  </nav>`;
}
