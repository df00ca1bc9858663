import { html, nothing, type TemplateResult } from 'lit';
import type { Panel } from '../../views/panels/panel.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import type { Actions } from '../../views/picture/scene.ts';
import { choiceAt, gridOf, type SharkScene, sharkNow } from './sea.ts';
import { sharkText } from './words.ts';

/** Of a long hunt the table lists the first meal, the last, and this many around the present. */
const NEARBY = 7;
const MOST_PIPS = 10;

export function panels(scene: SharkScene, actions: Actions): Panel[] {
  const grid = gridOf(scene);
  const text = sharkText[scene.language];
  return [
    queuePanel(scene, { label: (cell) => grid.label(cell), number: String }),
    {
      name: 'distances',
      title: text.meals,
      aside: text.seconds(sharkNow(scene.replay).seconds),
      body: html`${growth(scene)}${mealTable(scene, actions)}`,
    },
  ];
}

function growth({ replay, language }: SharkScene): TemplateResult {
  const text = sharkText[language];
  const { size, eaten } = sharkNow(replay);
  const pips = Array.from(
    { length: size > MOST_PIPS ? 0 : size },
    (_, i) => html`<i class="shark-pip ${i < eaten ? 'full' : ''}"></i>`,
  );
  return html`<p class="shark-growth">
    <b>${text.size(size)}</b> <span>${pips}</span> <span class="quiet">${text.toGrow(size - eaten)}</span>
  </p>`;
}

function listed(count: number, present: number): number[] {
  const first = Math.max(Math.min(present - (NEARBY >> 1), count - NEARBY), 0);
  const nearby = Array.from({ length: Math.min(NEARBY, count) }, (_, i) => first + i);
  return [...new Set([0, ...nearby, count - 1])];
}

function mealTable(scene: SharkScene, actions: Actions): TemplateResult {
  const { recording, replay, language } = scene;
  const text = sharkText[language];
  if (recording.meals.length === 0) return html`<p class="quiet">${text.noMeals}</p>`;
  const grid = gridOf(scene);
  const latest = replay.rounds.filter((step) => step <= replay.index).length - 1;
  const rows = listed(recording.meals.length, latest).map((meal, i, all) => {
    const { cell, fish, distance, seconds, size } = recording.meals[meal];
    // A trace that was cut has no step for the last meals.
    const step: number | undefined = replay.rounds[meal];
    const choice = step === undefined ? null : choiceAt(scene, step);
    const gap = i > 0 && all[i - 1] < meal - 1;
    return html`<tr class="${meal > latest ? 'quiet' : ''} ${gap ? 'shark-gap' : ''}"
      aria-current=${meal === latest ? 'step' : nothing}
      @click=${() => step !== undefined && actions.seek(step)}>
      <td><button type="button" aria-label=${text.goToMeal(meal + 1)}
        ?disabled=${step === undefined}>${meal + 1}</button></td>
      <td class="shark-prey"><span>${grid.label(cell)}</span> <small>${choice ? text.reasons[choice.line] : ''}</small></td>
      ${[fish, distance, seconds, size].map((value) => html`<td>${value}</td>`)}
    </tr>`;
  });
  return html`<table class="shark-meals">
    <thead><tr>${text.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
