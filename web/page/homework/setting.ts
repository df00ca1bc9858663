// Where the teacher picks exercises and gets the link.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  type Homework,
  homeworkFragment,
  LONGEST_NAME,
  MOST_EXERCISES,
  readHomework,
} from '../../document/homework.ts';
import { asksFor, HOMEWORK_KINDS, KINDS, PLAIN, SUCCESSORS } from '../../document/recipe.ts';
import { teachText } from '../../locales/page.ts';
import { Latest } from '../../player/latest.ts';
import { type Choice, choiceField } from '../parts/fields.ts';
import { askFields, levelChoices, sizeField } from '../teach/recipe-fields.ts';
import type { Workspace } from '../work/workspace.ts';
import { notebook } from './notebook.ts';
import { Screen, typedIn } from './screen.ts';

type Chosen = Homework['exercises'][number];

const FIRST: Chosen = { kind: 'dijkstra', size: 8, level: 'medium', ...PLAIN };

export class Setting extends Screen {
  #homework: Homework = { title: '', exercises: [FIRST] };
  readonly #link = new Latest<[Homework], string>(
    async (_, homework) => location.href.split('#')[0] + (await homeworkFragment(homework)),
    () => {
      if (this.#link.current) notebook.write('link', this.#link.current);
      this.draw();
    },
  );

  constructor(workspace: Workspace) {
    super(workspace);
    readHomework(notebook.read('link')).then(
      (last) => this.#change(last),
      () => this.#change({}),
    );
  }

  #change(fields: Partial<Homework>): void {
    this.#homework = { ...this.#homework, ...fields };
    this.#link.want(this.#homework);
    this.draw();
  }

  #exerciseView(chosen: Chosen, at: number): TemplateResult {
    const [{ text, language }, { exercises }, id] = [this, this.#homework, `exercise-${at + 1}`];
    const put = (...some: Chosen[]): void =>
      this.#change({ exercises: exercises.flatMap((one, other) => (other === at ? some : one)) });
    const choose = (fields: object): void => put({ ...chosen, ...fields });
    const offered = HOMEWORK_KINDS.filter((kind) => kind === chosen.kind || !SUCCESSORS[kind]);
    const kinds = offered.map((kind): Choice => [kind, text.kind(kind)]);
    return html`<fieldset class="homework-row card"><legend>${text.exercise(at + 1)}</legend>
      ${choiceField(`${id}-kind`, text.algorithm, kinds, chosen.kind, (kind) => choose({ kind, size: KINDS[kind].sizes[1], ...asksFor(kind, chosen) }))}
      ${sizeField(id, chosen, language, choose)}
      ${choiceField(`${id}-level`, teachText[language].sheet.level, levelChoices(language), chosen.level, (level) => choose({ level }))}
      ${askFields(id, chosen, language, choose)}
      ${exercises.length > 1 ? html`<button @click=${(): void => put()}>${text.remove}</button>` : nothing}
    </fieldset>`;
  }

  protected view(): TemplateResult {
    const [{ text }, { title, exercises }, link] = [this, this.#homework, this.#link.current];
    const send = (copied = link): unknown => copied && notebook.send(copied, title);
    return html`${this.head(text.set)}
      <label class="wide">${text.title}<input id="homework-title" maxlength=${LONGEST_NAME} .value=${live(title)}
        @input=${(event: Event): void => this.#change({ title: typedIn(event) })} /></label>
      ${exercises.map((one, at) => this.#exerciseView(one, at))}
      <p><button id="add-exercise" ?disabled=${exercises.length >= MOST_EXERCISES}
        @click=${(): void => this.#change({ exercises: [...exercises, FIRST] })}>${text.add}</button></p>
      <label class="wide">${text.link}<textarea id="homework-link" readonly rows="3" .value=${link ?? ''} @copy=${(): unknown => send()}></textarea></label>
      <p class="homework-row">${this.copyButton(text.copyLink, this.#link, send)}
        <a href=${link ?? nothing} target="_blank">${text.tryIt}</a></p>
      ${this.status(this.#link)}
      <p>${text.keepLink}</p>
      <p class="banner">${text.caveat}</p>`;
  }
}
