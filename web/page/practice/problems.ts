// Choosing a judge problem, and what the judge would print.

import { html, nothing, type TemplateResult } from 'lit';
import {
  type Language,
  listedProblems,
  solutionOf,
  statementOf,
  wordsOf,
} from '../../../wasm/src/web.ts';
import { readStored } from '../../document/stored.ts';
import { pageText } from '../../locales/page.ts';
import { chosenProblem, problemDoc } from '../../modes/documents.ts';
import { pageModeOf } from '../../modes/page.ts';
import { UNTOUCHED } from '../../player/session.ts';
import { icon } from '../../views/controls/icons.ts';
import { oldMark } from '../../views/controls/task.ts';
import { copy } from '../../views/handing/clipboard.ts';
import type { Workspace } from '../work/workspace.ts';
import { openChooser } from './chooser.ts';

const LONGEST_OUTPUT = 100_000;

export function problemTitle(problem: string, language: Language): string {
  return wordsOf(problem, language)?.title ?? problem;
}

/**
 * What the student has pasted comes along if it suits the problem, or suited nothing so far. Otherwise
 * the problem opens on their last input for it, or on its example.
 */
export async function chooseProblem(
  workspace: Workspace,
  format: string,
  carry = true,
): Promise<void> {
  const { session: from, library } = workspace;
  const { example: input = '' } = listedProblems().find(({ name }) => name === format) ?? {};
  const example = problemDoc(format, input);
  const [isPasted, wasFaulty] = [carry && from.work !== UNTOUCHED, from.error !== null];
  const last = library.works
    .map(({ versions: [newest] }) => newest)
    .find(({ kind, problem }) => kind === example.mode && problem === format);
  // The problem changes at once, so that whatever is pasted next is for this one.
  const gesture = {};
  const first = isPasted
    ? workspace.choose({ ...example, input: from.doc.input }, { gesture })
    : workspace.choose(example, { gesture, work: UNTOUCHED });
  const { session } = workspace;
  const { turn } = session.history;
  if (isPasted ? (await first) || wasFaulty : !last) return;
  const text = last && (await library.read(last.id));
  if (turn !== session.history.turn) return;
  if (last && text) await session.open(readStored(text).doc, { gesture, work: last.work });
  else await session.open(example, { gesture, work: UNTOUCHED });
}

export function problemOptions(workspace: Workspace): TemplateResult {
  const { session, language } = workspace;
  const { doc, shown } = session;
  const text = pageText[language];
  const { number } = listedProblems().find(({ name }) => name === doc.format) ?? {};
  const open = (): void =>
    openChooser(language, session.doc.format, (name) => chooseProblem(workspace, name));
  const editCopy = async (): Promise<unknown> => {
    const current = await session.settled();
    const copied = current && pageModeOf(current.recording).editable?.(current);
    return copied && session === workspace.session && workspace.choose(copied);
  };
  return html`<button id="problem" class="menu" value=${doc.format} aria-haspopup="dialog" title=${text.problem} @click=${open}>${problemTitle(doc.format, language)} <span class="quiet">${number}</span>${icon('forward')}</button>
    ${shown && pageModeOf(shown.recording).editable ? html`<button id="edit-copy" ?disabled=${session.error !== null} @click=${editCopy}>${text.editCopy}</button>` : nothing}`;
}

export function openExample(workspace: Workspace): Promise<unknown> {
  const problem = chosenProblem(workspace.session.doc);
  const { example = '' } = listedProblems().find(({ name }) => name === problem) ?? {};
  return workspace.choose(problemDoc(problem, example), { work: UNTOUCHED });
}

export function statementView(
  { session, language }: Workspace,
  isOpen = false,
): TemplateResult | typeof nothing {
  const problem = chosenProblem(session.doc);
  const statement = statementOf(problem, language);
  if (!statement) return nothing;
  const text = pageText[language].statement;
  const prose = (words: string): unknown[] =>
    words.split('`').map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
  const parts = ['input', 'output', 'limits'] as const;
  const fold = (title: string, content: unknown): TemplateResult =>
    html`<details><summary>${title}</summary>${content}</details>`;
  return html`<details id="statement" ?open=${isOpen}><summary>${text.title}</summary><p>${prose(statement.task)}</p>
    ${parts.map((part) => html`<p><b>${text[part]}</b> ${prose(statement[part])}</p>`)}
    ${(['hint', 'idea'] as const).map((part) => fold(text[part], html`<p>${prose(statement[part])}</p>`))}
    ${fold(text.solution, html`<pre tabindex="0">${solutionOf(problem)}</pre>`)}
    <p><a href="problems/${language}/${problem}.html">${text.page}</a></p></details>`;
}

export function outputView({ session, language }: Workspace): TemplateResult | typeof nothing {
  const output = session.error ? undefined : session.shown?.output;
  if (output === undefined) return nothing;
  const text = pageText[language];
  const shown = output.length > LONGEST_OUTPUT ? `${output.slice(0, LONGEST_OUTPUT)}…` : output;
  const current = async (): Promise<string> =>
    (await session.settled())?.output ?? Promise.reject(session.error);
  return html`<div class="output-title"><b>${text.output}</b>${oldMark(session.isOld, language)}
      <button id="copy-output" @click=${(): unknown => copy(current()).catch(() => {})}>${text.copy}</button></div>
    <pre id="output" class=${session.isOld ? 'old' : ''} tabindex="0">${shown}</pre>`;
}
