import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Algorithm } from '../../../wasm/src/web.ts';
import { algorithmName, type Language } from '../../../wasm/src/web.ts';
import { following } from '../../views/controls/boxes.ts';

export type Choice = [value: string, text: string];

export function algorithmChoices(language: Language, names: readonly Algorithm[]): Choice[] {
  return names.map((name) => [name, algorithmName(name, language)]);
}

/** A labelled list. */
export function choiceField(
  id: string,
  label: string,
  choices: Choice[],
  chosen: string,
  choose: (value: string) => unknown,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <select id=${id} aria-label=${label || choices[0][1]} @change=${({ target }: Event): unknown => choose((target as HTMLSelectElement).value)}>
      ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Handles a box's `change`. What it holds then counts as sent, so undo is the document's again. */
export function sending(send: (box: HTMLInputElement) => unknown): (event: Event) => void {
  return ({ target }) => {
    const box = target as HTMLInputElement;
    box.defaultValue = box.value;
    send(box);
  };
}

/** A labelled box, which takes effect on Enter or when it is left. */
export function textField(
  id: string,
  label: string,
  value: string,
  change: (value: string) => unknown,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <input id=${id} autocapitalize="off" ${following(value)} @change=${sending((box) => change(box.value.trim()))} />
  </label>`;
}
