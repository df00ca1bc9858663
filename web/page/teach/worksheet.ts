// The sheets to print, shown in the page's place: the students' first, and then the keys.

import { html, nothing, type TemplateResult } from 'lit';
import { LARGEST_SEED } from '../../../wasm/src/web.ts';
import { type Asks, KINDS, PLAIN, type Recipe } from '../../document/recipe.ts';
import { explain } from '../../locales/figure.ts';
import { pageText, teachText } from '../../locales/page.ts';
import { pageModeOf } from '../../modes/page.ts';
import { Story } from '../../modes/story.ts';
import { Latest, orThrow } from '../../player/latest.ts';
import { rightOutcome } from '../../player/pair.ts';
import type { Outcome } from '../../player/session.ts';
import type { Task } from '../../player/task.ts';
import { againButton, taskView } from '../../views/controls/task.ts';
import { engine, runner } from '../engine/client.ts';
import { Cover } from '../parts/cover.ts';
import { type Choice, choiceField } from '../parts/fields.ts';
import type { Workspace } from '../work/workspace.ts';
import { askFields, levelChoices, sizeField } from './recipe-fields.ts';
import { type Sheet, sheetOf, sheetView } from './sheet.ts';

const MOST_STUDENTS = 60;

interface Choices extends Asks {
  different: boolean;
  students: number;
  seed: number;
  size: number;
  /** With `any`, a seed gives the library's own random input. */
  level: Recipe['level'] | 'any';
}

export class Worksheets extends Cover {
  #choices: Choices = {
    ...PLAIN,
    different: false,
    students: 4,
    seed: 1,
    size: 0,
    level: 'medium',
  };
  readonly #sheets = new Latest<[Choices], Sheet[]>(
    (task, choices) => this.#made(task, choices),
    () => this.draw(),
  );
  /** Of `KINDS`, once the run is known. Empty where it has none. */
  #kind = '';
  readonly #stop: () => void;

  constructor(readonly workspace: Workspace) {
    super('worksheet');
    const { session } = workspace;
    const { turn } = session.history;
    this.#stop = workspace.listen(() => {
      if (workspace.session !== session || session.history.turn !== turn) this.close();
    });
    this.#choose({});
    this.root.querySelector<HTMLElement>('#print')?.focus();
  }

  #choose(fields: object): void {
    this.#choices = { ...this.#choices, ...fields };
    this.#sheets.want(this.#choices);
    this.draw();
  }

  get #size(): number {
    return this.#choices.size || KINDS[this.#kind].sizes[1];
  }

  /** A key is always of the right run, whatever mistake is on show. */
  async #onShow(task: Task): Promise<Outcome> {
    const { session } = this.workspace;
    const shown = session.doc.run ? null : await session.settled();
    const outcome = rightOutcome(
      shown ?? orThrow(await runner({ ...session.doc, run: undefined }, task)),
    );
    const kind = pageModeOf(outcome.recording).exerciseKind?.(outcome.recording) ?? '';
    this.#kind = kind in KINDS ? kind : '';
    return outcome;
  }

  async #made(task: Task, choices: Choices): Promise<Sheet[]> {
    const { language, desk, session } = this.workspace;
    const { different, students, seed: first, level } = choices;
    const text = teachText[language].sheet;
    const sheet = (outcome: Outcome, number?: string): Sheet[] =>
      sheetOf(new Story(outcome, language), choices, number);
    if (!different) return sheet(await this.#onShow(task));

    const seeds = Array.from({ length: students }, (_, at) => first + at);
    if (level !== 'any' && this.#kind) {
      const recipe = { kind: this.#kind, size: this.#size, level };
      const outcomes = orThrow(await engine.ask('deal', { recipe, seeds }, task));
      const made = `${text.size} ${recipe.size} · ${text.levels[level]}`;
      return outcomes.flatMap((one, at) => sheet(one, `${text.seed(seeds[at])} · ${made}`));
    }
    const [{ dice }, sheets] = [desk, [] as Sheet[]];
    if (!dice) return sheets;
    const kind = dice.kindFor(session.doc, session.shown?.recording);
    for (const seed of seeds) {
      const doc = dice.docOf(orThrow(await engine.ask('random', { kind, seed }, task)));
      sheets.push(...sheet(orThrow(await runner(doc, task)), text.seed(seed)));
      task.advance(sheets.length / students);
    }
    return sheets;
  }

  async #print(): Promise<void> {
    const boxes = [...this.root.querySelectorAll('input')];
    if (!boxes.every((box) => box.reportValidity())) return;
    const sheets = await this.#sheets.settled();
    await Promise.allSettled([...this.root.querySelectorAll('img')].map((image) => image.decode()));
    if (this.#sheets.current !== sheets && this.#sheets.wanted) return this.#print();
    if (this.#sheets.current?.length) print();
  }

  override close(): void {
    this.#stop();
    this.#sheets.drop();
    super.close();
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

  #options(): unknown[] {
    const [{ language, desk }, kind] = [this.workspace, this.#kind];
    const text = teachText[language].sheet;
    const { different, level } = this.#choices;
    const choose = (fields: object): void => this.#choose(fields);
    const sorts: Choice[] = [
      ['', text.same],
      ['different', text.different],
    ];
    const levels = levelChoices(language).concat(desk.dice ? [['any', text.anyLevel]] : []);
    return [
      (kind || desk.dice) &&
        choiceField('sheet-kind', '', sorts, different ? 'different' : '', (sort) =>
          choose({ different: sort !== '' }),
        ),
      different && this.#field('students', text.students, MOST_STUDENTS),
      different && this.#field('seed', text.firstSeed, LARGEST_SEED - MOST_STUDENTS),
      different &&
        kind &&
        choiceField('sheet-level', text.level, levels, level, (one) => choose({ level: one })),
      different &&
        kind &&
        level !== 'any' &&
        sizeField('sheet', { kind, size: this.#size }, language, choose),
      kind && askFields('sheet', { ...this.#choices, kind }, language, choose),
    ].map((field) => field || nothing);
  }

  protected view(): TemplateResult {
    const { language } = this.workspace;
    const text = teachText[language].sheet;
    const { current: sheets, error, task } = this.#sheets;
    const isRighted = !this.#choices.different && this.workspace.session.shown?.recording.mistake;
    return html`<div class="sheet-options">
        <h1>${text.title}</h1>
        ${this.#options()}
        <span class="actions">
          <button id="print" class="primary" ?disabled=${sheets?.length === 0 || error !== null} @click=${(): unknown => this.#print()}>${text.print}</button>
          <button id="close-worksheet" @click=${(): void => this.close()}>${pageText[language].close}</button>
        </span>
      </div>
      ${taskView(task, language)}
      ${error ? html`<p class="banner" role="alert">${explain(error, language)} ${againButton(this.#sheets, language)}</p>` : nothing}
      ${sheets?.length === 0 ? html`<p class="banner">${text.tooLarge}</p>` : nothing}
      ${isRighted && sheets?.length ? html`<p class="banner">${text.righted}</p>` : nothing}
      ${[false, true].map((isKey) => sheets?.map((sheet) => sheetView(sheet, isKey)))}`;
  }
}
