// Someone else's document, shown without touching the visitor's own work.

import { html, nothing, type TemplateResult } from 'lit';
import { newDoc } from '../document/doc.ts';
import type { Stored } from '../document/link.ts';
import { workText } from '../i18n/work.ts';
import { failure, orThrow } from '../player/latest.ts';
import { engine } from './engine.ts';
import { showTab } from './tabs.ts';
import type { Workspace } from './workspace.ts';

/** What follows `#check=`: `NAME`, or `NAME&ko`. It opens a judge problem, ready for the visitor's code. */
export async function problemLink(workspace: Workspace, wanted: string): Promise<Stored> {
  const [key, spoken] = wanted.split('&');
  const problems = orThrow(await engine.ask('problems', null));
  const { name, example } = orThrow(
    problems.find(({ name, number }) => key !== '' && [name, number].includes(key)) ??
      failure('document-damaged'),
  );
  // On a first visit there is no player until the document is on show.
  const stop = workspace.listen(() => {
    if (!workspace.guest) return;
    stop();
    void showTab('check');
  });
  return {
    doc: newDoc({ mode: 'problem', format: name, input: example }),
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
