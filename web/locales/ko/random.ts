import type { en } from '../en/random.ts';

export const ko: typeof en = {
  seed: '시드',
  again: '다시 뽑기',
};
