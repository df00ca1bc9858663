// What a wrong run says for itself. The explanations are in wasm/src/messages/mistakes.ts.

import type { MistakeName } from '../../../wasm/src/web.ts';

export const en = {
  slips: {
    'bfs-on-weights': 'BFS goes by the order of arrival, and never looks at a found vertex again.',
    'zero-one-first-sight':
      'This edge is a shorter way, but its end was already seen, so it is ignored.',
    'dijkstra-first-sight':
      'This edge is a shorter way, but its end was already seen, so it is ignored.',
    'settle-once':
      'A settled vertex is never worked on again, even if a negative edge improves it.',
    'relax-from-infinity': 'This edge is tried although its start is still at INF.',
    overflow: 'This sum does not fit 32 bits, and wraps round.',
    'k-innermost': 'One pair tries every vertex in between, before the other pairs are ready.',
    'last-parallel-edge': 'The weight of an edge has been overwritten by a later, parallel one.',
    'small-infinity': 'This way is real, but no shorter than INF, so it is dropped.',
  } satisfies Record<MistakeName, string>,
  label: 'This run makes a mistake on purpose.',
  parts: 'Here the runs part.',
  wrongKey: 'wrong',
  wrongAnswer: (actual: string, expected: string): string =>
    `It gives ${actual}, and the right answer is ${expected}.`,
  wrongAt: (place: string, actual: string, expected: string, all: number): string =>
    `Wrong distance for ${place}: ${actual} instead of ${expected}.${all > 1 ? ` In all, ${all} are wrong.` : ''}`,
  lucky: 'On this input the mistake happens to do no harm.',
};
