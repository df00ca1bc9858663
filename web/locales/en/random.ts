export const en = {
  seed: 'Seed',
  again: 'Roll again',
};
