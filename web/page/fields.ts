import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { algorithmName, type Language } from '../../wasm/src/messages/index.ts';
import type { Algorithm } from '../../wasm/src/recording.ts';
import { ALGORITHMS } from '../document/doc.ts';

export type Choice = [value: string, text: string];

export type MenuItem = [...Choice, act: () => unknown];

export const GRID_ALGORITHMS: Algorithm[] = ['bfs', 'zero-one-bfs', 'dijkstra', 'a-star'];

export function algorithmChoices(
  language: Language,
  names: readonly Algorithm[] = ALGORITHMS,
): Choice[] {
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

/** A labelled box, which takes effect on Enter or when it is left. */
export function textField(
  id: string,
  label: string,
  value: string,
  change: (value: string) => unknown,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>
    <input id=${id} autocapitalize="off" .value=${value} @change=${({ target }: Event): unknown => change((target as HTMLInputElement).value.trim())} />
  </label>`;
}

/** A list of things to do, which shows its own title again after each. */
export function menu(id: string, title: string, items: MenuItem[]): TemplateResult {
  const choose = ({ target }: Event): void => {
    const list = target as HTMLSelectElement;
    const [, , act] = items[list.selectedIndex - 1];
    list.selectedIndex = 0;
    act();
  };
  return html`<select id=${id} class="menu" aria-label=${title} @change=${choose}>
    <option value="" hidden>${title}</option>
    ${items.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
  </select>`;
}
