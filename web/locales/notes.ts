// Apart from the rest, so that only a figure with notes loads them.

import { en as notesEn } from './en/notes.ts';
import { ko as notesKo } from './ko/notes.ts';

export const noteText = { en: notesEn, ko: notesKo };
