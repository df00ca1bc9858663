import { html, type TemplateResult } from 'lit';
import type { Language } from '../../../wasm/src/web.ts';
import { pageText } from '../../locales/page.ts';
import { pausePlayer } from './tabs.ts';

/** An empty modal dialog, `#NAME-dialog`, which is removed once it is closed. */
export function openDialog(name: string, closed: () => void): HTMLDialogElement {
  pausePlayer();
  const dialog = Object.assign(document.createElement('dialog'), { id: `${name}-dialog` });
  dialog.dataset.name = name;
  dialog.setAttribute('aria-labelledby', `${name}-title`);
  dialog.addEventListener('close', () => {
    closed();
    dialog.remove();
  });
  // The second click of a double click on the way in lands on whatever has appeared there.
  let isMet = false;
  const guard = (event: MouseEvent): void => {
    isMet ||= event.detail < 2;
    if (isMet) return;
    event.preventDefault();
    event.stopPropagation();
  };
  dialog.addEventListener('click', guard, true);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function dialogHead(
  dialog: HTMLDialogElement,
  title: string,
  language: Language,
): TemplateResult {
  const { name } = dialog.dataset;
  return html`<div class="dialog-head"><h2 id="${name}-title">${title}</h2>
    <button id="${name}-close" @click=${(): void => dialog.close()}>${pageText[language].close}</button></div>`;
}
