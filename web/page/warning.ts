// What the page has to say outside any run. It floats, so that nothing moves when it comes or goes.

import { html, nothing, type TemplateResult } from 'lit';
import { explainOnPage, pageText, readingText, teachText } from '../locales/page.ts';
import type { Updates } from '../offline/updates.ts';
import { againButton } from '../views/controls/task.ts';
import { encodingMenu } from './input/files.ts';
import { LONGEST_KEPT } from './work/library.ts';
import type { Workspace } from './work/workspace.ts';

function banner(workspace: Workspace, content: unknown, dismiss: () => void): TemplateResult {
  const close = (): void => {
    dismiss();
    workspace.changed();
  };
  return html`<div class="banner" role="alert">${content}
    <button data-act="dismiss" @click=${close}>${pageText[workspace.language].close}</button></div>`;
}

/** Held back while something is open that a reload would lose. */
function updateView(updates: Updates, workspace: Workspace): TemplateResult | typeof nothing {
  const { language, sessions, session, library } = workspace;
  const isTooLarge = [...sessions, session].some(({ doc }) => doc.input.length > LONGEST_KEPT);
  if (updates.state === 'none' || isTooLarge || library.isRefusing) return nothing;
  const text = teachText[language];
  const content = html`<p>${updates.state === 'ready' ? text.update : text.otherTabs}</p>
    <button id="update" @click=${(): void => updates.apply()}>${text.reload}</button>`;
  return banner(workspace, content, () => (updates.state = 'none'));
}

function errandView(workspace: Workspace): TemplateResult | typeof nothing {
  const { errand, language } = workspace;
  if (!errand.error) return nothing;
  const subject = errand.wanted?.[1];
  const { code } = errand.error;
  const said =
    code === 'not-utf8' ? readingText[language].notUtf8 : explainOnPage(errand.error, language);
  const content = html`<p>${subject ? html`<b>${subject}</b> · ` : nothing}${said}</p>
    ${code === 'not-utf8' || code === 'wrong-encoding' ? encodingMenu(workspace) : againButton(errand, language)}`;
  return banner(workspace, content, () => errand.drop());
}

export function warningsView(workspace: Workspace, updates: Updates): TemplateResult {
  const { warnings, language } = workspace;
  return html`<div class="warnings">
    ${errandView(workspace)}
    ${Array.from(warnings, ([code, warning]) => banner(workspace, html`<p>${explainOnPage(warning, language)}</p>`, () => warnings.delete(code)))}
    ${updateView(updates, workspace)}
  </div>`;
}
