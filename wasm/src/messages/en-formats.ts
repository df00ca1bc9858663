import { count, grouped, lookUp, type MessageTable } from './table.ts';

const separators = {
  comma: 'commas',
  semicolon: 'semicolons',
  tab: 'tabs',
  bar: 'vertical bars',
  space: 'blanks',
  any: 'blanks, commas or semicolons',
};

const shapes = {
  edges: 'an edge',
  matrix: 'a row of a matrix',
  neighbours: 'a vertex’s neighbours',
};

const digits = {
  'one-wall': '1 is a wall and 0 is open.',
  'zero-wall': '0 is a wall and 1 is open.',
  costs: 'Each digit is the cost of entering its cell.',
};

const moves = {
  four: 'Moves go up, down, left and right.',
  eight: 'Moves go eight ways. A diagonal counts 1.41421356, and cannot cut a wall’s corner.',
  king: 'Moves go eight ways, all of length 1.',
  knight: 'Moves are a knight’s jumps.',
};

const part = (name: string): string =>
  /^\d+$/.test(name) ? `value ${name} of each entry` : `“${name}”`;

/** What the readers say: first how a text was read, then what can be wrong with one. */
export const formatSentences = {
  'read-separator': (name) => `Values are separated by ${lookUp(separators, name)}.`,
  'read-skip': (lines) =>
    lines === '0'
      ? 'No line was taken as a title.'
      : `The first ${lines === '1' ? 'line was' : `${lines} lines were`} taken as a title.`,
  'read-header': (yes) =>
    yes === 'yes' ? 'This line was taken as a header.' : 'No line was taken as a header.',
  'read-from': (name) => `Edges start at ${part(name)}.`,
  'read-to': (name) => `Edges end at ${part(name)}.`,
  'read-weight': (name) =>
    name === 'none' ? 'Every edge weighs 1.' : `Weights are taken from ${part(name)}.`,
  'rival-weight': (name) => `The weights could also be ${part(name)}.`,
  'rival-shape': () => 'The inner lists could also be the neighbours of each vertex.',
  'read-directed': () =>
    'Only one triangle of the matrix is filled, so each distance holds both ways.',
  'read-decimal': (mark) => `The decimal mark is a ${mark}.`,
  'read-no-edge': (value) =>
    value === 'none'
      ? 'Only a blank, INF or ∞ means no edge, so 0 is a weight.'
      : `${value} means no edge.`,
  'read-shape': (shape) => `Each inner list was taken as ${lookUp(shapes, shape)}.`,
  'read-digits': (meaning) => (meaning in digits ? lookUp(digits, meaning) : digits.costs),
  'read-moves': (kind) => (kind in moves ? lookUp(moves, kind) : moves.four),
  'read-case': (shown, cases) => `Case ${shown} of ${cases} is shown.`,
  'numbered-from': (first) => `Vertices are numbered from ${first}.`,
  'counts-header': (vertices, edges) =>
    `This was taken as a header: ${count(vertices, 'vertex', 'vertices')} and ${count(edges, 'edge')}.`,
  'size-header': () => 'This was taken as the size of the grid.',
  'not-a-header': (edges) =>
    `This was read as an edge. If it is a header that declares ${count(edges, 'edge')}, the input is cut short.`,
  'source-given': (vertex) => `The input gives ${vertex} as the source.`,
  'target-given': (vertex) => `The input gives ${vertex} as the target.`,
  'missing-weight': (edges) =>
    `This edge has no weight, so it weighs 1${edges === '1' ? '' : ` (${grouped(edges)} such edges in all)`}.`,
  'hyphen-edges': () => 'A hyphen was taken to join the two ends of an edge.',
  'two-way-edges': () => 'Each two-way edge, such as this one, became two directed edges.',
  'first-graph': () => 'Another graph starts here. Only the first was read.',
  'first-start': () => 'Of the grid’s starts, only the first is the source.',
  'no-such-cell': (row, column) => `(${row}, ${column}) is not an open cell, so it was left out.`,
  unused: (name) => `${name ? `“${name}”` : 'This value'} is not the graph, and was left out.`,

  'unclear-decimal': (word) =>
    `The mark in “${word}” could set off thousands or decimals. Say which is the decimal mark: point (1,234 is over a thousand) or comma (it is just over 1).`,
  'two-readings': (option, one, other) =>
    `${{ weight: 'More than one number could be the weight', skip: 'The first line could be a title or a part of the graph' }[option] ?? 'This text can be read in two ways'}, and the distances differ. Choose --${option} ${one} or --${option} ${other}.`,
  'odd-label': (label) =>
    `As an edge list, this would have a vertex called “${label}”, so it is probably something else. If it is meant, put it in double quotes, or choose --format edges.`,
  'no-edges': (label) =>
    `As an edge list, this would be lone vertices such as “${label}”, and no edge. Check the separator, or choose --format edges if it is meant.`,
  'weights-as-vertices': (label) =>
    `As an edge list, numbers such as “${label}” would be vertices, and they look like weights. Write the two ends of an edge apart, as in “A B 4”, or choose --format edges if it is meant.`,
  'no-triangle': () =>
    'In a triangle of distances, each row has one value more or less than the row before, and the names of rows and columns agree.',
  'maze-symbols': () =>
    'This looks like a maze in symbols that are not read. In a grid, # is a wall, . or a blank is floor, S the start and G the goal.',
  'mixed-units': (one, other) =>
    `“${one}” is in another unit than “${other}”. Give all weights in one unit.`,
  'case-count': () => 'The cases below this line do not come to the number that it gives.',
  'neighbour-lines': () =>
    'These look like lists of neighbours, but this line does not fit. Write a line for each vertex, such as “A: B, C” or “A: B(4), C(1)”.',
  'misplaced-arrow': () => 'An arrow must stand between the two vertices of one edge.',
  'row-width': (found, wanted) =>
    `This row has ${count(found, 'value')}, where ${grouped(wanted)} should be.`,
  'repeated-header': () => 'A header cannot stand here: it comes once, above the edges.',
  'unknown-column': (name, columns) =>
    `There is no column “${name}”. Give a name from the header, or a number up to ${columns}.`,
  'unknown-attribute': (name) => `No edge has an attribute “${name}”.`,
  'no-end-columns': () =>
    'Cannot tell which two columns hold the ends of the edges. Set the options from and to.',
  'not-square': (rows, columns) =>
    `A matrix must be square, but this one has ${count(rows, 'row')} and ${count(columns, 'column')}.`,
  'extra-row': (side) => `The matrix has ${count(side, 'column')}, so this is a row too many.`,
  'unknown-row': (label) => `The row “${label}” has no column of that name.`,
  'repeated-label': (label) => `The matrix names “${label}” twice.`,
  'dimacs-line': () => 'A DIMACS line is “c comment”, “p sp vertices arcs” or “a from to weight”.',
  'bad-coordinates': () => 'A line of coordinates is “v vertex x y”.',
  'stray-coordinates': (vertex) =>
    `These coordinates are for vertex ${vertex}, which does not exist.`,
  'missing-coordinates': (vertex) => `Vertex ${vertex} has no coordinates.`,
  'only-coordinates': () => 'This file holds only coordinates. Give it together with its .gr file.',
  'market-banner': () => 'A Matrix Market file must begin with %%MatrixMarket.',
  'market-kind': (word) => `A “${word}” Matrix Market file cannot be read as a graph.`,
  syntax: (language, word) => `“${word}” cannot be read here as ${language}.`,
  unfinished: (language) => `The ${language} text ends before everything in it is closed.`,
  'literal-comma': () => 'A comma is missing here, or there is one too many.',
  'literal-shape': () => 'Expected a vertex, an edge or a list of neighbours here.',
  'missing-field': (name) => `This item has no “${name}”.`,
  'no-graph': (language) => `The ${language} text holds no graph.`,
  'too-deep': (limit) => `The input is nested more than ${limit} deep.`,
  'needs-importer': () =>
    'An embedded figure reads only tables, DIMACS, Matrix Market and grids. Export the graph from the playground as an edge list.',
  'empty-grid': () => 'The grid has no cells.',
  'all-walls': () => 'Every cell of the grid is a wall.',
  'bad-cell': (word) =>
    `“${word}” starts with no known cell. Use . for floor, # for a wall, a number for a cost, S and G.`,
  'grid-row': (found, wanted) =>
    `This row has ${count(found, 'cell')}, but the first has ${grouped(wanted)}.`,
  'grid-size': (height, width, rows, columns) =>
    `The size is given as ${height} × ${width}, but the grid is ${rows} × ${columns}.`,
  'second-goal': () => 'The grid has a second goal. Only one cell may be G.',
  'too-many-cells': (limit) => `The input has more than the limit of ${grouped(limit)} cells.`,
  'map-header': () => 'A map must begin with its type, height and width, and then the word “map”.',
  'scenario-line': () => 'A scenario has nine values: bucket, map, size, start, goal and length.',
  'other-map': (width, height, columns, rows) =>
    `This scenario is for a map of ${width} × ${height}, but the map is ${columns} × ${rows}.`,
} satisfies MessageTable['sentences'];
