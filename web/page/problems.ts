// Choosing a judge problem, and what the judge would print.

import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../../wasm/src/engine.ts';
import { type Doc, newDoc } from '../document/doc.ts';
import { gridDoc } from '../document/grid-text.ts';
import { readStored } from '../document/stored.ts';
import { pageText } from '../i18n/page.ts';
import { type Shown, UNTOUCHED } from '../player/session.ts';
import { asEdgeList } from '../share/snippets.ts';
import { copy } from '../views/clipboard.ts';
import { oldMark } from '../views/task.ts';
import { listFrom } from './engine.ts';
import { type Choice, choiceField } from './fields.ts';
import type { Workspace } from './workspace.ts';

const LONGEST_OUTPUT = 100_000;

const problemsFor = listFrom<Problem>('problems');

export function problemTitle(workspace: Workspace, problem: string): string {
  const found = problemsFor(workspace).find(({ name }) => name === problem);
  return found?.title[workspace.language] ?? problem;
}

/** The same input in the mode where it can be drawn on. */
function editable(shown: Shown): Doc {
  const { doc, recording } = shown;
  if (recording.kind === 'grid') {
    return gridDoc(newDoc({ mode: 'grid', algorithm: recording.algorithm }), recording);
  }
  if (recording.kind === 'elephant' || recording.kind === 'shark')
    return newDoc({ mode: recording.kind, input: doc.input });
  return asEdgeList(shown);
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
  const { example: input = '' } = problemsFor(workspace).find(({ name }) => name === format) ?? {};
  const example = newDoc({ mode: 'problem', format, input });
  const [isPasted, wasFaulty] = [carry && from.work !== UNTOUCHED, from.error !== null];
  const last = library.works
    .map(({ versions: [newest] }) => newest)
    .find(({ kind, problem }) => kind === 'problem' && problem === format);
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
  const choices = problemsFor(workspace).map(
    ({ name, number, title }): Choice => [name, `${title[language]} (${number || name})`],
  );
  const editCopy = async (): Promise<unknown> => {
    const current = await session.settled();
    return current && session === workspace.session && workspace.choose(editable(current));
  };
  return html`${choiceField('problem', text.problem, choices, doc.format, (name) => chooseProblem(workspace, name))}
    ${shown && shown.recording.kind !== 'flood' ? html`<button id="edit-copy" ?disabled=${session.error !== null} @click=${editCopy}>${text.editCopy}</button>` : nothing}`;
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
