// Choosing a judge problem, and what the judge would print.

import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../../wasm/src/engine.ts';
import { type Doc, newDoc } from '../document/doc.ts';
import { gridDoc } from '../document/grid-text.ts';
import { pageText } from '../i18n/page.ts';
import type { Shown } from '../player/session.ts';
import { asEdgeList } from '../share/snippets.ts';
import { listFrom } from './engine.ts';
import { type Choice, choiceField } from './fields.ts';
import type { Workspace } from './workspace.ts';

const LONGEST_OUTPUT = 100_000;

const problemsFor = listFrom<Problem>('problems');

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

export function problemOptions(workspace: Workspace): TemplateResult {
  const { session, language } = workspace;
  const { doc, shown } = session;
  const text = pageText[language];
  const all = problemsFor(workspace);
  const choices = all.map(
    ({ name, number, title }): Choice => [name, `${title[language]} (${number || name})`],
  );
  const choose = (format: string): void => {
    // What the student pasted before choosing its problem stays.
    const pasted = !all.some(({ example }) => example === doc.input) && session.error !== null;
    const input = pasted ? doc.input : all.find(({ name }) => name === format)?.example;
    void workspace.open(newDoc({ mode: 'problem', format, input }));
  };
  return html`${choiceField('problem', text.problem, choices, doc.format, choose)}
    ${shown && shown.recording.kind !== 'flood' ? html`<button id="edit-copy" @click=${(): unknown => workspace.open(editable(shown))}>${text.editCopy}</button>` : nothing}`;
}

export function outputView({ session, language }: Workspace): TemplateResult | typeof nothing {
  const output = session.error ? undefined : session.shown?.output;
  if (output === undefined) return nothing;
  const text = pageText[language];
  const shown = output.length > LONGEST_OUTPUT ? `${output.slice(0, LONGEST_OUTPUT)}…` : output;
  return html`<div class="output-title"><b>${text.output}</b>
      <button @click=${(): unknown => navigator.clipboard?.writeText(output)}>${text.copy}</button></div>
    <pre id="output" tabindex="0">${shown}</pre>`;
}
