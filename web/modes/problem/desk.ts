// A judge's problem has no picture of its own: it is shown in the mode that its run belongs to.

import { problemDoc } from '../documents.ts';
import type { Desk } from '../page-mode.ts';

export const problemDesk: Desk = {
  words: {
    en: { name: 'Problems', help: 'Paste the input just as the judge gives it.', examples: {} },
    ko: { name: '문제', help: '문제의 입력을 그대로 붙여 넣으세요.', examples: {} },
  },
  first: problemDoc('single-source', '5 6\n1\n1 2 6\n1 3 2\n3 2 3\n2 4 1\n3 4 7\n5 4 2\n'),
  examples: {},
  tabs: ['mistakes'],
  opensOnText: true,
};
