import {
  type AttributedEdge,
  type Attributes,
  fault,
  type Imported,
  positionIn,
  type Reading,
  weigh,
} from './imported.ts';
import { type Dict, type List, scalarOf, type Value } from './literal-syntax.ts';

const FROM = ['source', 'from', 'src', 'u', 'start', '출발', '출발역', '출발지'];
export const TO = [
  'target',
  'to',
  'dst',
  'dest',
  'v',
  'end',
  'node',
  'vertex',
  'neighbor',
  'neighbour',
  '도착',
  '도착역',
  '도착지',
];

/** The value under the first of `names` that the dict has, in any letter case. */
export function field(dict: Dict, names: string[]): Value | undefined {
  for (const name of names) {
    const found = dict.entries.find(([key]) => key.text.toLowerCase() === name);
    if (found) return found[1];
  }
  return undefined;
}

export function textOf(dict: Dict, ...names: string[]): string | undefined {
  const value = field(dict, names);
  return value?.kind === 'scalar' ? value.text : undefined;
}

export function requiredText(dict: Dict, names: string[]): string {
  const value = field(dict, names);
  if (!value) throw fault('missing-field', dict.line, names[0]);
  return value.kind === 'dict' ? requiredText(value, ['id', 'name']) : scalarOf(value).text;
}

/** Cytoscape and Graphology keep an item's fields one level down. */
function flattened(item: Value): Dict {
  if (item.kind !== 'dict') throw fault('literal-shape', item.line);
  const inner = ['data', 'attributes', 'position'].map((name) => field(item, [name]));
  const entries = [item, ...inner].flatMap((part) => (part?.kind === 'dict' ? part.entries : []));
  return { ...item, entries };
}

export function attributesOf(dict: Dict): Attributes {
  const structural = [...FROM, ...TO, 'id', 'key'];
  return new Map(
    dict.entries.flatMap(([key, value]) =>
      value.kind === 'scalar' && !structural.includes(key.text.toLowerCase())
        ? [[key.text, value.text]]
        : [],
    ),
  );
}

export function isEdgeObject(item: Value | undefined): boolean {
  return item?.kind === 'dict' && [FROM, TO].every((names) => field(flattened(item), names));
}

/** A dict of columns, as pandas has it, or of weights by pair, as the list of edges that it stands for. */
export function asEdgeList(dict: Dict): List | undefined {
  const { entries, line } = dict;
  const [from, to] = [FROM, TO].map((names) => field(dict, names));
  if (
    from?.kind === 'list' &&
    to?.kind === 'list' &&
    entries.every(
      ([, column]) => column.kind === 'list' && column.items.length === from.items.length,
    )
  ) {
    const isVertex = (item: Value): boolean =>
      item.kind !== 'scalar' || field(dict, [item.text.toLowerCase()]) !== undefined;
    if (from.items.length === 0 || [...from.items, ...to.items].some(isVertex)) return undefined;
    const row = (_: Value, at: number): Dict => ({
      kind: 'dict',
      line,
      entries: entries.map(([key, column]) => [key, (column as List).items[at]]),
    });
    return { kind: 'list', line, items: from.items.map(row) };
  }
  if (
    entries.length === 0 ||
    !entries.every(([key, value]) => value.kind === 'scalar' && key.text.split(',').length === 2)
  )
    return undefined;
  const items = entries.map(
    ([key, weight]): List => ({
      kind: 'list',
      line: key.line,
      items: [...key.text.split(',').map((text) => ({ ...key, text })), weight],
    }),
  );
  return { kind: 'list', line, items };
}

/** The labels and positions of a list of nodes, which may be names or objects. */
export function readNodes(nodes: List): Pick<Imported, 'labels' | 'positions'> {
  const positions = new Map<string, [number, number]>();
  const labels = nodes.items.map((item, at) => {
    if (item.kind !== 'dict') return scalarOf(item).text;
    const node = flattened(item);
    const name = field(node, ['id', 'key', 'name', 'label']);
    const label = name ? scalarOf(name).text : String(at);
    const position = positionIn(textOf(node, 'x'), textOf(node, 'y'));
    if (position) positions.set(label, position);
    return label;
  });
  return { labels, positions };
}

/** Cytoscape may list its nodes and its edges together. Undefined for any other list. */
export function partedElements(list: List): [nodes: List, edges: List] | undefined {
  if (!list.items.every((item) => item.kind === 'dict' && field(item, ['data'])?.kind === 'dict'))
    return undefined;
  const [nodes, edges] = [false, true].map((isEdge) => ({
    ...list,
    items: list.items.filter((item) => isEdgeObject(item) === isEdge),
  }));
  return edges.items.length > 0 ? [nodes, edges] : undefined;
}

/** `[{source, target, weight}]`. As in D3, the ends may be indices into the list of nodes. */
export function readEdgeObjects(list: List, labels: string[], reading: Reading): Imported {
  const edges = list.items.map(flattened).map(
    (edge): AttributedEdge => ({
      from: requiredText(edge, FROM),
      to: requiredText(edge, TO),
      line: edge.line,
      bothWays: /^true$/i.test(textOf(edge, 'undirected') ?? ''),
      attributes: attributesOf(edge),
    }),
  );
  const known = new Set(labels);
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  if (
    ends.some((end) => !known.has(end)) &&
    ends.every((end) => /^\d+$/.test(end) && labels[+end])
  ) {
    for (const edge of edges) [edge.from, edge.to] = [labels[+edge.from], labels[+edge.to]];
  }
  return { labels: [], edges, notes: weigh(edges, reading) };
}
