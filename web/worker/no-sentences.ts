// Stands in for PathlightError's English table in a worker and in figure.js. Both pass an error on
// as data, and whoever shows it words it.

import type { MessageTable } from '../../wasm/src/web.ts';

export const en: Omit<MessageTable, 'algorithms'> = {
  language: 'en',
  sentences: {},
  atLine: (_line, code) => code,
};
