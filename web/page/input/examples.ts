// New: a blank page, a random input, or an example chosen by its picture.

import { html, render, type TemplateResult } from 'lit';
import { examplesText, pageText } from '../../locales/page.ts';
import { UNTOUCHED } from '../../player/session.ts';
import { Task } from '../../player/task.ts';
import type { MenuItem } from '../../views/controls/menu.ts';
import { dialogHead, openDialog } from '../parts/dialog.ts';
import { thumbnailOf } from '../parts/thumbnail.ts';
import type { Workspace } from '../work/workspace.ts';
import { randomItems } from './random.ts';

/** Far enough into a run to tell it from the others, and short of its answer. */
const PROGRESS = 0.6;

/** Stands in for a map, which takes too long to make for a thumbnail. */
const STREETS = html`<svg class="thumbnail" viewBox="0 0 80 50" aria-hidden="true">
  <path d="M8 10h64M8 20h64M8 30h64M8 40h64M15 4v42M27 4v42M40 4v42M53 4v42M65 4v42" />
  <path class="route" d="M15 40h12V30h26V10h12" /></svg>`;

function exampleItems(workspace: Workspace): MenuItem[] {
  const { desk, language } = workspace;
  return Object.entries(desk.examples).map(([name, doc]) => {
    const open = (): void => {
      // A comparison cannot be drawn on.
      if (name === desk.blank) workspace.set({ rival: null });
      void workspace.choose(doc, { work: UNTOUCHED });
    };
    return [name, desk.words[language].examples[name], open];
  });
}

async function openExamples(workspace: Workspace): Promise<void> {
  const { desk, language } = workspace;
  const shows: Record<string, string> = desk.words[language].shows ?? examplesText[language];
  const pictures = new Map<string, string>();
  const dialog = openDialog('new', () =>
    pictures.forEach((address) => void URL.revokeObjectURL(address)),
  );
  const button = ([name, title, act]: MenuItem, content: unknown = title): TemplateResult => {
    const choose = (): void => {
      dialog.close();
      act();
    };
    return html`<button data-item=${name} @click=${choose}>${content}</button>`;
  };
  const picture = (name: string): TemplateResult => {
    if (desk.examples[name].format === 'city') return STREETS;
    const address = pictures.get(name);
    return address
      ? html`<img class="thumbnail" alt="" src=${address} />`
      : html`<span class="thumbnail"></span>`;
  };
  const card = (item: MenuItem): TemplateResult =>
    button(
      item,
      html`${picture(item[0])}<b>${item[1]}</b><span class="quiet">${shows[item[0]]}</span>`,
    );
  const items = exampleItems(workspace);
  // An empty page has nothing to show.
  const examples = items.filter(([name]) => name in shows);
  const fresh = [...items.filter(([name]) => !(name in shows)), ...randomItems(workspace)];
  const draw = (): unknown =>
    render(
      html`${dialogHead(dialog, pageText[language].new, language)}
        <div id="new-items"><div class="fresh">${fresh.map((item) => button(item))}</div>
          <div class="examples">${examples.map(card)}</div></div>`,
      dialog,
    );
  draw();
  dialog.querySelector<HTMLElement>('[data-item]')?.focus();
  // Never cancelled, since that would end the worker just when the chosen example needs it.
  const task = new Task(() => {});
  for (const [name] of examples) {
    const address = await thumbnailOf(workspace, desk.examples[name], task, PROGRESS);
    if (!dialog.open) return URL.revokeObjectURL(address);
    pictures.set(name, address);
    draw();
  }
}

export function newButton(workspace: Workspace): TemplateResult {
  return html`<button id="new" aria-haspopup="dialog" @click=${(): unknown => openExamples(workspace)}>${pageText[workspace.language].new}</button>`;
}
