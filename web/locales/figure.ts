// The words that every figure has.

import type { Algorithm, algorithmName, describe, Language, Message } from '../../wasm/src/web.ts';
import { withIsolatedValues } from '../../wasm/src/web.ts';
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

let library: { algorithmName: typeof algorithmName; describe: typeof describe };

export function learnSentences(sentences: typeof library): void {
  library = sentences;
}

/** Whether the message is the engine's, which only sentences.ts can word. */
export function needsSentences({ code }: Message): boolean {
  return !Object.hasOwn(playerEn.messages, code);
}

/** Requires that sentences.ts has been loaded, if the message needs it. */
export function explain(message: Message, language: Language): string {
  const own: Record<string, (...values: string[]) => string> = playerText[language].messages;
  const isolated = withIsolatedValues(message);
  return own[message.code]?.(...isolated.values) ?? library.describe(isolated, language);
}

/** Requires that sentences.ts has been loaded. */
export function showingInstead(algorithm: Algorithm, language: Language): string {
  return playerText[language].insteadOf(library.algorithmName(algorithm, language));
}

/** The language that we have for a tag such as `ko-KR`. */
export function languageFor(tag: string): Language {
  return /^ko\b/i.test(tag) ? 'ko' : 'en';
}
