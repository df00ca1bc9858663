// The sheets to print, shown in the page's place: the students' first, and then the keys.

import { html, nothing, render, type TemplateResult } from 'lit';
import { LARGEST_SEED } from '../../wasm/src/random.ts';
import { pageText } from '../i18n/page.ts';
import { explain } from '../i18n/player.ts';
import { teachText } from '../i18n/teach.ts';
import { Latest, orThrow } from '../player/latest.ts';
import { rightVariant } from '../player/pair.ts';
import type { Outcome } from '../player/session.ts';
import type { Task } from '../player/task.ts';
import { plainPicture } from '../share/figure.ts';
import { Story } from '../share/story.ts';
import { svgFile } from '../share/svg-file.ts';
import { type Exercise, exerciseOf, type Table } from '../share/worksheet.ts';
import { againButton, taskView } from '../views/task.ts';
import { engine, runner } from './engine.ts';
import { choiceField } from './fields.ts';
import { chosenKind, docOf } from './random.ts';
import type { Workspace } from './workspace.ts';

const MOST_STUDENTS = 60;

interface Sheet extends Exercise {
  story: Story;
  picture: string;
  seed?: number;
}

function sheetOf(story: Story, seed?: number): Sheet[] {
  const exercise = exerciseOf(story);
  if (!exercise) return [];
  const size = { width: 680, height: story.outcome.recording.kind === 'graph' ? 300 : 380 };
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
  readonly #root = Object.assign(document.createElement('div'), { id: 'worksheet', role: 'main' });
  #choices = { different: false, students: 4, seed: 1 };
  readonly #sheets = new Latest<[different: boolean, students: number, seed: number], Sheet[]>(
    (task, different, students, seed) =>
      different ? this.#rolled(task, students, seed) : this.#same(task),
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
    const shown = await session.settled();
    if (shown && !shown.recording.mistake) return this.#sheetOf(shown);
    const doc = { ...session.doc, ...(shown && rightVariant(shown)) };
    return this.#sheetOf(orThrow(await runner(doc, task)));
  }

  async #rolled(task: Task, students: number, first: number): Promise<Sheet[]> {
    await this.workspace.session.settled();
    const [kind, sheets] = [chosenKind(this.workspace), [] as Sheet[]];
    for (let seed = first; seed < first + students; seed++) {
      const made = orThrow(await engine.ask('random', { kind, seed }, task));
      sheets.push(...this.#sheetOf(orThrow(await runner(docOf(made), task)), seed));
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
    const { language, mode } = this.workspace;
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
        ${mode === 'grid' || mode === 'problem' ? nothing : kinds}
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
