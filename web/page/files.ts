// Files coming in by drop or by dialog, and going out as downloads.

import { html, type TemplateResult } from 'lit';
import { PathlightError } from '../../wasm/src/error.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../wasm/src/export.ts';
import { readText } from '../../wasm/src/text.ts';
import { type Doc, newDoc } from '../document/doc.ts';
import { isStored, readStored } from '../document/stored.ts';
import { readingText } from '../i18n/reading.ts';
import type { Task } from '../player/task.ts';
import { download } from '../views/download.ts';
import { engine, runner } from './engine.ts';
import { menu } from './fields.ts';
import { showTab } from './tabs.ts';
import type { Workspace } from './workspace.ts';

const EXTENSIONS: Record<ExportFormat, string> = {
  edges: 'txt',
  matrix: 'csv',
  python: 'py',
  dot: 'dot',
};

const isCoordinates = (text: string): boolean => /^p aux sp co/m.test(text.slice(0, 5000));

async function textOf(files: File[], present: string): Promise<string> {
  const limits = await engine.ask('limits', null);
  if ('error' in limits) throw new PathlightError(limits.error);
  const texts = await Promise.all(files.map((file) => readText(file.stream(), limits.textBytes)));
  const [graphs, coordinates] = [
    texts.filter((text) => !isCoordinates(text)),
    texts.filter(isCoordinates),
  ];
  if (graphs.length > 1) throw new PathlightError({ code: 'one-file', line: 0, values: [] });
  // Coordinates that come alone belong to the graph that is open.
  return [graphs[0] ?? (/^a \d/m.test(present) ? present : ''), ...coordinates].join('\n');
}

/** Tried first, so that a file that cannot be read leaves the work on show as it was. */
export async function openFiles(workspace: Workspace, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { doc } = workspace.session;
  await workspace.attempt(async (task) => {
    const input = await textOf(files, doc.input);
    if (isStored(input)) return workspace.host(readStored(input));
    const format = doc.mode === 'problem' ? doc.format : 'auto';
    const fresh = newDoc({ mode: doc.mode, input, format });
    const trial = await runner(fresh, task);
    // Only the user can settle this, in the text panel.
    if ('error' in trial && trial.error.code !== 'unclear-decimal')
      throw new PathlightError(trial.error);
    await workspace.open('error' in trial ? fresh : trial.doc);
    if (workspace.session.shown?.recording.kind !== 'flood' || doc.mode === 'problem')
      showTab('text');
  }, files[0].name);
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
    void openFiles(workspace, [...(event.dataTransfer?.files ?? [])]);
  });
}

export function openButton(workspace: Workspace): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    void openFiles(workspace, [...(input.files ?? [])]);
    input.value = '';
  };
  return html`<button @click=${(): unknown => document.getElementById('file')?.click()}>${readingText[workspace.language].open}</button>
    <input id="file" type="file" multiple hidden @change=${chosen} />`;
}

export function exportMenu(workspace: Workspace, doc: Doc): TemplateResult {
  const text = readingText[workspace.language];
  const save = async (to: ExportFormat, task: Task): Promise<void> => {
    const file = await engine.ask('convert', { ...doc, to }, task);
    if ('error' in file) throw new PathlightError(file.error);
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
