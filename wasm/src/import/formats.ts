/** Only the library and the playground read these. They reach the engine as an edge list. */
export const IMPORTED_FORMATS = [
  'neighbours',
  'triangle',
  'literal',
  'dot',
  'mermaid',
  'graphml',
  'gexf',
  'gml',
  'pajek',
  'tgf',
  'cases',
] as const;
export type ImportedFormat = (typeof IMPORTED_FORMATS)[number];

export const FORMATS = [
  'edges',
  'contest',
  'matrix',
  ...IMPORTED_FORMATS,
  'dimacs',
  'matrix-market',
  'grid',
  'city',
] as const;

export const isImported = (format: string): format is ImportedFormat =>
  IMPORTED_FORMATS.some((name) => name === format);

/** What may come before a file's first word. */
const PREAMBLE = /^(?:\s|(?:#|\/\/|```|import |from \S+ import )[^\r\n]*|\/\*[\s\S]*?\*\/)*/;

/** Leaves `name =` of a declaration in C, Java or JavaScript, and of a puzzle site's example. */
export function plainAssignments(text: string): string {
  return text
    .replace(/^[ \t]*Input:|^[ \t]*Output:.*|<class\s'\w+'>,\s?/gm, '')
    .replace(/^[ \t]*(?:\w[\w<>[\]:,]{0,59} +){1,5}(\w+)(?:\[\w*\])* *=(?!>)/gm, '$1 =')
    .replace(/= *new \w+(?:\[\w*\])+ *(?=\{)/g, '= ')
    .replace(/^([ \t]*)(?:\w+\.)+(?=\w+ *=(?!>))/gm, '$1');
}

const DECLARED = /^\s*(?:(\w+)\s*=\s*)?[[{](?=\s*[[{"'])/;

/** A grid that is written as a list of lists or of strings, as plain rows. Other text is left as it is. */
export function gridRows(text: string): string {
  if (!DECLARED.test(plainAssignments(text.slice(0, 500)))) return text;
  const rows = plainAssignments(text).replace(DECLARED, (taken) => taken.replace(/[^\n]/g, ''));
  const rowEnd = /[[{]/.test(rows) ? /[\]}] *,? *(?=[[{])/g : /["'] *, *(?=["'])/g;
  // The blanks inside a row's quotes are floor, and those outside are not.
  return rows
    .replace(rowEnd, (end) => `${end[0]}\n${/["']/.test(end) ? '' : ' '}`)
    .replace(/(["']) \1/g, '.')
    .replace(/^[ \t]+(?=["'])|[[\]{}"']|[,;] *$/gm, '');
}

export function isNamedGrid(text: string): boolean {
  const [opening, name = ''] = DECLARED.exec(plainAssignments(text.slice(0, 500))) ?? [];
  const isDict = opening?.endsWith('{') && /["']\s*:/.test(text.slice(0, 500));
  return /^(grid|maps?|board|maze)$/i.test(name) && !isDict;
}

/** A text from its first word on, and only as much of it as tells its format. */
export const startOf = (text: string): string =>
  text.slice(0, 20_000).replace(PREAMBLE, '').slice(0, 500);

/** The formats that the engine would mistake for an edge list, told by how they begin. */
export function foreignFormat(text: string): 'dot' | 'graphml' | 'literal' | undefined {
  const bare = startOf(text);
  if (/^<(\?xml|graphml|gexf|!--|!doctype)/i.test(bare)) return 'graphml';
  const header = bare.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ' ');
  if (/^(strict\s+)?(di)?graph(\s+("[^"]*"|[^\s{=]+))?\s*\{/i.test(header)) return 'dot';
  // An edge between two tuples, as NetworkX writes the edges of a grid.
  if (/^\([^()]*\)[ \t]+(\S{1,3}[ \t]+)?\([^()]*\)[ \t]*([\r\n{\d-]|$)/.test(bare))
    return undefined;
  const start = plainAssignments(bare).trim();
  const assigned =
    /^[\p{L}_][\p{L}\w.]*(\s*(: *[\w[\], ]+|\[.*\] *)?=(?!>)|\(\s*(\w+, *)?([[{]|dict\(|\w+ *=))/u.test(
      start,
    );
  const bracketed = /^([[({]\s*([[({'"‘“#]|[^\s\])}]+\s*[,:])|\{\s*\}|\[\s*\])/.test(start);
  const isLiteral =
    bracketed || (assigned && /[[{]|dict\(/.test(start) && !start.startsWith('sep='));
  return isLiteral ? 'literal' : undefined;
}
