import { html, nothing, type TemplateResult } from 'lit';
import { pageText } from '../i18n/page.ts';
import { explain } from '../i18n/player.ts';
import type { Workspace } from './workspace.ts';

export function warningView(workspace: Workspace): TemplateResult | typeof nothing {
  const { warning, subject, language } = workspace;
  if (!warning) return nothing;
  return html`<div class="banner" role="alert">
    <p>${subject ? html`<b>${subject}</b> · ` : nothing}${explain(warning, language)}</p>
    <button @click=${(): void => workspace.warn(null)}>${pageText[language].close}</button>
  </div>`;
}
