export const FORMATS = [
  'edges',
  'contest',
  'matrix',
  'literal',
  'dot',
  'graphml',
  'dimacs',
  'matrix-market',
  'grid',
  'city',
] as const;

/** What may come before a file's first word. */
const PREAMBLE = /^(?:\s|(?:#|\/\/|```|import |from \S+ import )[^\r\n]*|\/\*[\s\S]*?\*\/)*/;

/** Leaves `name =` of a declaration in C, Java or JavaScript, and of a puzzle site's example. */
export function plainAssignments(text: string): string {
  return text
    .replace(/^[ \t]*Input:|^[ \t]*Output:.*|<class\s'\w+'>,\s?/gm, '')
    .replace(/^[ \t]*(?:[\w<>[\]]{1,40} +){1,4}(\w+)(?:\[\w*\])* *=(?!>)/gm, '$1 =');
}

/** A grid that is written as a list of lists or of strings, as plain rows. Other text is left as it is. */
export function gridRows(text: string): string {
  const opening = /^\s*(?:Input:\s*)?(?:\w+\s*=\s*)?\[(?=\s*[["'])/;
  if (!opening.test(text)) return text;
  const rows = text.replace(opening, (taken) => taken.replace(/[^\n]/g, ''));
  const rowEnd = rows.includes('[') ? /\] *,? *(?=\[)/g : /["'] *, *(?=["'])/g;
  return rows.replace(rowEnd, '\n').replace(/[[\]"']|, *$/gm, '');
}

export function isNamedGrid(text: string): boolean {
  return /^\s*(Input:\s*)?(grid|maps?|board|maze)\s*=\s*\[\s*[["']/i.test(text.slice(0, 500));
}

/** The formats that the engine does not read itself, told by how they begin. */
export function foreignFormat(text: string): 'dot' | 'graphml' | 'literal' | undefined {
  const start = plainAssignments(text.slice(0, 20_000).replace(PREAMBLE, '').slice(0, 500)).trim();
  if (/^<(\?xml|graphml|!--|!doctype)/i.test(start)) return 'graphml';
  if (/^(strict\s+)?(di)?graph(\s+("[^"]*"|[^\s{=]+))?\s*\{/i.test(start)) return 'dot';
  const assigned =
    /^[\p{L}_][\p{L}\w.]*(\s*(: *[\w[\], ]+|\[.*\] *)?=(?!>)|\( *(\w+, *)?[[{])/u.test(start);
  const bracketed = /^([[({]\s*([[({'"‘“#]|[^\s\])}]+\s*[,:])|\{\s*\}|\[\s*\])/.test(start);
  const isLiteral = bracketed || (assigned && /[[{]/.test(start) && !start.startsWith('sep='));
  return isLiteral ? 'literal' : undefined;
}
