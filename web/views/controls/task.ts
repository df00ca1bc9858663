// How background work looks: its progress, its failure, and a result that it has left behind.

import { html, nothing, type TemplateResult } from 'lit';
import type { Language, Message } from '../../../wasm/src/web.ts';
import { playerText } from '../../locales/figure.ts';
import type { Task } from '../../player/task.ts';

export function taskView(task: Task | null, language: Language): TemplateResult | typeof nothing {
  if (!task?.slow) return nothing;
  const text = playerText[language];
  return html`<div class="task">
    <label>${text.working} <progress value=${task.share ?? nothing}></progress></label>
    <button data-act="cancel" @click=${(): void => task.cancel()}>${text.cancel}</button>
  </div>`;
}

/** Offered where the input was not at fault. */
export function againButton(
  work: { error: Message | null; again(): void },
  language: Language,
): TemplateResult | typeof nothing {
  if (!['cancelled', 'engine-crashed', 'part-missing'].includes(work.error?.code ?? ''))
    return nothing;
  return html`<button data-act="retry" @click=${(): void => work.again()}>${playerText[language].retry}</button>`;
}

/** Goes with the class `old` on the result itself. */
export function oldMark(isOld: boolean, language: Language): TemplateResult | typeof nothing {
  return isOld ? html`<span class="old-mark">${playerText[language].old}</span>` : nothing;
}
