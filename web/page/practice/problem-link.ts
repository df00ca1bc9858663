// Someone else's document, shown without touching the visitor's own work.

import { html, nothing, type TemplateResult } from 'lit';
import { listedProblems } from '../../../wasm/src/web.ts';
import type { Stored } from '../../document/link.ts';
import { workText } from '../../locales/page.ts';
import { problemDoc } from '../../modes/documents.ts';
import { failure, orThrow } from '../../player/latest.ts';
import { showTab } from '../parts/tabs.ts';
import type { Workspace } from '../work/workspace.ts';

/** What follows `#check=`: `NAME`, or `NAME&ko`. It opens a judge problem, ready for the visitor's code. */
export function problemLink(workspace: Workspace, wanted: string): Stored {
  const [key, spoken] = wanted.split('&');
  const { name, example } = orThrow(
    listedProblems().find(({ name, number }) => key !== '' && [name, number].includes(key)) ??
      failure('document-damaged'),
  );
  // On a first visit there is no player until the document is on show.
  const stop = workspace.listen(() => {
    if (!workspace.guest) return;
    stop();
    void showTab('check');
  });
  return {
    doc: problemDoc(name, example),
    step: 0,
    language: spoken === 'ko' || spoken === 'en' ? spoken : workspace.language,
  };
}

export function guestBanner(workspace: Workspace): TemplateResult | typeof nothing {
  if (!workspace.showsGuest) return nothing;
  const text = workText[workspace.language].guest;
  return html`<div class="banner guest">
    <p><b>${text.title}</b> <span>${workspace.session.work ? text.changed : text.untouched}</span></p>
    <button id="leave-guest" @click=${(): void => workspace.host(null)}>${text.back}</button>
    <button id="keep-guest" @click=${(): void => workspace.adoptGuest()}>${text.keep}</button>
  </div>`;
}
