// The problems by idea, to find one and choose it.

import { html, nothing, render, type TemplateResult } from 'lit';
import { type Language, listedTopics, type Problem, wordsOf } from '../../../wasm/src/web.ts';
import { pageText } from '../../locales/page.ts';
import { isFoundBy, passedProblems } from '../../offline/practice.ts';
import { dialogHead, openDialog } from '../parts/dialog.ts';

type Listed = Omit<Problem, 'title'>;

const namesOf = ({ name, number }: Listed): string =>
  [number, name, wordsOf(name, 'en')?.title, wordsOf(name, 'ko')?.title].join('|');

export function openChooser(
  language: Language,
  current: string,
  choose: (problem: string) => void,
): void {
  const [text, passed] = [pageText[language].chooser, passedProblems()];
  const dialog = openDialog('problems', () => document.getElementById('problem')?.focus());
  const take = (problem: string): void => {
    dialog.close();
    if (problem !== current) choose(problem);
  };
  const item = ({ name, number }: Listed): TemplateResult =>
    html`<button data-problem=${name} aria-current=${name === current} @click=${(): void => take(name)}>
      ${wordsOf(name, language)?.title}${passed.includes(name) ? html`<b class="right">✓ ${text.passed}</b>` : nothing}<span class="quiet">${number || name}</span></button>`;

  const draw = (query: string): void => {
    const topics = listedTopics(language)
      .map(({ title, problems }) => ({
        title,
        problems: problems.filter((each) => isFoundBy(query, namesOf(each))),
      }))
      .filter(({ problems }) => problems.length > 0);
    const found = topics.flatMap(({ problems }) => problems);
    const pressed = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.isComposing || found.length === 0) return;
      // The key would go on to press the button that opened this.
      event.preventDefault();
      take(
        (found.find(({ name, number }) => [name, number].includes(query.trim())) ?? found[0]).name,
      );
    };
    render(
      html`${dialogHead(dialog, text.title, language)}
        <input id="find-problem" type="search" data-own-undo placeholder=${text.find} aria-label=${text.find}
          @input=${({ target }: Event): void => draw((target as HTMLInputElement).value)} @keydown=${pressed} />
        <div class="topics">${topics.map(({ title, problems }) => html`<section><h3>${title}</h3>${problems.map(item)}</section>`)}</div>
        <p class="quiet" role="status">${found.length === 0 ? text.none : ''}</p>`,
      dialog,
    );
  };
  draw('');
  // A phone's keyboard would cover the list.
  if (!matchMedia('(pointer: coarse)').matches) dialog.querySelector('input')?.focus();
}
