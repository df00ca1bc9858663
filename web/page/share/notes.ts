import { html, type TemplateResult } from 'lit';
import type { Language } from '../../../wasm/src/web.ts';
import { noteText } from '../../locales/notes.ts';
import { player } from '../parts/tabs.ts';

/** Notes are written on the picture itself, so the dialog makes way. */
export function notesButton(dialog: HTMLDialogElement, language: Language): TemplateResult {
  const open = (): void => {
    dialog.close();
    void player()?.screen?.writeNotes();
  };
  return html`<div class="share-row"><button id="share-notes" @click=${open}>${noteText[language].open}</button></div>`;
}
