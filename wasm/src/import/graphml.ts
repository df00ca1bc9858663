import { parseXml, XmlElement, type XmlError } from '@rgrove/parse-xml';
import {
  type AttributedEdge,
  type Attributes,
  DEEPEST,
  fault,
  type Imported,
  lineFinder,
  note,
  positionIn,
  weigh,
} from './imported.ts';
import type { CheckedOptions } from './options.ts';

function parseRoot(text: string): XmlElement {
  if (text.includes('<graphml') && !text.includes('</graphml>')) {
    throw fault('unfinished', lineFinder(text)(text.trimEnd().length), 'GraphML');
  }
  // The parser recurses, so depth is checked first.
  let depth = 0;
  for (const { 0: tag, index } of text.matchAll(/<[^!?<>][^<>]*>/g)) {
    if (tag[1] === '/') depth--;
    else if (!tag.endsWith('/>') && ++depth > DEEPEST) {
      throw fault('too-deep', lineFinder(text)(index), String(DEEPEST));
    }
  }
  // XML allows nothing before its declaration, but a paste often has an empty line there.
  const declared = text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
  try {
    return parseXml(declared, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    const { line, pos } = error as XmlError;
    throw fault('syntax', line, 'GraphML', /\S+/.exec(declared.slice(pos))?.[0] ?? '');
  }
}

const nameOf = ({ name }: XmlElement): string => name.replace(/^.*:/, '');

function childrenOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (!name || nameOf(child) === name),
  );
}

export function importGraphMl(text: string, reading: CheckedOptions): Imported {
  const root = parseRoot(text);
  const lineOf = lineFinder(text);
  const [graph, second] = childrenOf(root, 'graph');
  if (nameOf(root) !== 'graphml' || !graph) throw fault('no-graph', lineOf(root.start), 'GraphML');

  const keys = new Map<string, string>();
  const edgeDefaults: Attributes = new Map();
  for (const key of childrenOf(root, 'key')) {
    const name = key.attributes['attr.name'] ?? key.attributes.id;
    keys.set(key.attributes.id, name);
    const [fallback] = childrenOf(key, 'default');
    if (fallback && key.attributes.for !== 'node') edgeDefaults.set(name, fallback.text.trim());
  }
  const dataOf = (element: XmlElement): [string, string][] =>
    childrenOf(element, 'data').map(({ attributes: { key }, text }) => [
      keys.get(key) ?? key,
      text.trim(),
    ]);
  const required = (element: XmlElement, name: string): string => {
    const value = element.attributes[name];
    if (!value) throw fault('missing-field', lineOf(element.start), name);
    return value;
  };

  const labels: string[] = [];
  const positions = new Map<string, [number, number]>();
  const edges: AttributedEdge[] = [];
  const addNode = (node: XmlElement): void => {
    const id = required(node, 'id');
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
      if (nameOf(element) === 'node') addNode(element);
      if (nameOf(element) !== 'edge') continue;
      const { directed } = element.attributes;
      edges.push({
        from: required(element, 'source'),
        to: required(element, 'target'),
        line,
        bothWays: directed ? directed === 'false' : parent.attributes.edgedefault === 'undirected',
        attributes: new Map([...edgeDefaults, ...dataOf(element)]),
      });
    }
  };
  visit(graph);
  const notes = weigh(edges, reading);
  if (second) notes.push(note('first-graph', lineOf(second.start)));
  return { labels, edges, positions, notes };
}
