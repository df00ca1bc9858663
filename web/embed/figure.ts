// figure.js: the element for a graph that is only watched. Each `import()` is a file beside it.

import { definePlayer } from '../element/player.ts';
import { needsSentences } from '../locales/figure.ts';
import { isTale, isUncommon, seemsPlain } from '../modes/documents.ts';
import { isFailure } from '../player/latest.ts';
import { Part } from '../player/part.ts';
import type { Runner } from '../player/session.ts';
import { fillPage } from './frame.ts';

const plain = new Part(() => import('../element/plain-engine.ts'));
const common = new Part(() => import('../element/common-engine.ts'));
const full = new Part(() => import('../element/full-engine.ts'));
const tale = new Part(() => import('../element/tale-engine.ts'));
const sentences = new Part(() => import('../locales/sentences.ts'));

const onSmallestEngine: Runner = async (doc, task) => {
  if (isTale(doc)) return (await tale.load()).runner(doc, task);
  if (full.value || isUncommon(doc)) return (await full.load()).runner(doc, task);
  if (!common.value && seemsPlain(doc)) {
    const answer = await (await plain.load()).runner(doc, task);
    if (!isFailure(answer) || answer.error.code !== 'not-plain') return answer;
  }
  return (await common.load()).runner(doc, task);
};

// The words come with the answer, so that no view has to wait for them.
definePlayer(async (doc, task) => {
  const answer = await onSmallestEngine(doc, task);
  if (isFailure(answer) ? needsSentences(answer.error) : answer.notices.length > 0)
    await sentences.load();
  return answer;
});

if (document.currentScript?.hasAttribute('data-fill-page')) fillPage();
