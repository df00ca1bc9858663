// The sheets to print, shown in the page's place: the students' first, and then the keys.

import { html, nothing, render, type TemplateResult } from 'lit';
import { LARGEST_SEED } from '../../../wasm/src/web.ts';
import { explain } from '../../locales/figure.ts';
import { pageText, teachText } from '../../locales/page.ts';
import type { Dice, Exercise, Table } from '../../modes/page-mode.ts';
import { Story } from '../../modes/story.ts';
import { Latest, orThrow } from '../../player/latest.ts';
import { rightOutcome } from '../../player/pair.ts';
import type { Outcome } from '../../player/session.ts';
import type { Task } from '../../player/task.ts';
import { plainPicture } from '../../share/figure.ts';
import { svgFile } from '../../share/svg-file.ts';
import { againButton, taskView } from '../../views/controls/task.ts';
import { engine, runner } from '../engine/client.ts';
import { choiceField } from '../parts/fields.ts';
import type { Workspace } from '../work/workspace.ts';

const MOST_STUDENTS = 60;

interface Sheet extends Exercise {
  story: Story;
  picture: string;
  seed?: number;
}

function sheetOf(story: Story, seed?: number): Sheet[] {
  const exercise = story.mode.exercise(story.at(0));
  if (!exercise) return [];
  const size = { width: 680, height: story.mode.isFlat ? 300 : 380 };
  const picture = URL.createObjectURL(svgFile(plainPicture(story, size), story.title, 'light'));
  return [{ ...exercise, story, picture, seed }];
}

function tableView({ caption, head, rows }: Table, filled: boolean): TemplateResult {
  const row = ([heading, ...cells]: string[]): TemplateResult =>
    html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${filled ? cell : ''}</td>`)}</tr>`;
  return html`<table class=${caption ? 'square-table' : ''}>${caption ? html`<caption>${caption}</caption>` : nothing}
    <tr>${head.map((title) => (title ? html`<th scope="col">${title}</th>` : html`<td></td>`))}</tr>${rows.map(row)}</table>`;
}

function sheetView(
  { story, picture, seed, task, edges, tables }: Sheet,
  isKey: boolean,
): TemplateResult {
  const text = teachText[story.language].sheet;
  return html`<section class="sheet ${isKey ? 'key' : ''}">
    <div class="sheet-head"><h2>${story.title}${isKey ? ` · ${text.key}` : ''}</h2>
      <span>${seed === undefined ? '' : text.seed(seed)}</span>
      ${isKey ? nothing : html`<span class="sheet-name">${text.name}</span>`}</div>
    <p>${task}</p>
    <img src=${picture} alt=${story.title} />
    ${edges ? html`<p>${text.edges}: ${edges}</p>` : nothing}
    <div class="sheet-tables">${tables.map((table) => tableView(table, isKey))}</div>
    ${isKey ? html`<p><b>${story.mode.result(story.at(story.lastStep))}</b></p>` : nothing}
  </section>`;
}

class Worksheets {
  readonly #root = Object.assign(document.createElement('div'), { id: 'worksheet' });
  #choices = { different: false, students: 4, seed: 1 };
  readonly #sheets = new Latest<[different: boolean, students: number, seed: number], Sheet[]>(
    (task, different, students, seed) => {
      const { dice } = this.workspace.desk;
      return different && dice ? this.#rolled(task, dice, students, seed) : this.#same(task);
    },
    () => this.#draw(),
  );
  readonly #pictures: string[] = [];
  readonly #stop: () => void;

  constructor(readonly workspace: Workspace) {
    const { session } = workspace;
    const { turn } = session.history;
    this.#stop = workspace.listen(() => {
      if (workspace.session !== session || session.history.turn !== turn) this.#close();
    });
    this.#root.setAttribute('role', 'main');
    document.documentElement.toggleAttribute('data-worksheet', true);
    document.body.append(this.#root);
    this.#choose({});
    this.#root.querySelector<HTMLElement>('#print')?.focus();
  }

  #choose(fields: object): void {
    this.#choices = { ...this.#choices, ...fields };
    const { different, students, seed } = this.#choices;
    this.#sheets.want(different, students, seed);
    this.#draw();
  }

  #sheetOf(outcome: Outcome, seed?: number): Sheet[] {
    const sheets = sheetOf(new Story(outcome, this.workspace.language), seed);
    this.#pictures.push(...sheets.map(({ picture }) => picture));
    return sheets;
  }

  /** A key is always of the right run, whatever mistake is on show. */
  async #same(task: Task): Promise<Sheet[]> {
    const { session } = this.workspace;
    const shown = session.doc.run ? null : await session.settled();
    const outcome = shown ?? orThrow(await runner({ ...session.doc, run: undefined }, task));
    return this.#sheetOf(rightOutcome(outcome));
  }

  async #rolled(task: Task, dice: Dice, students: number, first: number): Promise<Sheet[]> {
    const { session } = this.workspace;
    await session.settled();
    const [kind, sheets] = [dice.kindFor(session.doc, session.shown?.recording), [] as Sheet[]];
    for (let seed = first; seed < first + students; seed++) {
      const made = orThrow(await engine.ask('random', { kind, seed }, task));
      sheets.push(...this.#sheetOf(orThrow(await runner(dice.docOf(made), task)), seed));
      task.advance((seed - first + 1) / students);
    }
    return sheets;
  }

  async #print(): Promise<void> {
    const boxes = [...this.#root.querySelectorAll('input')];
    if (!boxes.every((box) => box.reportValidity())) return;
    const sheets = await this.#sheets.settled();
    await Promise.allSettled(
      [...this.#root.querySelectorAll('img')].map((image) => image.decode()),
    );
    if (this.#sheets.current !== sheets && this.#sheets.wanted) return this.#print();
    if (this.#sheets.current?.length) print();
  }

  #draw(): void {
    render(this.#view(), this.#root);
  }

  #close(): void {
    this.#stop();
    this.#sheets.drop();
    for (const picture of this.#pictures) URL.revokeObjectURL(picture);
    this.#root.remove();
    document.documentElement.removeAttribute('data-worksheet');
    document.getElementById('teach')?.focus();
  }

  /** Counts with each key, so that Print finds it done. */
  #field(name: 'students' | 'seed', label: string, most: number): TemplateResult {
    const typed = ({ target }: Event): void => {
      const box = target as HTMLInputElement;
      if (box.validity.valid) this.#choose({ [name]: box.valueAsNumber });
    };
    return html`<label class="field"><span>${label}</span>
      <input id="sheet-${name}" type="number" required min="1" max=${most} value=${this.#choices[name]} @input=${typed} /></label>`;
  }

  #view(): TemplateResult {
    const { language, desk } = this.workspace;
    const text = teachText[language].sheet;
    const { different } = this.#choices;
    const { current: sheets, error, task } = this.#sheets;
    const isRighted = !different && this.workspace.session.shown?.recording.mistake;
    const kinds = choiceField(
      'sheet-kind',
      '',
      [
        ['', text.same],
        ['different', text.different],
      ],
      different ? 'different' : '',
      (kind) => this.#choose({ different: kind !== '' }),
    );
    return html`<div class="sheet-options">
        <h1>${text.title}</h1>
        ${desk.dice ? kinds : nothing}
        ${different ? [this.#field('students', text.students, MOST_STUDENTS), this.#field('seed', text.firstSeed, LARGEST_SEED - MOST_STUDENTS)] : nothing}
        <span class="actions">
          <button id="print" class="primary" ?disabled=${sheets?.length === 0 || error !== null} @click=${(): unknown => this.#print()}>${text.print}</button>
          <button id="close-worksheet" @click=${(): void => this.#close()}>${pageText[language].close}</button>
        </span>
      </div>
      ${taskView(task, language)}
      ${error ? html`<p class="banner" role="alert">${explain(error, language)} ${againButton(this.#sheets, language)}</p>` : nothing}
      ${sheets?.length === 0 ? html`<p class="banner">${text.tooLarge}</p>` : nothing}
      ${isRighted && sheets?.length ? html`<p class="banner">${text.righted}</p>` : nothing}
      ${[false, true].map((isKey) => sheets?.map((sheet) => sheetView(sheet, isKey)))}`;
  }
}

export function openWorksheet(workspace: Workspace): void {
  new Worksheets(workspace);
}
