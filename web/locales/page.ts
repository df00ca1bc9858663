// The words that only the playground has.

import type { Language, Message } from '../../wasm/src/web.ts';
import { en as adviserEn } from './en/adviser.ts';
import { en as checkEn } from './en/check.ts';
import { en as compareEn } from './en/compare.ts';
import { en as examplesEn } from './en/examples.ts';
import { en as pageEn } from './en/page.ts';
import { en as randomEn } from './en/random.ts';
import { en as readingEn } from './en/reading.ts';
import { en as shareEn } from './en/share.ts';
import { en as teachEn } from './en/teach.ts';
import { en as workEn } from './en/work.ts';
import { explain } from './figure.ts';
import { ko as adviserKo } from './ko/adviser.ts';
import { ko as checkKo } from './ko/check.ts';
import { ko as compareKo } from './ko/compare.ts';
import { ko as examplesKo } from './ko/examples.ts';
import { ko as pageKo } from './ko/page.ts';
import { ko as randomKo } from './ko/random.ts';
import { ko as readingKo } from './ko/reading.ts';
import { ko as shareKo } from './ko/share.ts';
import { ko as teachKo } from './ko/teach.ts';
import { ko as workKo } from './ko/work.ts';

export const adviserText = { en: adviserEn, ko: adviserKo };
export const checkText = { en: checkEn, ko: checkKo };
export const compareText = { en: compareEn, ko: compareKo };
export const examplesText = { en: examplesEn, ko: examplesKo };
export const pageText = { en: pageEn, ko: pageKo };
export const randomText = { en: randomEn, ko: randomKo };
export const readingText = { en: readingEn, ko: readingKo };
export const shareText = { en: shareEn, ko: shareKo };
export const teachText = { en: teachEn, ko: teachKo };
export const workText = { en: workEn, ko: workKo };

export function explainOnPage(message: Message, language: Language): string {
  const own: Record<string, string> = workText[language].messages;
  return own[message.code] ?? explain(message, language);
}
