// The sheets to print, shown in the page's place: the students' first, and then the keys.

import { html, nothing, render, svg, type TemplateResult } from 'lit';
import { LARGEST_SEED } from '../../wasm/src/random.ts';
import { pageText } from '../i18n/page.ts';
import { teachText } from '../i18n/teach.ts';
import { Story } from '../share/story.ts';
import { svgFile } from '../share/svg-file.ts';
import { type Exercise, exerciseOf, type Table } from '../share/worksheet.ts';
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
  const scene = story.at(0);
  const { zoom, offset } = story.mode.fit(scene, size);
  const content = svg`<g transform="translate(${offset.x} ${offset.y})">${story.mode.picture({ ...scene, zoom })}</g>`;
  const picture = URL.createObjectURL(svgFile({ size, content }, story.title, 'light'));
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
  #sheets: Sheet[] = [];
  #turn = 0;

  constructor(readonly workspace: Workspace) {
    document.body.append(this.#root);
  }

  async choose(fields: object): Promise<void> {
    this.#choices = { ...this.#choices, ...fields };
    const { different, students, seed: first } = this.#choices;
    const { language, session } = this.workspace;
    const turn = ++this.#turn;
    const stories: [Story, number?][] =
      !different && session.shown ? [[new Story(session.shown, language)]] : [];
    for (let seed = first; different && seed < first + students; seed++) {
      const made = await engine.ask('random', { kind: chosenKind(this.workspace), seed });
      const outcome = 'error' in made ? made : await runner(docOf(made));
      if (turn !== this.#turn) return;
      if (!('error' in outcome)) stories.push([new Story(outcome, language), seed]);
    }
    this.#replace(stories.flatMap((each) => sheetOf(...each)));
    render(this.#view(), this.#root);
    if (turn === 1) this.#root.querySelector<HTMLElement>('#print')?.focus();
  }

  #replace(sheets: Sheet[]): void {
    for (const { picture } of this.#sheets) URL.revokeObjectURL(picture);
    this.#sheets = sheets;
  }

  #close(): void {
    this.#turn++;
    this.#replace([]);
    this.#root.remove();
    document.getElementById('teach')?.focus();
  }

  #field(name: 'students' | 'seed', label: string, most: number): TemplateResult {
    const change = ({ target }: Event): unknown =>
      (target as HTMLInputElement).reportValidity() &&
      this.choose({ [name]: (target as HTMLInputElement).valueAsNumber });
    return html`<label class="field"><span>${label}</span>
      <input id="sheet-${name}" type="number" required min="1" max=${most} .value=${String(this.#choices[name])} @change=${change} /></label>`;
  }

  #view(): TemplateResult {
    const { language, mode } = this.workspace;
    const text = teachText[language].sheet;
    const { different } = this.#choices;
    const kinds = choiceField(
      'sheet-kind',
      '',
      [
        ['', text.same],
        ['different', text.different],
      ],
      different ? 'different' : '',
      (kind) => this.choose({ different: kind !== '' }),
    );
    return html`<div class="sheet-options">
        <h1>${text.title}</h1>
        ${mode === 'grid' || mode === 'problem' ? nothing : kinds}
        ${different ? [this.#field('students', text.students, MOST_STUDENTS), this.#field('seed', text.firstSeed, LARGEST_SEED - MOST_STUDENTS)] : nothing}
        <span class="actions">
          <button id="print" class="primary" ?disabled=${this.#sheets.length === 0} @click=${(): void => print()}>${text.print}</button>
          <button id="close-worksheet" @click=${(): void => this.#close()}>${pageText[language].close}</button>
        </span>
      </div>
      ${this.#sheets.length === 0 ? html`<p class="banner">${text.tooLarge}</p>` : nothing}
      ${[false, true].map((isKey) => this.#sheets.map((sheet) => sheetView(sheet, isKey)))}`;
  }
}

export function openWorksheet(workspace: Workspace): Promise<void> {
  return new Worksheets(workspace).choose({});
}
