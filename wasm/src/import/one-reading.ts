// Reads a text in one way: through an importer, or by the engine itself.

import { loadPlainFormat } from '../engine.ts';
import { quoted } from '../graph/export.ts';
import type { GraphStore } from '../graph/store.ts';
import { failure, PathlightError } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import type { ReadGraph } from '../native/native.ts';
import { importCases } from './cases.ts';
import { oneRecordALine } from './csv.ts';
import { importDot } from './dot.ts';
import { foreignFormat, type ImportedFormat, isImported, isNamedGrid, startOf } from './formats.ts';
import { importGexf } from './gexf.ts';
import { importGml } from './gml.ts';
import { importGraphMl } from './graphml.ts';
import type { Imported, ImportedMatrix, Importer } from './imported.ts';
import { importLiteral } from './literal.ts';
import { importMermaid } from './mermaid.ts';
import { importNeighbours } from './neighbours.ts';
import type { CheckedOptions } from './options.ts';
import { importPajek } from './pajek.ts';
import { importTgf, looksLikeTgf } from './tgf.ts';
import { tidied } from './tidy.ts';
import { importTriangle } from './triangle.ts';

/** These hold all of a text as objects, so they take less of it than the engine does. */
const IMPORTERS: Record<ImportedFormat, { read: Importer; mostBytes: number }> = {
  neighbours: { read: importNeighbours, mostBytes: 10e6 },
  triangle: { read: importTriangle, mostBytes: 10e6 },
  literal: { read: importLiteral, mostBytes: 10e6 },
  dot: { read: importDot, mostBytes: 5e6 },
  mermaid: { read: importMermaid, mostBytes: 5e6 },
  graphml: { read: importGraphMl, mostBytes: 50e6 },
  gexf: { read: importGexf, mostBytes: 50e6 },
  gml: { read: importGml, mostBytes: 50e6 },
  pajek: { read: importPajek, mostBytes: 10e6 },
  tgf: { read: importTgf, mostBytes: 10e6 },
  cases: { read: importCases, mostBytes: 50e6 },
};

export const withLineFeeds = (text: string): string =>
  text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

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

/** The format that a text announces, or else `auto`. */
export function announced(text: string): string {
  const start = startOf(text);
  if (isNamedGrid(text)) return 'grid';
  if (start[0] === '<' && text.slice(0, 20_000).includes('<gexf')) return 'gexf';
  if (/^\*(vertices\s+\d|network\b)/im.test(start)) return 'pajek';
  if (/^((creator|version|comment)\s.*\s+)*graph\s*\[/i.test(start)) return 'gml';
  if (
    /^(---\s[\s\S]*?\s---\s+)?(%%.*\s+)*(graph|flowchart)[ \t]+(TB|TD|BT|LR|RL)[ \t]*[;\r\n]/.test(
      start,
    )
  )
    return 'mermaid';
  const isTgf = (): boolean =>
    text.length <= IMPORTERS.tgf.mostBytes && looksLikeTgf(withLineFeeds(text));
  return foreignFormat(text) ?? (text.includes('#') && isTgf() ? 'tgf' : 'auto');
}

function readTable(store: GraphStore, text: string, reading: CheckedOptions): ReadGraph {
  if (!text.includes('"') || reading.format === 'grid')
    return loadPlainFormat(store, text, reading, false);
  const lines = withLineFeeds(text);
  // A cell that spans lines would hide the separator.
  const joined = lines
    .slice(0, 300_000)
    .replace(/(?<=^|[\n,;\t])"[^"]*"/g, (cell) => cell.replaceAll('\n', ' '));
  return store.read(oneRecordALine(lines, reading.separator ?? store.separatorOf(joined)), reading);
}

/** `format` is one to try. An importer that sees `auto` in `given` knows that it was only guessed. */
export function readOneWay(
  store: GraphStore,
  text: string,
  given: CheckedOptions,
  format = given.format === 'auto' ? announced(text) : given.format,
): ReadGraph {
  const reading = { ...given, format };
  if (!isImported(format)) return readTable(store, tidied(text), reading);
  const { read, mostBytes } = IMPORTERS[format];
  if (text.length > mostBytes) throw failure('text-too-long', String(mostBytes));
  const { isWeight, likelyWeights } = store.sense;
  const plain = withLineFeeds(tidied(text)).replaceAll('\u00A0', ' ');
  const imported = read(plain, { ...given, isWeight, likelyWeights });
  if (!('text' in imported)) return readImported(store, imported, reading);
  const excerpt = store.read(imported.text, {
    ...reading,
    format: imported.format,
    skip: undefined,
  });
  return Object.assign(excerpt, { format, notes: [...imported.notes, ...excerpt.notes] });
}
