// Stands in for the English messages in a worker, whose errors reach the page as data.

import type { MessageTable } from '../../wasm/src/messages/table.ts';

export const en: Omit<MessageTable, 'algorithms'> = {
  sentences: {},
  atLine: (_line, code) => code,
};
