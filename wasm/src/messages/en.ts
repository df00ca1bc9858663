import { FORMATS } from '../import/formats.ts';
import { formatSentences } from './en-formats.ts';
import { sharedWord } from './problem-words.ts';
import { count, grouped, lookUp, type MessageTable } from './table.ts';

const algorithms = {
  bfs: 'BFS',
  'zero-one-bfs': '0-1 BFS',
  dijkstra: 'Dijkstra',
  'bellman-ford': 'Bellman-Ford',
  'floyd-warshall': 'Floyd-Warshall',
  'a-star': 'A*',
  'dijkstra-decrease-key': 'Dijkstra with decrease-key',
  spfa: 'SPFA',
  dag: 'DAG shortest paths',
  johnson: 'Johnson',
  bidirectional: 'Bidirectional Dijkstra',
  dfs: 'DFS',
};

/** What the readers call the numbers that they expect. */
export const terms = {
  'vertex-count': 'the number of vertices',
  'edge-count': 'the number of edges',
  vertex: 'a vertex number',
  row: 'a row number',
  column: 'a column number',
  weight: 'a weight',
  'query-count': 'the number of queries',
  'case-count': 'the number of cases',
  'row-count': 'the number of rows',
  'column-count': 'the number of columns',
  'board-side': 'the side of the board',
  'grid-row': 'a row of the grid',
  'grid-cell': 'a cell of the grid',
  seed: 'the seed',
  blocks: 'the number of blocks',
};

const name = (algorithm: string): string => lookUp(algorithms, algorithm);
const term = (key: string): string => sharedWord('terms', key, 'en') ?? lookUp(terms, key);

const sentences = {
  ...formatSentences,

  // Any input
  'not-text': () => 'The input must be a string.',
  'text-too-long': (bytes) => `The input is larger than the limit of ${Number(bytes) / 1e6} MB.`,
  'cut-short': (what) => `The input ends where ${term(what)} should follow.`,
  'line-cut-short': (what) => `The line ends where ${term(what)} should follow.`,
  'not-utf8': () =>
    'The input is not UTF-8 text. Name its encoding, as in --encoding euc-kr for a CSV from Korean Excel, or save it as UTF-8.',
  'wrong-encoding': (encoding) => `The input is not ${encoding} text. Try another encoding.`,
  'unknown-encoding': (label) =>
    `There is no encoding “${label}”. Try one such as euc-kr, utf-16le or windows-1252.`,
  'bad-gzip': () => 'The gzip file is damaged or cut short.',
  'bad-option': (option, value, choices) =>
    `“${value}” is no value for ${option}.${choices ? ` Choose from ${choices}.` : ''}`,
  'extra-input': (word) => `The input should have ended, but “${word}” follows.`,
  'not-an-integer': (what, word) =>
    `Expected a whole number for ${term(what)}, but found “${word}”.`,
  'out-of-range': (what, word, low, high) =>
    `Expected ${term(what)} to be from ${grouped(low)} to ${grouped(high)}, but found ${word}.`,

  // Graphs
  'unknown-format': (format) =>
    `There is no format “${format}”. Choose from auto, ${FORMATS.join(', ')}.`,
  'open-quote': () => 'A double quote is opened and never closed.',
  'field-count': (fields) =>
    `An edge is two vertices and an optional weight, but this line has ${count(fields, 'value')}.${Number(fields) > 3 ? ' Put a name that has blanks in double quotes. A wider table needs titles above its columns (from, to, weight), or --from, --to and --weight.' : ''}`,
  'empty-label': () => 'A vertex has an empty name.',
  'bad-weight': (word) => `The weight “${word}” is not a number.`,
  'weight-too-large': (heaviest, vertices) =>
    `This weight is too large to add up exactly. With ${count(vertices, 'vertex', 'vertices')}, weights must lie within ±${grouped(heaviest)}.`,
  'too-many-vertices': (limit) =>
    `The graph has more than the limit of ${grouped(limit)} vertices.`,
  'too-many-edges': (limit) => `The graph has more than the limit of ${grouped(limit)} edges.`,
  'contest-header': () =>
    'Contest input must begin with the number of vertices and the number of edges.',
  'extra-edges': (declared) => `The header declares ${count(declared, 'edge')}, but more follow.`,
  'missing-edges': (declared, found) =>
    `The header declares ${count(declared, 'edge')}, but the input ends after ${grouped(found)}.`,
  'vertex-out-of-range': (vertex, first, last) =>
    `There is no vertex ${vertex}: by the header, vertices run from ${first} to ${last}.`,
  rounded: (places) =>
    `This weight has too many digits to add up exactly, so weights were rounded to ${count(places, 'decimal place')}.`,

  // Solving
  'empty-graph': () => 'The graph has no vertices.',
  'unknown-vertex': (label) => `The graph has no vertex “${label}”.`,
  'unknown-algorithm': (word) =>
    `There is no algorithm “${word}”. Choose from auto, ${Object.keys(algorithms).join(', ')}.`,
  'unknown-random-kind': (word, known) =>
    `There is no random input “${word}”. Choose from ${known}.`,
  'bad-random-size': (least, most) => `The size must be a whole number from ${least} to ${most}.`,
  'bad-seed': (most) => `The seed must be a whole number from 0 to ${most}.`,
  'other-source': (source, asked) =>
    `This run knows only the paths from “${source}”. Solve again from “${asked}”, or use Floyd-Warshall.`,
  'too-big-for-all-pairs': (vertices, limit) =>
    `Floyd-Warshall takes up to ${grouped(limit)} vertices, and this graph has ${grouped(vertices)}. Solve from one source instead.`,
  'needs-equal': (edge, weight, fits, asked) =>
    `${name(asked)} needs equal weights, but the edge ${edge} weighs ${weight}, unlike the first edge. Use ${name(fits)}.`,
  'needs-zero-or-one': (edge, weight, fits, asked) =>
    `${name(asked)} needs weights of 0 or 1, but the edge ${edge} weighs ${weight}. Use ${name(fits)}.`,
  'needs-no-negative': (edge, weight, fits, asked) =>
    `${name(asked)} cannot handle negative weights, and the edge ${edge} weighs ${weight}. Use ${name(fits)}.`,
  'needs-coordinates': (fits) =>
    `A* needs coordinates or estimates for the vertices, and this graph has none. Use ${name(fits)}.`,
  'needs-one-source': () =>
    'Floyd-Warshall has no one source to spread from. Use another algorithm.',
  'needs-other-mistake': (mistake) => `The mistake “${mistake}” cannot be made on this input.`,
  'needs-no-cycle': (cycle, _edges, fits) =>
    `There is no topological order, since ${cycle} is a cycle. Use ${name(fits)}.`,
  'needs-drawing': (asked) =>
    `${name(asked)} is shown only on a graph that is small enough to draw.`,
  'not-shortest': () =>
    'DFS finds no shortest paths. It gives the order and the times of its visits.',
  'bad-estimate': (label, value) =>
    `The estimate of “${label}” is “${value}”. Give a number of 0 or more, of at most 17 digits.`,
  'estimates-too-fine': () => 'The estimates have too many decimals for weights this large.',
  'needs-target': (fits, asked = 'a-star') =>
    `${name(asked)} needs a target. Choose one, or use ${name(fits)}.`,
  'needs-equal-moves': (fits) =>
    `BFS needs every move to cost the same, and here they differ. Use ${name(fits)}.`,
  'needs-zero-or-one-moves': (fits) =>
    `0-1 BFS needs every move to cost 0 or 1, and here some do not. Use ${name(fits)}.`,
  'needs-graph': (fits, asked) => `${name(asked)} is not offered on grids. Use ${name(fits)}.`,
  'other-target': (asked) =>
    `This search found only the way to its target. Solve again with “${asked}” as the target.`,
  'auto-equal': () => 'All edges weigh the same, so BFS is enough.',
  'auto-zero-or-one': () => 'Every weight is 0 or 1, so 0-1 BFS is enough.',
  'auto-no-negative': () => 'The weights differ and none is negative, so Dijkstra fits.',
  'auto-negative': (edge, weight) =>
    `The edge ${edge} has the negative weight ${weight}, so it takes Bellman-Ford.`,

  // Problems
  'unknown-problem': (word, known) => `There is no problem “${word}”. Choose from ${known}.`,
  'no-route': (from, to) =>
    `This problem promises a route from ${from} to ${to}, but the input has none.`,
  'closed-corner': () => 'The top left and the bottom right cell must both be open.',
  'not-binary': (row) => `A row may hold only 0 and 1, but this one is “${row}”.`,
  'bad-letter': (row, letters) =>
    `A row may hold only the characters ${[...letters].join(' ')}, but this one is “${row}”.`,
  'declared-row': (found, wanted) =>
    `This row has ${count(found, 'cell')}, but the first line makes it ${grouped(wanted)}. Check whether the width or the height comes first.`,
} satisfies MessageTable['sentences'];

export type Code = keyof typeof sentences;

export const en: MessageTable<Code> = {
  language: 'en',
  algorithms,
  sentences,
  atLine: (line, sentence) => `Line ${line}: ${sentence}`,
};
