import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../wasm/src/messages/index.ts';
import { playerText } from '../i18n/player.ts';
import type { Task } from '../player/task.ts';

export function taskView(task: Task | null, language: Language): TemplateResult | typeof nothing {
  if (!task?.slow) return nothing;
  const text = playerText[language];
  return html`<div class="task">
    <label>${text.working} <progress value=${task.share ?? nothing}></progress></label>
    <button data-act="cancel" @click=${(): void => task.cancel()}>${text.cancel}</button>
  </div>`;
}
