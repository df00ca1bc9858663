const en = {
  compare: 'Compare',
  rival: 'Compared with',
  close: 'Close',
  pops: 'Pops',
  relaxations: 'Relaxations',
  finished: 'Finished',
};

const ko: typeof en = {
  compare: '비교',
  rival: '비교 대상',
  close: '비교 끝내기',
  pops: '꺼내기',
  relaxations: '완화',
  finished: '끝남',
};

export const compareText = { en, ko };
