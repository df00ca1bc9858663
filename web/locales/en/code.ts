export const en = {
  title: 'Code',
  language: 'Programming language',
  pseudocode: 'Pseudocode',
  listing: (language: string): string => `${language} program`,
  inputs: {
    source: 'Input: n m source, then m lines u v w',
    target: 'Input: n m s t, then m lines u v w',
    estimates: 'Input: n m s t, estimates, lines u v w',
    pairs: 'Input: n m, then m lines u v w',
  },
  copy: 'Copy',
  copied: 'Copied',
  selected: 'Selected',
  copyByHand: 'This page may not use the clipboard. The code is selected for you to copy.',
};
