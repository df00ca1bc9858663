// A text that can be read in two ways: both as small pictures, to choose from.

import { html, nothing, type TemplateResult } from 'lit';
import { lookUp } from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';
import { readingText } from '../../locales/page.ts';
import { Story } from '../../modes/story.ts';
import { isFailure, Latest } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import { plainPicture } from '../../share/figure.ts';
import { svgFile } from '../../share/svg-file.ts';
import type { Workspace } from '../work/workspace.ts';

const SIZE = { width: 360, height: 270 };

function settled(doc: Doc, option: string, value: string): Partial<Doc> {
  return option === 'format' ? { format: value } : { reading: { ...doc.reading, [option]: value } };
}

/** An address for the picture; empty for a graph that is too large to have one. */
async function pictureOf({ runner, language }: Workspace, doc: Doc, task: Task): Promise<string> {
  const outcome = await runner(
    { ...doc, algorithm: 'auto', mistake: '', positions: [], asks: false },
    task,
  );
  if (isFailure(outcome) || outcome.isFilm) return '';
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const file = svgFile(plainPicture(new Story(outcome, language), SIZE), '', theme);
  return `data:image/svg+xml,${encodeURIComponent(await file.text())}`;
}

let pictures: Latest<[Doc, option: string, ...values: string[]], string[]> | undefined;

export function twoReadingsView(workspace: Workspace): TemplateResult | typeof nothing {
  const { session, language } = workspace;
  const { error, doc } = session;
  if (error?.code !== 'two-readings') return nothing;
  const [text, [option, ...values]] = [readingText[language], error.values];
  pictures ??= new Latest(
    (task, wanted, name, ...all) =>
      Promise.all(
        all.map((value) =>
          pictureOf(workspace, { ...wanted, ...settled(wanted, name, value) }, task),
        ),
      ),
    () => workspace.changed(),
  );
  // The error outlasts its text while the next is being read.
  if (!session.task) pictures.want(doc, option, ...values);
  const addresses = session.task ? [] : (pictures.current ?? []);
  const choice = (value: string, at: number): TemplateResult => {
    const name = option !== 'weight' || value === 'none' ? lookUp(text.values, value) : value;
    return html`<button data-reading=${value} @click=${(): unknown => session.change(settled(session.doc, option, value))}>
      <span class="picture-box">${addresses[at] ? html`<img src=${addresses[at]} alt="" />` : nothing}</span>
      <span>${lookUp(text.options, option)}: <b dir="auto">${name}</b></span>
    </button>`;
  };
  return html`<div class="two-readings" role="group" aria-label=${text.twoReadings}>${values.map(choice)}</div>`;
}
