// One sheet of paper: a student's, or its key.

import { html, nothing, type TemplateResult } from 'lit';
import type { Asks } from '../../document/recipe.ts';
import { teachText } from '../../locales/page.ts';
import type { Exercise, Table } from '../../modes/page-mode.ts';
import type { Story } from '../../modes/story.ts';
import { pictureOf } from './picture.ts';

export interface Sheet extends Exercise {
  story: Story;
  picture: string;
  /** What makes it again, and pairs it with its key. */
  number: string;
}

/** None where the run does not fit. */
export function sheetOf(story: Story, asks: Asks, number = ''): Sheet[] {
  const exercise = story.mode.exercise(story.at(0), asks);
  if (!exercise) return [];
  const size = { width: 680, height: story.mode.isFlat ? 300 : 380 };
  return [{ ...exercise, story, number, picture: pictureOf(story, size, exercise.notes) }];
}

function tableView(
  { caption, head, rows, isNarrow, endsWide }: Table,
  filled: boolean,
): TemplateResult {
  const row = ([heading, ...cells]: string[]): TemplateResult =>
    html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td class=${isNarrow && cell.includes('/') ? 'paired' : nothing}>${filled ? cell : ''}</td>`)}</tr>`;
  return html`<table class="${isNarrow ? 'square-table' : ''} ${endsWide ? 'ends-wide' : ''}" style="--columns: ${head.length}">
    ${caption ? html`<caption>${caption}</caption>` : nothing}
    <tr>${head.map((title) => (title ? html`<th scope="col">${title}</th>` : html`<td></td>`))}</tr>${rows.map(row)}</table>`;
}

export function sheetView(
  { story, picture, number, task, edges, tables }: Sheet,
  isKey: boolean,
): TemplateResult {
  const text = teachText[story.language].sheet;
  return html`<section class="sheet ${isKey ? 'key' : ''}">
    <div class="sheet-head"><h2>${story.title}${isKey ? ` · ${text.key}` : ''}</h2>
      <span>${number}</span>
      ${isKey ? nothing : html`<span class="sheet-name">${text.name}</span>`}</div>
    <p>${task}</p>
    <img src=${picture} alt=${story.title} />
    ${edges ? html`<p>${text.edges}: ${edges}</p>` : nothing}
    <div class="sheet-tables">${tables.map((table) => tableView(table, isKey || Boolean(table.isFilled)))}</div>
    ${isKey ? html`<p><b>${story.mode.result(story.at(story.lastStep))}</b></p>` : nothing}
  </section>`;
}
