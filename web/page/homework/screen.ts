// What the three homework screens share.

import { html, nothing, type TemplateResult } from 'lit';
import type { Language, Message } from '../../../wasm/src/web.ts';
import { homeworkText } from '../../locales/homework.ts';
import { explainOnPage, pageText } from '../../locales/page.ts';
import { orThrow } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import { againButton, taskView } from '../../views/controls/task.ts';
import { copy } from '../../views/handing/clipboard.ts';
import { engine } from '../engine/client.ts';
import { Cover } from '../parts/cover.ts';
import type { Workspace } from '../work/workspace.ts';
import type { Dealer } from './paper.ts';

interface Work {
  task: Task | null;
  error: Message | null;
  again(): void;
}

export const dealerFor =
  (task: Task): Dealer =>
  async (order) =>
    orThrow(await engine.ask('deal', order, task));

export const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export abstract class Screen extends Cover {
  /** The last text that was to be copied, and whether it was. */
  #copied: [text: string, isDone: boolean] | undefined;

  constructor(
    readonly workspace: Workspace,
    closesOnEscape = true,
  ) {
    super('homework', closesOnEscape);
  }

  protected get language(): Language {
    return this.workspace.language;
  }

  protected get text(): (typeof homeworkText)['en'] {
    return homeworkText[this.language];
  }

  protected head(title: string): TemplateResult {
    const other = this.language === 'en' ? 'ko' : 'en';
    const translate = (): void => {
      this.workspace.set({ language: other });
      this.draw();
    };
    return html`<div class="homework-row"><h1>${title}</h1><span class="actions">
      <button id="homework-language" lang=${other} @click=${translate}>${pageText[other].languageName}</button>
      <button id="close-homework" @click=${(): void => this.close()}>${pageText[this.language].close}</button>
    </span></div>`;
  }

  protected status(work: Work): TemplateResult {
    const [{ error, task }, { language }] = [work, this];
    const own: Record<string, string> = this.text.messages;
    return html`${taskView(task, language)}
      ${error ? html`<p class="banner" role="alert">${own[error.code] ?? explainOnPage(error, language)} ${againButton(work, language)}</p>` : nothing}`;
  }

  protected copyButton(
    label: string,
    work: { current?: string; settled(): Promise<string | undefined> },
    taken?: (text: string) => void,
  ): TemplateResult {
    const press = async (): Promise<void> => {
      const made = work.settled().then((text = '') => text);
      const isDone = await copy(made).then(
        () => true,
        () => false,
      );
      this.#copied = [await made, isDone];
      taken?.(await made);
      this.draw();
    };
    const [copied, isDone] = this.#copied ?? [];
    return html`<button id="homework-copy" class="primary" @click=${press}>${label}</button>
      <span role="status">${copied && copied === work.current ? (isDone ? this.text.copied : this.text.notCopied) : ''}</span>`;
  }
}
