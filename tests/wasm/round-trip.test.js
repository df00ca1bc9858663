import { expect, test } from 'vitest';
import { exportGraph } from '../../dist/index.mjs';
import { engine } from './reading.js';
import { seeded } from './references.js';

const LABELS = [
  ...['0', '1', '2', '3', '007', '1.10', '1.1', '-1', '1e3', '4km', '2,7', '1,000'],
  ...[
    'from',
    'to',
    'weight',
    'source',
    'graph',
    'node',
    'edge',
    'S',
    'G',
    'p',
    'a',
    'x',
    'INF',
    'nan',
  ],
  ...['a b', '서울', '출발', '도착', 'é', '😀', '甲，乙', 'a"b', "c'd", "'q", 'x,y;z', 'a|b'],
  ...[
    '#',
    '#1',
    'a #b',
    '//',
    '/*',
    '%',
    '%%',
    'a->b',
    '--',
    '-',
    'a-b',
    'a:',
    '=A1',
    '+x',
    '@y',
    "'=z",
  ],
  ...[
    '{q}',
    '[1',
    '(0, 1)',
    'dict(',
    '</script>',
    '<b>',
    'a\\b',
    'a\\',
    '\\n',
    '\\"',
    '&amp;',
    '*Vertices',
  ],
  ...['__proto__', 'constructor', '...', '###', 'sep=;', '```', 'a=1'],
];

function distances(graph) {
  const run = graph.solve({ algorithm: 'floyd-warshall' });
  return [...graph.labels].sort().map((from) => [from, [...run.distances(from)].sort()]);
}

test.each(['edges', 'matrix', 'python', 'dot', 'mermaid'])(
  '%s reads back with the same labels and distances',
  async (format) => {
    const between = seeded(8);
    for (let round = 0; round < 600; round++) {
      // Neighbours in the list are alike, and so mislead together.
      const [start, reach] = [between(0, LABELS.length), round % 2 ? 5 : LABELS.length];
      const labels = Array.from(
        { length: between(1, 5) },
        () => LABELS[(start + between(0, reach)) % LABELS.length],
      );
      const names = labels.map((label) => `"${label.replaceAll('"', '""')}"`);
      const name = () => names[between(0, names.length - 1)];
      const edges = Array.from(
        { length: between(0, 7) },
        () => `${name()} ${name()} ${between(-2, 30) / 4}`,
      );
      const plain = {
        format: 'edges',
        separator: 'space',
        header: false,
        skip: 0,
        directed: round % 3 > 0,
      };
      const graph = await engine.load([...names, ...edges].join('\n'), plain);
      expect(graph.labels).toEqual([...new Set(labels)]);
      const written = exportGraph(graph.shape(), format);
      expect
        .soft(await engine.load(written).then(distances, String), written)
        .toEqual(distances(graph));
    }
  },
);

test('Mermaid keeps labels that look like its own syntax', async () => {
  const labels = ['#35;', 'end', 'v0', 'a %% b', '))'];
  const text = labels.map((label) => `"${label}"`).join('\n');
  const graph = await engine.load(text, { format: 'edges', separator: 'space', header: false });
  expect((await engine.load(exportGraph(graph.shape(), 'mermaid'))).labels).toEqual(labels);
});

test.each([
  ['direction TB', 'direction#32;TB'],
  ['1) a', '1#41; a'],
  ['- _a_ 1.', '#45; #95;a#95; 1#46;'],
  ['(-1.5, a_b) 😀', '(-1.5, a_b) 😀'],
])('Mermaid gets the label %s as %s', async (label, written) => {
  const graph = await engine.load(`"${label}" B 1`, { format: 'edges', separator: 'space' });
  const text = exportGraph(graph.shape(), 'mermaid');
  expect(text).toContain(`v0(("${written}"))`);
  expect((await engine.load(text)).labels).toEqual([label, 'B']);
});

test.each(['"x,y;z" 1', '"1" 1\n"1" A 2', '"1" 1\n"1" "x,y;z" 2'])(
  'edges from *Vertices to %j read back without a question',
  async (text) => {
    const plain = { format: 'edges', separator: 'space', header: false, skip: 0 };
    const graph = await engine.load(`"*Vertices"\n"*Vertices" ${text}`, plain);
    expect(distances(await engine.load(exportGraph(graph.shape(), 'edges')))).toEqual(
      distances(graph),
    );
  },
);
