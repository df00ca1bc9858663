import type { en } from '../en/compare.ts';

export const ko: typeof en = {
  compare: '비교',
  rival: '비교 대상',
  close: '비교 끝내기',
  pops: '꺼내기',
  relaxations: '완화',
  finished: '끝남',
};
