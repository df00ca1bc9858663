// Where the teacher drops in the hand-ins, and reads the marks.

import { html, nothing, type TemplateResult } from 'lit';
import type { Language } from '../../../wasm/src/web.ts';
import type { Source } from '../../document/hand-in.ts';
import { readHomework } from '../../document/homework.ts';
import { Latest } from '../../player/latest.ts';
import { type MenuItem, menu } from '../../views/controls/menu.ts';
import { download } from '../../views/handing/download.ts';
import type { Workspace } from '../work/workspace.ts';
import { Notebook, notebook } from './notebook.ts';
import { commonErrors, csvOf, type Results, resultsOf, type Student } from './results.ts';
import { dealerFor, Screen, typedIn } from './screen.ts';
import { workView } from './wrong-step.ts';

/** Enough for a term's chat. A larger file is something else. */
const MOST_BYTES = 20_000_000;
const MOST_ERRORS = 5;

/** Pasted codes outlast a reload. They go with the tab, so the next homework's marking starts clean. */
const tab = new Notebook(() => sessionStorage);
/** It outlasts the screen, so that a stray Escape loses nothing. */
const given = { pasted: tab.read('pasted'), files: [] as File[] };

async function sourceOf(file: File): Promise<Source> {
  return { name: file.name, text: file.size > MOST_BYTES ? '' : await file.text().catch(() => '') };
}

export class Marking extends Screen {
  #link = notebook.read('link');
  #chosen = '';
  readonly #results = new Latest<[link: string, pasted: string, File[], Language], Results>(
    async (task, link, pasted, files, language) => {
      const sources = await Promise.all(files.map(sourceOf));
      if (pasted.trim()) sources.push({ name: this.text.pasted, text: pasted });
      return resultsOf(await readHomework(link), sources, language, dealerFor(task));
    },
    () => this.draw(),
  );

  constructor(workspace: Workspace) {
    super(workspace);
    for (const type of ['dragover', 'drop'] as const) {
      this.on(type, (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        if (type === 'drop') this.#give({ files: [...given.files, ...event.dataTransfer.files] });
      });
    }
    this.draw();
  }

  override close(): void {
    this.#results.drop();
    super.close();
  }

  #give(fields: Partial<typeof given>): void {
    Object.assign(given, fields);
    tab.write('pasted', given.pasted);
    this.draw();
  }

  #rowView({ id, works, marks, most }: Student): TemplateResult {
    const choose = (): void => {
      this.#chosen = id;
      this.draw();
      this.root.querySelector<HTMLElement>('#student-work')?.focus();
    };
    return html`<tr><th scope="row"><button aria-pressed=${id === this.#chosen} @click=${choose}><bdi>${id}</bdi></button></th>
      <td><b>${marks} / ${most}</b></td>${works.map((work) => html`<td>${work.marks} / ${work.faults.length}</td>`)}</tr>`;
  }

  #resultsView(results: Results): TemplateResult {
    const [{ text, language }, { homework, students, refusals }] = [this, results];
    const names = homework.exercises.map(({ kind }, at) => `${at + 1}. ${text.kind(kind)}`);
    const chosen = students.find(({ id }) => id === this.#chosen);
    const errors = commonErrors(results).slice(0, MOST_ERRORS);
    const save = (): void =>
      download('marks.csv', new Blob([csvOf(results, language)], { type: 'text/csv' }));
    const refused = refusals.map(
      ({ why, source, line, who }) =>
        html`<li><bdi>${source}</bdi>${line > 0 ? text.line(line) : ''}${who && html` (<bdi>${who}</bdi>)`}: ${text.refusals[why]}</li>`,
    );
    const common = errors.map(
      ({ exercise, kind, count }) =>
        html`<li>${names[exercise]} · ${text.faults[kind]}: ${text.students(count)}</li>`,
    );
    return html`${refused.length > 0 ? html`<section class="card"><h2>${text.notMarked}</h2><ul id="refusals">${refused}</ul></section>` : nothing}
      <section class="card">
        <div class="homework-row"><h2><bdi>${homework.title || text.homework}</bdi> · ${text.students(students.length)}</h2>
          <span class="actions"><button id="save-marks" class="primary" ?disabled=${students.length === 0} @click=${save}>${text.saveCsv}</button></span></div>
        <p class="quiet">${text.marksHelp}</p>
        <div class="marks"><table id="marks">
          <thead><tr>${[text.student, text.total, ...names].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
          <tbody>${students.map((student) => this.#rowView(student))}</tbody></table></div>
      </section>
      ${chosen && html`<section id="student-work" class="card" tabindex="-1"><h2><bdi>${chosen.id}</bdi></h2>${chosen.works.map((work, at) => workView(work, names[at]))}</section>`}
      ${common.length > 0 ? html`<section class="card"><h2>${text.common}</h2><ul id="common-errors">${common}</ul></section>` : nothing}`;
  }

  protected view(): TemplateResult {
    const [{ text, language }, { pasted, files }] = [this, given];
    if (this.#link.trim()) this.#results.want(this.#link, pasted, files, language);
    else this.#results.drop();
    const results = this.#results.current;
    const relink = (link: string): void => {
      this.#link = link;
      this.draw();
    };
    const sent = notebook.sent.map(
      ([link, title]): MenuItem => [link, title || text.homework, (): void => relink(link)],
    );
    const add = ({ target }: Event): void => {
      const box = target as HTMLInputElement;
      this.#give({ files: [...files, ...(box.files ?? [])] });
      box.value = '';
    };
    return html`${this.head(text.mark)}
      <label class="wide">${text.sentLink}<input id="marking-link" required .value=${this.#link} 
        @input=${(event: Event): void => relink(typedIn(event))} /></label>
      ${sent.some(([link]) => link !== this.#link) ? html`<div>${menu('sent', text.earlier, sent, this.#link)}</div>` : nothing}
      <label class="wide">${text.paste}<textarea id="hand-ins" rows="4" .value=${pasted}
        @input=${(event: Event): void => this.#give({ pasted: typedIn(event) })}></textarea></label>
      <p class="homework-row"><button @click=${(): unknown => document.getElementById('hand-in-files')?.click()}>${text.chooseFiles}</button>
        <input id="hand-in-files" type="file" multiple hidden @change=${add} />
        ${files.length > 0 ? html`<button @click=${(): void => this.#give({ files: [] })}>${text.forgetFiles(files.length)}</button>` : nothing}</p>
      ${this.status(this.#results)}
      ${results && this.#resultsView(results)}
      <p class="banner">${text.caveat}</p>`;
  }
}
