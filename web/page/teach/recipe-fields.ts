// The choices that a worksheet and a homework's exercise have in common.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../wasm/src/web.ts';
import { type Asks, KINDS, LEVELS } from '../../document/recipe.ts';
import { teachText } from '../../locales/page.ts';
import { type Choice, choiceField } from '../parts/fields.ts';

export const levelChoices = (language: Language): Choice[] =>
  LEVELS.map((level) => [level, teachText[language].sheet.levels[level]]);

export function sizeField(
  id: string,
  { kind, size }: { kind: string; size: number },
  language: Language,
  choose: (fields: { size: number }) => unknown,
): TemplateResult {
  const sizes = KINDS[kind].sizes.map((one): Choice => [String(one), String(one)]);
  return choiceField(`${id}-size`, teachText[language].sheet.size, sizes, String(size), (one) =>
    choose({ size: Number(one) }),
  );
}

export function askFields(
  id: string,
  chosen: Asks & { kind: string },
  language: Language,
  choose: (fields: Partial<Asks>) => unknown,
): TemplateResult[] {
  return KINDS[chosen.kind].asks.map(
    (name) => html`<label><input id="${id}-${name}" type="checkbox" .checked=${live(chosen[name])}
      @change=${(): unknown => choose({ [name]: !chosen[name] })} />${teachText[language].sheet.asks[name]}</label>`,
  );
}
