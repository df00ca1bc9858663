import {
  type AttributedEdge,
  DEEPEST,
  fault,
  type Imported,
  labelled,
  lineFinder,
  type Node,
  positionIn,
  type Reading,
} from './imported.ts';

/** Keys may repeat. */
interface Entry {
  key: string;
  value: string | Entry[];
  line: number;
}

const ENTITIES: Record<string, string> = { amp: '&', quot: '"', lt: '<', gt: '>', apos: "'" };

function unescaped(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/&(?:#(\d{1,6})|([a-z]+));/g, (whole, code, name) =>
      code
        ? String.fromCodePoint(Number(code))
        : Object.hasOwn(ENTITIES, name)
          ? ENTITIES[name]
          : whole,
    );
}

function parse(text: string): Entry[] {
  const lineOf = lineFinder(text);
  const open: Entry[][] = [[]];
  let key: string | undefined;
  for (const { 0: token, index } of text.matchAll(/#.*|"[^"]*"|[[\]]|[^\s[\]]+/g)) {
    const line = lineOf(index);
    if (token[0] === '#') continue;
    if (key === undefined && token === ']' && open.length > 1) open.pop();
    else if (key === undefined && /^[a-z_]/i.test(token)) key = token;
    else if (key === undefined || token === ']') throw fault('syntax', line, 'GML', token);
    else {
      const value = token === '[' ? [] : token[0] === '"' ? unescaped(token) : token;
      open[open.length - 1].push({ key, value, line });
      if (typeof value !== 'string' && open.push(value) > DEEPEST)
        throw fault('too-deep', line, String(DEEPEST));
      key = undefined;
    }
  }
  if (open.length > 1 || key !== undefined)
    throw fault('unfinished', lineOf(text.trimEnd().length), 'GML');
  return open[0];
}

const entriesOf = (entry?: Entry): Entry[] => (Array.isArray(entry?.value) ? entry.value : []);

const find = (entry: Entry | undefined, key: string): Entry | undefined =>
  entriesOf(entry).find((each) => each.key.toLowerCase() === key);

function textOf(entry: Entry | undefined, key: string): string | undefined {
  const value = find(entry, key)?.value;
  return typeof value === 'string' ? value : undefined;
}

function required(entry: Entry, key: string): string {
  const value = textOf(entry, key);
  if (!value) throw fault('missing-field', entry.line, key);
  return value;
}

export function importGml(text: string, reading: Reading): Imported {
  const graph = find({ key: '', value: parse(text), line: 1 }, 'graph');
  if (!graph) throw fault('no-graph', 1, 'GML');
  const all = (key: string): Entry[] =>
    entriesOf(graph).filter((each) => each.key.toLowerCase() === key);
  const nodes = all('node').map((node): Node => {
    const place = find(node, 'graphics') ?? node;
    const position = positionIn(textOf(place, 'x'), textOf(place, 'y'));
    return {
      id: required(node, 'id'),
      label: textOf(node, 'label') ?? textOf(node, 'name'),
      position,
    };
  });
  const bothWays = textOf(graph, 'directed') !== '1';
  const edges = all('edge').map((edge): AttributedEdge => {
    const own = entriesOf(edge).flatMap(({ key, value }): [string, string][] =>
      typeof value === 'string' && !/^(source|target)$/i.test(key) ? [[key, value]] : [],
    );
    const [from, to] = [required(edge, 'source'), required(edge, 'target')];
    return { from, to, line: edge.line, bothWays, attributes: new Map(own) };
  });
  return labelled(nodes, edges, reading);
}
