// What a homework's link opens: the student's own exercises, and the code to hand in.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Language } from '../../../wasm/src/web.ts';
import { type Answers, handInCode } from '../../document/hand-in.ts';
import {
  type Homework,
  LONGEST_NAME,
  printOf,
  readHomework,
  studentOf,
} from '../../document/homework.ts';
import { Latest } from '../../player/latest.ts';
import { download } from '../../views/handing/download.ts';
import { pictureOf, screenSize } from '../teach/picture.ts';
import type { Workspace } from '../work/workspace.ts';
import { notebook } from './notebook.ts';
import { fitted, type Paper, papersFor } from './paper.ts';
import { dealerFor, Screen } from './screen.ts';
import { stepsView, taskOf } from './steps.ts';

class Answering extends Screen {
  #id: string | undefined;
  readonly #hash = location.hash;
  readonly #homework = new Latest<[], Homework>(
    () => readHomework(this.#hash),
    () => this.draw(),
  );
  readonly #papers = new Latest<[Homework, string, Language], Paper[]>(
    async (task, homework, id, language) =>
      (await papersFor(homework, [id], language, dealerFor(task)))[0],
    () => this.draw(),
  );
  readonly #code = new Latest<[Homework, id: string, answers: string], string>(
    (_, homework, id, answers) => handInCode(homework, { id, answers: JSON.parse(answers) }),
    () => this.draw(),
  );

  constructor(workspace: Workspace) {
    super(workspace, false);
    this.on('storage', () => this.draw());
    this.on('hashchange', () => location.hash !== this.#hash && this.close());
    this.#homework.want();
  }

  override close(): void {
    this.#papers.drop();
    super.close();
    // Back then leads to the homework again.
    if (location.hash === this.#hash)
      history.pushState(null, '', location.pathname + location.search);
  }

  #become(homework: Homework, id: string): void {
    this.#id = id;
    notebook.write(String(printOf(homework)), id);
    this.draw();
  }

  #idView(homework: Homework): TemplateResult {
    const begin = (event: SubmitEvent): void => {
      event.preventDefault();
      const box = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
      if (!studentOf(box.value)) box.value = '';
      if (box.reportValidity()) this.#become(homework, box.value.trim());
    };
    return html`<form class="card" @submit=${begin}>
      <label class="wide">${this.text.id}<input id="student-id" required maxlength=${LONGEST_NAME} autocomplete="off" /></label>
      <p>${this.text.idHelp}</p>
      <p><button id="begin" class="primary">${this.text.begin}</button></p>
    </form>`;
  }

  #handInView(homework: Homework, id: string, answers: Answers): TemplateResult {
    const { text } = this;
    this.#code.want(homework, id, JSON.stringify(answers));
    const steps = answers.flat();
    const save = async (): Promise<void> =>
      download(
        `homework-${id}.txt`,
        new Blob([`${await this.#code.settled()}\n`], { type: 'text/plain' }),
      );
    return html`<section class="card"><h2>${text.handIn}</h2>
      <p>${text.answered(steps.filter((boxes) => boxes.join('').trim()).length, steps.length)} ${text.handInHelp}</p>
      <label class="wide">${text.code}<textarea id="hand-in" readonly rows="4" .value=${this.#code.current ?? ''}></textarea></label>
      <p class="homework-row"><button id="save-hand-in" @click=${save}>${text.saveFile}</button>${this.copyButton(text.copyCode, this.#code)}</p>
    </section>`;
  }

  #papersView(homework: Homework, id: string): TemplateResult {
    const { text, language } = this;
    this.#papers.want(homework, id, language);
    const [papers, typed] = [this.#papers.current, notebook.answers(homework, id)];
    const answers = papers?.map((paper, at) => fitted(paper, typed[at])) ?? [];
    const paperView = (paper: Paper, at: number): TemplateResult => {
      const write = (step: number, box: number, value: string): void => {
        notebook.answer(homework, id, [at, step, box], value);
        this.draw();
      };
      return html`<section class="card exercise"><h2>${at + 1}. ${text.kind(homework.exercises[at].kind)}</h2>
        ${taskOf(paper)}
        <div class="beside"><img src=${guard([paper], () => pictureOf(paper.story, screenSize(), paper.notes))} alt=${paper.story.title} />
          <div>${stepsView(paper, answers[at], write)}</div></div>
      </section>`;
    };
    return html`<p class="homework-row"><span>${text.id}: <bdi><b>${id}</b></bdi></span>
        <button id="change-id" @click=${(): void => this.#become(homework, '')}>${text.changeId}</button></p>
      <p class=${notebook.isUnsaved ? 'banner unsaved' : 'quiet'} role="status">${notebook.isUnsaved ? text.unsaved : text.saved}</p>
      <p class="quiet">${text.typing}</p>
      ${this.status(this.#papers)}
      ${papers?.map(paperView)}
      ${papers ? this.#handInView(homework, id, answers) : nothing}`;
  }

  protected view(): TemplateResult {
    const homework = this.#homework.current;
    if (homework) this.#id ??= notebook.read(String(printOf(homework)));
    return html`${this.head(homework?.title || this.text.homework)}${this.status(this.#homework)}
      ${homework && (this.#id ? this.#papersView(homework, this.#id) : this.#idView(homework))}`;
  }
}

export function followHomeworkLinks(workspace: Workspace): void {
  const open = (): unknown => location.hash.startsWith('#hw=') && new Answering(workspace);
  addEventListener('hashchange', open);
  open();
}
