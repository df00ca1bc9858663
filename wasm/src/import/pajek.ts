import {
  type AttributedEdge,
  fault,
  filledLines,
  type Imported,
  isNumber,
  labelled,
  type Node,
  positionIn,
  type Reading,
} from './imported.ts';

const MOST_VERTICES = 1_000_000;

export function importPajek(text: string, reading: Reading): Imported {
  let nodes: Node[] = [];
  const edges: AttributedEdge[] = [];
  let [section, row] = ['', 0];

  for (const { text: content, line } of filledLines(text, /^%/)) {
    const words = Array.from(content.matchAll(/"([^"]*)"|\S+/g), ([word, inner]) => inner ?? word);
    const vertex = (word = ''): Node => {
      const node = /^\d+$/.test(word) ? nodes[Number(word) - 1] : undefined;
      if (!node) throw fault('vertex-out-of-range', line, word, '1', String(nodes.length));
      return node;
    };
    const join = (from: string, to: string | undefined, weight = ''): void => {
      const [bothWays, attributes] = [section.startsWith('edges'), new Map([['weight', weight]])];
      edges.push({ from: vertex(from).id, to: vertex(to).id, line, bothWays, attributes });
    };

    if (content[0] === '*') {
      [section, row] = [words[0].slice(1).toLowerCase(), 0];
      if (!/^(network|vertices|(arcs|edges)(list)?|matrix)$/.test(section))
        throw fault('syntax', line, 'Pajek', words[0]);
      if (section !== 'vertices') continue;
      if (!/^\d+$/.test(words[1]) || nodes.length > 0)
        throw fault('syntax', line, 'Pajek', content);
      if (Number(words[1]) > MOST_VERTICES)
        throw fault('too-many-vertices', line, String(MOST_VERTICES));
      nodes = Array.from({ length: Number(words[1]) }, (_, at) => ({ id: String(at + 1) }));
    } else if (section === 'vertices') {
      const place = positionIn(words[2], words[3]);
      // Its y points down.
      Object.assign(vertex(words[0]), {
        label: words[1],
        position: place && [place[0], -place[1]],
      });
    } else if (section === 'arcs' || section === 'edges') {
      // A word after the ends begins the options for drawing.
      join(words[0], words[1], /^[a-z]/i.test(words[2] ?? '') ? '' : words[2]);
    } else if (section.endsWith('list')) {
      for (const to of words.slice(1)) join(words[0], to);
    } else if (section === 'matrix') {
      if (words.length !== nodes.length)
        throw fault('row-width', line, String(words.length), String(nodes.length));
      row++;
      for (const [at, cell] of words.entries())
        if (!isNumber(cell) || Number(cell) !== 0) join(String(row), String(at + 1), cell);
    } else if (nodes.length > 0 || words.every(isNumber))
      throw fault('syntax', line, 'Pajek', words[0]);
  }
  // NetworkX writes 0.0 for the place of a vertex that has none.
  if (nodes.every(({ position }) => !position?.some(Boolean)))
    for (const node of nodes) node.position = undefined;
  return labelled(nodes, edges, reading);
}
