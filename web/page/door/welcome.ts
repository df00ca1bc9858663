// What a first visit adds above the playground: one line on what this is, and three ways in.

import { html, nothing, type TemplateResult } from 'lit';
import { pageText } from '../../locales/page.ts';
import { chosenProblem } from '../../modes/documents.ts';
import { desks } from '../../modes/page.ts';
import { icon } from '../../views/controls/icons.ts';
import { player } from '../parts/tabs.ts';
import { share } from '../share/dialog.ts';
import type { Workspace } from '../work/workspace.ts';
import { openBench } from '../workbench/opening.ts';
import { lessonsOf } from './navigation.ts';

/** Notes the visit too. Where nothing can be noted, every visit would be the first, so none is. */
export function isFirstVisit(): boolean {
  try {
    const isKnown = Object.keys(localStorage).some((key) => key.startsWith('pathlight.'));
    localStorage.setItem('pathlight.visited', 'yes');
    const isLinked =
      location.hash !== '' || document.referrer.startsWith(new URL('.', location.href).href);
    return !isKnown && !isLinked;
  } catch {
    return false;
  }
}

/** The playground's own example is the run in motion, so the welcome has nothing to load. */
export function playWelcome({ isWelcoming }: Workspace): void {
  if (isWelcoming && !matchMedia('(prefers-reduced-motion: reduce)').matches) player()?.play();
}

export function welcomeView(workspace: Workspace): TemplateResult | typeof nothing {
  if (!workspace.isWelcoming) return nothing;
  const { welcome, close } = pageText[workspace.language];
  const leave = (): void => {
    workspace.endWelcome();
    document.getElementById('mode')?.focus();
  };
  const debug = (): void => {
    openBench(workspace, chosenProblem(desks.problem.first));
    leave();
    // Code is kept by its problem, so that is asked for first.
    document.getElementById('problem')?.click();
  };
  const figure = (): void => {
    leave();
    void share(workspace, 'image');
  };
  const words = ([title, detail]: string[]): TemplateResult =>
    html`<b>${title}</b> <span>${detail}</span>`;
  return html`<section class="welcome" aria-labelledby="welcome-line">
    <h2 id="welcome-line">${welcome.line}</h2>
    <div class="ways">
      <a id="way-learn" href=${lessonsOf(workspace)}>${words(welcome.learn)}</a>
      <button id="way-debug" @click=${debug}>${words(welcome.debug)}</button>
      <button id="way-figure" @click=${figure}>${words(welcome.figure)}</button>
    </div>
    <button id="welcome-close" class="square" aria-label=${close} @click=${leave}>${icon('close')}</button>
  </section>`;
}
