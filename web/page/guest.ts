// Someone else's document, shown without touching the visitor's own work.

import { html, nothing, type TemplateResult } from 'lit';
import { newDoc } from '../document/doc.ts';
import { fragmentFor, linkView } from '../document/link.ts';
import { readFragment } from '../document/stored.ts';
import { shareText } from '../i18n/share.ts';
import { engine } from './engine.ts';
import { showTab } from './tabs.ts';
import type { Workspace } from './workspace.ts';

const DELAY_MS = 400;

/** `#check=NAME`, or `#check=NAME&ko`: a judge problem, ready for the visitor's code. */
async function openProblem(workspace: Workspace, wanted: string): Promise<void> {
  const [key, spoken] = wanted.split('&');
  const problems = await engine.ask('problems', null);
  const problem =
    'error' in problems
      ? undefined
      : problems.find(({ name, number }) => key === name || key === number);
  if (!key || !problem) return workspace.warn({ code: 'document-damaged', line: 0, values: [] });
  const doc = newDoc({ mode: 'problem', format: problem.name, input: problem.example });
  workspace.host({
    doc,
    step: 0,
    language: spoken === 'ko' || spoken === 'en' ? spoken : workspace.language,
  });
  await workspace.session.settled();
  showTab('check');
}

/**
 * Opens the link in the address bar. A guest's edits are kept there rather than in the autosave, so
 * that they survive a reload and the address can be passed on.
 */
export function followLinks(workspace: Workspace): void {
  let hadGuest = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const open = async (): Promise<void> => {
    clearTimeout(timer);
    hadGuest = false;
    if (location.hash.startsWith('#d=')) {
      await workspace.attempt(async () => workspace.host(await readFragment(location.hash)));
    } else if (location.hash.startsWith('#check='))
      await openProblem(workspace, location.hash.slice(7));
    else if (workspace.guest) workspace.host(null);
  };

  const remember = async (): Promise<void> => {
    const { guest, language } = workspace;
    const hash = location.hash;
    const fragment =
      guest &&
      (await fragmentFor({
        doc: guest.doc,
        step: guest.step,
        language,
        rival: workspace.rival ?? undefined,
        view: linkView(workspace.predicting),
      }));
    if (!guest || guest !== workspace.guest || hash !== location.hash) return;
    history.replaceState(null, '', fragment ?? location.pathname + location.search);
  };

  workspace.listen(() => {
    clearTimeout(timer);
    // A damaged link stays in the address bar, where it can be looked at.
    if (workspace.guest && !workspace.warning) timer = setTimeout(remember, DELAY_MS);
    else if (hadGuest && !workspace.guest)
      history.pushState(null, '', location.pathname + location.search);
    hadGuest = workspace.guest !== null;
  });
  addEventListener('hashchange', open);
  void open();
}

export function guestBanner(workspace: Workspace): TemplateResult | typeof nothing {
  const { guest, language } = workspace;
  if (guest !== workspace.session) return nothing;
  const text = shareText[language];
  const keep = (): void => {
    workspace.host(null);
    void workspace.open(guest.doc, guest.step);
  };
  return html`<div class="banner guest"><p>${text.guest}</p>
    <button id="leave-guest" @click=${(): void => workspace.host(null)}>${text.back}</button>
    <button id="keep-guest" @click=${keep}>${text.keep}</button>
  </div>`;
}
