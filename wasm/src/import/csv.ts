import Papa from 'papaparse';
import { quoted } from '../graph/export.ts';
import { fault, lineFinder } from './imported.ts';

const DELIMITERS: Record<string, string> = { any: ',', comma: ',', semicolon: ';', tab: '\t' };

function hasOpenQuote(text: string): boolean {
  for (let open = text.indexOf('"'); open >= 0; ) {
    const close = text.indexOf('"', open + 1);
    if (close < 0 || text.slice(open, close).includes('\n')) return true;
    open = text.indexOf('"', close + 1);
  }
  return false;
}

/**
 * The engine reads a row from each line, but a quoted cell may run over several. This puts every
 * record on its first line, and leaves the others empty so that line numbers stay true.
 */
export function oneRecordALine(text: string, separator: string): string {
  const delimiter = DELIMITERS[separator];
  if (!delimiter || !hasOpenQuote(text)) return text;
  const lineOf = lineFinder(text);
  const records: string[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    comments: '#',
    step({ data, errors, meta }) {
      const written = text.slice(start, meta.cursor);
      const spans = data.some((cell) => cell.includes('\n'));
      if (spans && errors.length > 0) throw fault('open-quote', lineOf(start));
      const cells = data.map((cell) => quoted(cell.replaceAll('\n', ' ')));
      const [above] = /^(#.*\n)*/.exec(written) ?? [''];
      const below = written.slice(above.length).replace(/[^\n]/g, '');
      records.push(spans ? above + cells.join(delimiter) + below : written);
      start = meta.cursor;
    },
  });
  return records.join('');
}
