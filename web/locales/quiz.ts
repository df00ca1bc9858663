// Apart from the rest, so that only a figure that asks questions loads them.

import { en as predictEn } from './en/predict.ts';
import { ko as predictKo } from './ko/predict.ts';

export const predictText = { en: predictEn, ko: predictKo };
