// figure.js: the element for a graph that is only watched. Each `import()` is a file beside it.

import { definePlayer } from '../element/player.ts';
import { seemsPlain } from '../modes/documents.ts';
import { isFailure } from '../player/latest.ts';
import { Part } from '../player/part.ts';
import { fillPage } from './frame.ts';

const plain = new Part(() => import('../element/plain-engine.ts'));
const full = new Part(() => import('../element/full-engine.ts'));

definePlayer(async (doc, task) => {
  if (!full.value && seemsPlain(doc)) {
    const answer = await (await plain.load()).runner(doc, task);
    if (!isFailure(answer) || answer.error.code !== 'not-plain') return answer;
  }
  return (await full.load()).runner(doc, task);
});

if (document.currentScript?.hasAttribute('data-fill-page')) fillPage();
