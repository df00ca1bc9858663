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
] as const;

/** What may come before a file's first word. */
const PREAMBLE = /^(?:\s|(?:#|\/\/|```|import |from \S+ import )[^\r\n]*|\/\*[\s\S]*?\*\/)*/;

/** The formats that the engine does not read itself, told by how they begin. */
export function foreignFormat(text: string): 'dot' | 'graphml' | 'literal' | undefined {
  const start = text.slice(0, 20_000).replace(PREAMBLE, '').slice(0, 500);
  if (/^<(\?xml|graphml|!--|!doctype)/i.test(start)) return 'graphml';
  if (/^(strict\s+)?(di)?graph(\s+("[^"]*"|[^\s{=]+))?\s*\{/i.test(start)) return 'dot';
  const assigned = /^((const|let|var)\s+)?[\p{L}_][\p{L}\w]*\s*(: *[\w[\], ]+)?=(?!>)/u.test(start);
  const bracketed = /^([[({]\s*([[({'"‘“#]|[^\s\])}]+\s*[,:])|\{\s*\}|\[\s*\])/.test(start);
  const isLiteral = bracketed || (assigned && /[[{]/.test(start) && !start.startsWith('sep='));
  return isLiteral ? 'literal' : undefined;
}
