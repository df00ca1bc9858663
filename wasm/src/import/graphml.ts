import type { XmlElement } from '@rgrove/parse-xml';
import {
  type AttributedEdge,
  type Attributes,
  fault,
  type Imported,
  lineFinder,
  note,
  positionIn,
  type Reading,
  weigh,
} from './imported.ts';
import { childrenOf, nameOf, parseRoot, required } from './xml.ts';

export function importGraphMl(text: string, reading: Reading): Imported {
  const root = parseRoot(text, 'GraphML');
  const lineOf = lineFinder(text);
  const [graph, second] = childrenOf(root, 'graph');
  if (nameOf(root) !== 'graphml' || !graph) throw fault('no-graph', lineOf(root.start), 'GraphML');

  const keys = new Map<string, string>();
  const edgeDefaults: Attributes = new Map();
  for (const key of childrenOf(root, 'key')) {
    const name = key.attributes['attr.name'] ?? key.attributes.id ?? '';
    keys.set(key.attributes.id, name);
    const [fallback] = childrenOf(key, 'default');
    if (fallback && key.attributes.for !== 'node') edgeDefaults.set(name, fallback.text.trim());
  }
  const dataOf = (element: XmlElement): [string, string][] =>
    childrenOf(element, 'data').map(({ attributes: { key = '' }, text }) => [
      keys.get(key) ?? key,
      text.trim(),
    ]);

  const labels: string[] = [];
  const positions = new Map<string, [number, number]>();
  const edges: AttributedEdge[] = [];
  const addNode = (node: XmlElement, line: number): void => {
    const id = required(node, 'id', line);
    labels.push(id);
    const data = new Map(dataOf(node));
    const position = positionIn(data.get('x'), data.get('y'));
    if (position) positions.set(id, position);
    childrenOf(node, 'graph').forEach(visit);
  };
  const visit = (parent: XmlElement): void => {
    for (const element of childrenOf(parent)) {
      const line = lineOf(element.start);
      if (nameOf(element) === 'hyperedge') throw fault('syntax', line, 'GraphML', '<hyperedge>');
      if (nameOf(element) === 'node') addNode(element, line);
      if (nameOf(element) !== 'edge') continue;
      const { id: _, source: _from, target: _to, directed, ...own } = element.attributes;
      edges.push({
        from: required(element, 'source', line),
        to: required(element, 'target', line),
        line,
        bothWays: directed ? directed === 'false' : parent.attributes.edgedefault === 'undirected',
        attributes: new Map([...edgeDefaults, ...Object.entries(own), ...dataOf(element)]),
      });
    }
  };
  visit(graph);
  const notes = weigh(edges, reading);
  if (second) notes.push(note('first-graph', lineOf(second.start)));
  return { labels, edges, positions, notes };
}
