// Files coming in by drop or by dialog, and going out as downloads.

import { html, type TemplateResult } from 'lit';
import {
  copyText,
  EXPORT_FORMATS,
  type ExportFormat,
  tongueOfFile,
} from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';
import { textIn } from '../../document/long-text.ts';
import { readingText } from '../../locales/page.ts';
import { problemOf } from '../../modes/documents.ts';
import { failure, orThrow } from '../../player/latest.ts';
import type { Task } from '../../player/task.ts';
import { type MenuItem, menu } from '../../views/controls/menu.ts';
import { download } from '../../views/handing/download.ts';
import { engine } from '../engine/client.ts';
import { showTab } from '../parts/tabs.ts';
import { openText } from '../work/opening.ts';
import type { Workspace } from '../work/workspace.ts';
import { openBench } from '../workbench/opening.ts';

const EXTENSIONS: Record<ExportFormat, string> = {
  edges: 'txt',
  matrix: 'csv',
  python: 'py',
  dot: 'dot',
  mermaid: 'mmd',
  tikz: 'tex',
};

async function textOf(files: File[], present: Doc, task: Task, encoding?: string): Promise<Blob> {
  const limits = orThrow(await engine.ask('limits', null));
  const [graphs, coordinates]: Blob[][] = [[], []];
  for (const file of files) {
    const text = await copyText(file, limits.textBytes, encoding, (share) => {
      if (task.signal.aborted) orThrow(failure('cancelled'));
      task.advance(share);
    });
    const isCoordinates = /^p aux sp co/m.test(await text.slice(0, 5000).text());
    (isCoordinates ? coordinates : graphs).push(text);
  }
  if (graphs.length > 1) orThrow(failure('one-file'));
  // Coordinates that come alone belong to the graph that is open.
  const graph =
    graphs[0] ?? (/^a \d/m.test(present.input) ? (present.whole?.blob ?? present.input) : '');
  return new Blob([graph, ...coordinates.flatMap((text) => ['\n', text])]);
}

/** Kept so that they can be opened again in another encoding. */
let lastFiles: File[] = [];

function openFiles(workspace: Workspace, files: File[], encoding?: string): void {
  if (files.length === 0) return;
  lastFiles = files;
  const { session } = workspace;
  const { doc } = session;
  const problem = problemOf(doc);
  void workspace.attempt(async (task) => {
    const text = await textOf(files, doc, task, encoding);
    if (problem && tongueOfFile(files[0].name) && !task.signal.aborted) {
      workspace.checking.hasCode = true;
      workspace.codes.write(problem, (await text.text()).replace(/\r\n?/g, '\n'));
      return openBench(workspace, problem);
    }
    const { input, whole } = await textIn(text);
    await openText(workspace, input, task, whole);
    const { shown } = workspace.session;
    const hasText = !shown?.isFilm || workspace.desk.opensOnText;
    if (hasText && !workspace.showsGuest && !task.signal.aborted) void showTab('text');
  }, files[0].name);
  // The worker does one thing at a time, and this run's input is about to be replaced.
  if (session.task?.slow) session.task.cancel();
}

/** For a file that could not be decoded. */
export function encodingMenu(workspace: Workspace): TemplateResult {
  const text = readingText[workspace.language];
  const items = Object.entries(text.encodings).map(
    ([label, name]): MenuItem => [label, name, (): void => openFiles(workspace, lastFiles, label)],
  );
  return menu('encoding', text.encoding, items);
}

export function acceptDrops(workspace: Workspace): void {
  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;
  const { dataset } = document.body;
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dataset.drop = readingText[workspace.language].drop;
  });
  addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) delete dataset.drop;
  });
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    delete dataset.drop;
    openFiles(workspace, [...(event.dataTransfer?.files ?? [])]);
  });
}

export function openButton(workspace: Workspace): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    openFiles(workspace, [...(input.files ?? [])]);
    input.value = '';
  };
  return html`<button @click=${(): unknown => document.getElementById('file')?.click()}>${readingText[workspace.language].open}</button>
    <input id="file" type="file" multiple hidden @change=${chosen} />`;
}

export function exportMenu(workspace: Workspace): TemplateResult {
  const { session, language } = workspace;
  const text = readingText[language];
  const save = async (to: ExportFormat, task: Task): Promise<void> => {
    await session.settled();
    const file = orThrow(await engine.ask('convert', { ...session.doc, to }, task));
    download(`graph.${EXTENSIONS[to]}`, file);
  };
  return menu(
    'export',
    text.export,
    EXPORT_FORMATS.map((format) => [
      format,
      text.values[format],
      (): unknown => workspace.attempt((task) => save(format, task)),
    ]),
  );
}
