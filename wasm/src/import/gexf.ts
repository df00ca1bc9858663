import type { XmlElement } from '@rgrove/parse-xml';
import {
  type AttributedEdge,
  fault,
  type Imported,
  labelled,
  lineFinder,
  type Node,
  positionIn,
  type Reading,
} from './imported.ts';
import { childrenOf, nameOf, parseRoot, required } from './xml.ts';

const within = (parent: XmlElement, group: string, name: string): XmlElement[] =>
  childrenOf(parent, group).flatMap((each) => childrenOf(each, name));

export function importGexf(text: string, reading: Reading): Imported {
  const root = parseRoot(text, 'GEXF');
  const [graph] = childrenOf(root, 'graph');
  if (nameOf(root) !== 'gexf' || !graph) throw fault('no-graph', 1, 'GEXF');

  const declared = childrenOf(graph, 'attributes')
    .filter(({ attributes }) => attributes.class === 'edge')
    .flatMap((each) => childrenOf(each, 'attribute'));
  const titles = new Map(declared.map(({ attributes: { id, title } }) => [id, title ?? id]));
  const defaults = declared.flatMap((each) =>
    childrenOf(each, 'default').map(({ text: value }): [string, string] => [
      each.attributes.title,
      value,
    ]),
  );

  const nodeLine = lineFinder(text);
  const nodesIn = (parent: XmlElement): Node[] =>
    within(parent, 'nodes', 'node').flatMap((node) => {
      const { x, y } = childrenOf(node, 'position')[0]?.attributes ?? {};
      const id = required(node, 'id', nodeLine(node.start));
      return [{ id, label: node.attributes.label, position: positionIn(x, y) }, ...nodesIn(node)];
    });

  const edgeLine = lineFinder(text);
  const edges = within(graph, 'edges', 'edge').map((edge): AttributedEdge => {
    const line = edgeLine(edge.start);
    const { weight = '', label = '', type = graph.attributes.defaultedgetype } = edge.attributes;
    const values = within(edge, 'attvalues', 'attvalue').map(({ attributes }): [string, string] => {
      const id = attributes.for ?? attributes.id;
      return [titles.get(id) ?? id, attributes.value ?? ''];
    });
    return {
      from: required(edge, 'source', line),
      to: required(edge, 'target', line),
      line,
      bothWays: type !== 'directed',
      attributes: new Map([...defaults, ...Object.entries({ weight, label }), ...values]),
    };
  });
  return labelled(nodesIn(graph), edges, reading);
}
