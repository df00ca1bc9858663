// The short help with the keys.

import { html, render } from 'lit';
import type { Language } from '../../../wasm/src/web.ts';
import { pageText } from '../../locales/page.ts';
import { dialogHead, openDialog } from '../parts/dialog.ts';

const KEYS = {
  play: ['Space'],
  step: ['←', '→'],
  round: ['Shift+←', 'Shift+→'],
  ends: ['Home', 'End'],
  undo: ['Ctrl+Z', 'Ctrl+Y'],
  select: ['←', '↑', '→', '↓'],
  edit: ['N', 'Enter', 'Delete'],
  help: ['?'],
};

export function openHelp(language: Language): void {
  const { title, about, keys } = pageText[language].help;
  const dialog = openDialog('help', () => {});
  const rows = (Object.keys(KEYS) as (keyof typeof KEYS)[]).map(
    (name) =>
      html`<dt>${KEYS[name].map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${keys[name]}</dd>`,
  );
  render(html`${dialogHead(dialog, title, language)}<p>${about}</p><dl>${rows}</dl>`, dialog);
  dialog.querySelector('button')?.focus();
}
