// A student's first wrong step in one exercise, in words and on their own picture.

import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { homeworkText } from '../../locales/homework.ts';
import { vertexIn } from '../../marking/boxes.ts';
import type { Note } from '../../modes/page-mode.ts';
import { pictureOf, screenSize } from '../teach/picture.ts';
import type { Work } from './results.ts';
import { stepView, taskOf } from './steps.ts';

/** The student's own numbers, since after another tie the engine's run is not theirs. */
function notesOf({ paper, written, faults, firstWrong: at }: Work): Note[] {
  const { names } = paper.model;
  const own = paper.steps[at].labels.map((label, box) => ({
    vertex: names.indexOf(label),
    text: written[at][box].trim().slice(0, 8),
  }));
  const marks = faults[at].flatMap(({ kind, vertex, expected }): Note[] => [
    { vertex, text: '✗', look: 'refused' },
    { vertex: kind === 'order' ? vertexIn(expected, names) : -1, text: '✓', look: 'path' },
  ]);
  const estimates = paper.notes?.map((note) => ({ ...note, isTag: true })) ?? [];
  return [...own, ...estimates, ...marks].filter(({ vertex }) => vertex >= 0);
}

export function workView(work: Work, title: string): TemplateResult {
  const { paper, written, faults, firstWrong: at } = work;
  const text = homeworkText[paper.story.language];
  if (at < 0) return html`<h3>${title}</h3><p>${text.allRight}</p>`;
  const { labels, title: step } = paper.steps[at];
  const said = faults[at].map(({ kind, box, expected }) => {
    const detail = box < 0 ? '' : text.wrote(labels[box], written[at][box] || '–', expected);
    return html`<li>${text.faults[kind]}. ${detail}</li>`;
  });
  const steps = paper.steps.map((one, row) =>
    stepView(one, written[row], {
      wrong: faults[row].map(({ box }) => box),
      extra: faults[row].length > 0 ? '✗' : '✓',
    }),
  );
  return html`<h3>${title}</h3>
    <div class="beside"><img src=${guard([work], () => pictureOf(paper.story, screenSize(), notesOf(work)))} alt=${text.firstWrong} />
      <div><p><b>${text.firstWrong}: ${step}</b></p><ul class="faults">${said}</ul>
        <details><summary>${text.allSteps}</summary>${taskOf(paper)}${steps}</details></div></div>`;
}
