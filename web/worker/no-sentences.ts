// Stands in for the English messages in a worker, whose errors reach the page as data.

import type { MessageTable } from '../../wasm/src/web.ts';

export const en: Omit<MessageTable, 'algorithms'> = {
  language: 'en',
  sentences: {},
  atLine: (_line, code) => code,
};
