// My work: the visitor's documents and code, to reopen, rename, download and delete.

import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { TONGUES, tongueOf } from '../../../wasm/src/web.ts';
import { workText } from '../../locales/page.ts';
import { desks } from '../../modes/page.ts';
import { failure, orThrow } from '../../player/latest.ts';
import { icon } from '../../views/controls/icons.ts';
import { menu } from '../../views/controls/menu.ts';
import { download } from '../../views/handing/download.ts';
import { dialogHead, openDialog } from '../parts/dialog.ts';
import { showTab } from '../parts/tabs.ts';
import { problemTitle } from '../practice/problems.ts';
import { LONGEST_KEPT, MOST_VERSIONS, type Version, type Work } from '../work/library.ts';
import type { Workspace } from '../work/workspace.ts';
import { openBench } from '../workbench/opening.ts';
import { Thumbnails } from './thumbnails.ts';

const PAGE = 24;

class WorkDialog {
  readonly #dialog: HTMLDialogElement;
  readonly #thumbnails: Thumbnails;
  /** Deleted works keep their place until the dialog closes, so that no card moves. */
  readonly #deleted = new Map<string, { work: Work; bringBack(): void }>();
  /** The work whose versions are listed, and the one whose name is being typed. */
  #unfolded = '';
  #renaming = '';
  #most = PAGE;

  constructor(readonly workspace: Workspace) {
    const draw = (): void => this.#draw();
    const refresh = (): unknown => workspace.library.refresh().then(draw);
    const stop = workspace.listen(draw);
    this.#thumbnails = new Thumbnails(workspace, draw);
    this.#dialog = openDialog('work', () => {
      stop();
      removeEventListener('focus', refresh);
      this.#thumbnails.close();
    });
    // Another tab may have been at work.
    addEventListener('focus', refresh);
    refresh();
    draw();
    this.#dialog.querySelector('button')?.focus();
  }

  get #text(): (typeof workText)['en'] {
    return workText[this.workspace.language];
  }

  #kindOf({ kind, problem }: Version): string {
    const title = problem && problemTitle(problem, this.workspace.language);
    if (kind === 'code') return `${this.#text.code} · ${title}`;
    return title || desks[kind].words[this.workspace.language].name;
  }

  async #open(version: Version): Promise<void> {
    const { workspace } = this;
    this.#dialog.close();
    await workspace.reopen(version);
    if (workspace.errand.error) return;
    if (version.kind !== 'code') {
      if (!(await workspace.session.settled())) void showTab('text');
      return;
    }
    workspace.checking.hasCode = true;
    openBench(workspace, version.problem);
  }

  #download(version: Version, name: string): unknown {
    return this.workspace.attempt(async () => {
      const text = orThrow(
        (await this.workspace.library.read(version.id)) ?? failure('version-gone'),
      );
      const ending =
        version.kind === 'code' ? TONGUES[tongueOf(text)].endings[0] : 'pathlight.json';
      download(`${name || version.problem || version.kind}.${ending}`, new Blob([text]));
    });
  }

  async #delete(work: Work): Promise<void> {
    const bringBack = await this.workspace.library.delete(work);
    this.#deleted.set(work.work, { work, bringBack });
    this.workspace.close(work.work);
    this.#focus(work, '[data-act=bring-back]');
  }

  #focus({ work }: Work, selector: string): void {
    this.#draw();
    this.#dialog.querySelector<HTMLElement>(`[data-work="${work}"] ${selector}`)?.focus();
  }

  #face(version: Version, title: string, note: string): TemplateResult {
    const picture = this.#thumbnails.of(version);
    const when = new Date(version.at).toLocaleString(this.workspace.language, {
      dateStyle: 'medium',
      timeStyle: this.#unfolded ? 'medium' : 'short',
    });
    return html`<button class="work-face" data-act="open" aria-label="${this.#text.open(title)}, ${when}" @click=${(): unknown => this.#open(version)}>
      ${picture ? html`<img src=${picture} alt="" />` : html`<pre>${version.preview}</pre>`}
      <b dir="auto">${title}</b><span class="quiet">${when}${note && ` · ${note}`}</span>
    </button>`;
  }

  #nameBox(work: Work): TemplateResult {
    const keep = ({ target }: Event): void => {
      const name = (target as HTMLInputElement).value.trim();
      this.workspace.library.rename(work.work, name);
    };
    const end = (event: KeyboardEvent): void => {
      if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
      event.preventDefault();
      const box = event.target as HTMLInputElement;
      if (event.key === 'Escape') this.workspace.library.rename(work.work, box.dataset.was ?? '');
      box.blur();
      this.#focus(work, '.menu');
    };
    const begin = ({ target }: Event): void => {
      const box = target as HTMLInputElement;
      box.value = box.dataset.was = work.name;
      box.select();
    };
    const leave = (): void => {
      this.#renaming = '';
      // A box that is being removed loses the focus in the middle of a drawing.
      queueMicrotask(() => this.#draw());
    };
    return html`<input aria-label=${this.#text.name} placeholder=${this.#text.name} maxlength="80"
      @focus=${begin} @input=${keep} @keydown=${end} @blur=${leave} />`;
  }

  #card(work: Work): TemplateResult {
    const [text, [newest], { session, codes }] = [this.#text, work.versions, this.workspace];
    const deleted = this.#deleted.get(work.work);
    if (deleted) {
      const bringBack = (): void => {
        this.#deleted.delete(work.work);
        deleted.bringBack();
        this.#focus(work, '.menu');
      };
      return html`<p class="quiet">${text.deleted}</p><button data-act="bring-back" @click=${bringBack}>${text.bringBack}</button>`;
    }
    const isOpen = [session, ...codes.all].some((open) => open.work === work.work);
    const rename = (): void => {
      this.#renaming = work.work;
      this.#focus(work, 'input');
    };
    const actions = html`<button data-act="versions" @click=${(): void => this.#unfold(work.work)}>${text.versions(work.versions.length)}</button>
      ${menu(`work-${work.work}`, text.edit, [
        ['rename', text.rename, rename],
        ['download', text.download, (): unknown => this.#download(newest, work.name)],
        ['delete', text.delete, (): unknown => this.#delete(work)],
      ])}`;
    return html`${this.#face(newest, work.name || this.#kindOf(newest), isOpen ? text.onShow : '')}
      <div class="work-actions">${this.#renaming === work.work ? this.#nameBox(work) : actions}</div>`;
  }

  #unfold(work: string): void {
    [this.#unfolded, this.#most] = [work, PAGE];
    this.#draw();
    this.#dialog.querySelector<HTMLElement>('#work-back, .work-face')?.focus();
  }

  #draw(): void {
    if (!this.#dialog.open) return;
    const [text, { library, language }] = [this.#text, this.workspace];
    const kept = library.works.filter(({ work }) => !this.#deleted.has(work));
    const works = [...kept, ...Array.from(this.#deleted.values(), ({ work }) => work)].sort(
      (a, b) => b.versions[0].at - a.versions[0].at,
    );
    const unfolded = works.find(({ work }) => work === this.#unfolded);
    const all = unfolded?.versions ?? works.map(({ versions }) => versions[0]);
    const listed = all.slice(0, this.#most);
    this.#thumbnails.want(listed);
    const cards = unfolded
      ? listed.map(
          (version) =>
            html`<li>${this.#face(version, unfolded.name || this.#kindOf(version), '')}</li>`,
        )
      : repeat(
          works.slice(0, this.#most),
          ({ work }) => work,
          (work) => html`<li data-work=${work.work}>${this.#card(work)}</li>`,
        );
    const more = (): void => {
      this.#most += PAGE;
      this.#draw();
    };
    render(
      html`${dialogHead(this.#dialog, text.title, language)}
        ${unfolded ? html`<button id="work-back" @click=${(): void => this.#unfold('')}>${icon('back')}${text.back}</button>` : nothing}
        ${all.length === 0 ? html`<p>${text.empty}</p>` : html`<ul class="works">${cards}</ul>`}
        ${all.length > listed.length ? html`<button id="work-more" @click=${more}>${text.more}</button>` : nothing}
        <p class="quiet work-limits">${text.limits(LONGEST_KEPT / 1e6, MOST_VERSIONS)}</p>`,
      this.#dialog,
    );
  }
}

export function workButton(workspace: Workspace): TemplateResult {
  const { title } = workText[workspace.language];
  return html`<button id="work" aria-label=${title} title=${title} @click=${(): unknown => new WorkDialog(workspace)}>
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M2.5 15.5v-11h5l2 2h8v9z" /></svg><span>${title}</span>
  </button>`;
}
