export const en = {
  compare: 'Compare',
  rival: 'Compared with',
  close: 'Close',
  pops: 'Pops',
  relaxations: 'Relaxations',
  finished: 'Finished',
};
