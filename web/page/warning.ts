import { html, nothing, type TemplateResult } from 'lit';
import { pageText } from '../i18n/page.ts';
import { explain } from '../i18n/player.ts';
import { teachText } from '../i18n/teach.ts';
import type { Updates } from '../offline/updates.ts';
import { LONGEST_SAVED } from './autosave.ts';
import type { Workspace } from './workspace.ts';

/** Held back while an input is open that a reload would lose. */
export function updateView(
  updates: Updates,
  { language, sessions, guest }: Workspace,
): TemplateResult | typeof nothing {
  const isUnsaved = [...sessions, guest].some(
    (session) => (session?.doc.input.length ?? 0) > LONGEST_SAVED,
  );
  if (updates.state === 'none' || isUnsaved) return nothing;
  const text = teachText[language];
  return html`<div class="banner guest" role="status"><p>${updates.state === 'ready' ? text.update : text.otherTabs}</p>
    <button id="update" @click=${(): void => updates.apply()}>${text.reload}</button>
  </div>`;
}

export function warningView(workspace: Workspace): TemplateResult | typeof nothing {
  const { warning, subject, language } = workspace;
  if (!warning) return nothing;
  return html`<div class="banner" role="alert">
    <p>${subject ? html`<b>${subject}</b> · ` : nothing}${explain(warning, language)}</p>
    <button @click=${(): void => workspace.warn(null)}>${pageText[language].close}</button>
  </div>`;
}
