import type { Loader } from '../engine.ts';
import { quoted } from '../graph/export.ts';
import type { GraphStore } from '../graph/store.ts';
import { failure, PathlightError } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import type { ReadGraph } from '../native/native.ts';
import { oneRecordALine } from './csv.ts';
import { importDot } from './dot.ts';
import { importGraphMl } from './graphml.ts';
import type { Imported, ImportedMatrix, Importer } from './imported.ts';
import { importLiteral } from './literal.ts';
import type { CheckedOptions } from './options.ts';

/** These parsers build a tree of the whole text, so they take less of it than the engine does. */
const IMPORTERS = new Map<string, { read: Importer; mostBytes: number }>([
  ['dot', { read: importDot, mostBytes: 5e6 }],
  ['graphml', { read: importGraphMl, mostBytes: 50e6 }],
  ['literal', { read: importLiteral, mostBytes: 10e6 }],
]);

const withLineFeeds = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

const field = (text: string): string => quoted(text.replace(/[\r\n]+/g, ' '));

interface Rewritten {
  text: string;
  line: number;
}

function rewritten(imported: Imported | ImportedMatrix): Rewritten[] {
  if ('rows' in imported) {
    return imported.rows.map(({ cells, line }) => ({ text: cells.map(field).join(' '), line }));
  }
  return [
    ...imported.labels.map((label) => ({ text: field(label), line: 0 })),
    ...imported.edges.map(({ from, to, weight, line, bothWays }) => ({
      text: `${field(from)} ${bothWays ? '-- ' : ''}${field(to)} ${weight ? field(weight) : ''}`,
      line,
    })),
  ];
}

/** The engine reads the rewritten text, and its line numbers are turned back into the user's. */
function readImported(
  store: GraphStore,
  imported: Imported | ImportedMatrix,
  reading: CheckedOptions,
): ReadGraph {
  const rows = rewritten(imported);
  const original = (line: number): number => rows[line - 1]?.line ?? 0;
  const moved = (message: Message): Message => ({ ...message, line: original(message.line) });
  const { directed, noEdge, firstNumber } = reading;
  const format = 'rows' in imported ? 'matrix' : 'edges';
  const plain = { format, separator: 'space', header: 'no', skip: '0', decimal: 'point' };
  let read: ReadGraph;
  try {
    const text = rows.map((row) => row.text).join('\n');
    read = store.read(text, { ...plain, directed, noEdge, firstNumber });
  } catch (error) {
    throw error instanceof PathlightError ? new PathlightError(moved(error.detail)) : error;
  }
  const own = read.notes.filter(({ code }) => !/^read-(separator|header|skip|decimal)/.test(code));
  read.format = reading.format;
  read.lines = read.lines.map(original);
  read.notes = [...imported.notes, ...own.map(moved)];
  if ('rows' in imported) return read;

  const labels = new TextDecoder().decode(read.names).split('\n', read.vertexCount);
  read.source = imported.source === undefined ? -1 : labels.indexOf(imported.source);
  if (read.source >= 0)
    read.notes.push({ code: 'source-given', line: 0, values: [labels[read.source]] });
  const positions = labels.flatMap((label) => imported.positions?.get(label) ?? []);
  if (positions.length === 2 * labels.length) store.place(read, Float64Array.from(positions));
  return read;
}

/** Reads every format. `pathlight.js` goes without this and the libraries behind it. */
export const loadAnyFormat: Loader = (store, text, reading) => {
  const importer = IMPORTERS.get(reading.format);
  if (importer) {
    if (text.length > importer.mostBytes) throw failure('text-too-long', `${importer.mostBytes}`);
    const imported = importer.read(withLineFeeds(text).replaceAll('\u00A0', ' '), reading);
    return readImported(store, imported, reading);
  }
  if (!text.includes('"')) return store.read(text, reading);
  const separator = reading.separator ?? store.separatorOf(text);
  return store.read(oneRecordALine(withLineFeeds(text), separator), reading);
};
