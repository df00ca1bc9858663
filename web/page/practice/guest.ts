// Someone else's document, shown without touching the visitor's own work.

import { html, nothing, type TemplateResult } from 'lit';
import { workText } from '../../locales/page.ts';
import type { Workspace } from '../work/workspace.ts';

export function guestBanner(workspace: Workspace): TemplateResult | typeof nothing {
  if (!workspace.showsGuest) return nothing;
  const text = workText[workspace.language].guest;
  return html`<div class="banner guest">
    <p><b>${text.title}</b> <span>${workspace.session.work ? text.changed : text.untouched}</span></p>
    <button id="leave-guest" @click=${(): void => workspace.host(null)}>${text.back}</button>
    <button id="keep-guest" @click=${(): void => workspace.adoptGuest()}>${text.keep}</button>
  </div>`;
}
