// The words that every figure has.

import type { Language, Message } from '../../wasm/src/web.ts';
import { describe, withIsolatedValues } from '../../wasm/src/web.ts';
import { en as codeEn } from './en/code.ts';
import { en as graphStepsEn } from './en/graph-steps.ts';
import { en as panelsEn } from './en/panels.ts';
import { en as playerEn } from './en/player.ts';
import { en as slipsEn } from './en/slips.ts';
import { ko as codeKo } from './ko/code.ts';
import { ko as graphStepsKo } from './ko/graph-steps.ts';
import { ko as panelsKo } from './ko/panels.ts';
import { ko as playerKo } from './ko/player.ts';
import { ko as slipsKo } from './ko/slips.ts';

export const playerText = { en: playerEn, ko: playerKo };
export const panelText = { en: panelsEn, ko: panelsKo };
export const stepText = { en: graphStepsEn, ko: graphStepsKo };
export const codeText = { en: codeEn, ko: codeKo };
export const slipText = { en: slipsEn, ko: slipsKo };

/** The sentence for a message from the engine or from the page. */
export function explain(message: Message, language: Language): string {
  const own: Record<string, (...values: string[]) => string> = playerText[language].messages;
  const isolated = withIsolatedValues(message);
  return own[message.code]?.(...isolated.values) ?? describe(isolated, language);
}

/** The language that we have for a tag such as `ko-KR`. */
export function languageFor(tag: string): Language {
  return /^ko\b/i.test(tag) ? 'ko' : 'en';
}
