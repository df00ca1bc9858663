import {
  type AttributedEdge,
  fault,
  type Imported,
  type ImportedMatrix,
  isNumber,
  note,
  type Reading,
  weigh,
} from './imported.ts';
import { attributesOf, requiredText, TO } from './literal-objects.ts';
import { type List, type Scalar, scalarOf, type Value } from './literal-syntax.ts';

const NO_EDGE =
  /^(none|null|nil|∞|max|big|(\w+\.)*(nan|inf|(positive_)?infinity|max_?(value|size|int|safe_integer)|\w+_max))$/i;

const EDGE_NAMES = /edge|link|time|flight|road|route|fare|connection/i;

/** A weight written by itself counts as the attribute `weight`. */
function edge(from: string, to: Scalar, weight?: Value): AttributedEdge {
  const attributes =
    weight?.kind === 'dict'
      ? attributesOf(weight)
      : new Map(weight ? [['weight', scalarOf(weight).text]] : []);
  return { from, to: to.text, line: weight?.line ?? to.line, attributes };
}

/** A multigraph keeps a dict for each of its parallel edges, under the edge's key. */
function parallels(data: Value): Value[] {
  const inner = data.kind === 'dict' ? data.entries.map(([, value]) => value) : [];
  return inner.length > 0 && inner.every(({ kind }) => kind === 'dict') ? inner : [data];
}

function weighed(labels: string[], all: AttributedEdge[], reading: Reading): Imported {
  const edges = all.filter(({ attributes }) => !NO_EDGE.test(attributes.get('weight') ?? ''));
  const notes = weigh(edges, reading);
  // Where the only attribute is the weight, there was nothing to guess.
  const plain = !reading.weight && notes[0]?.values.every((name) => name === 'weight');
  return { labels, edges, notes: plain ? [] : notes };
}

/** Pairs are (vertex, weight), unless only the second parts could be the vertices. */
function weightPlace(pairs: List[], labels: string[]): '1' | '2' {
  const known = new Set(labels);
  const part = (at: number): string[] => pairs.map(({ items }) => scalarOf(items[at]).text);
  const [first, second] = [part(0), part(1)];
  if (!first.every(isNumber)) return '2';
  const areVertices = (parts: string[]): boolean => parts.every((text) => known.has(text));
  return !second.every(isNumber) || (areVertices(second) && !areVertices(first)) ? '1' : '2';
}

/** Each vertex with its neighbours: a dict of weights, or a list of names, pairs or objects. */
export function readNeighbours(given: [string, Value][], reading: Reading): Imported {
  const labels = given.map(([label]) => label);
  // Among vertices with names, `('B', 4)` is one pair and not two neighbours.
  const named = !labels.some(isNumber);
  const isTuple = (item: Value): boolean =>
    item.kind === 'list' &&
    item.items.length > 1 &&
    item.items.every((part) => part.kind === 'scalar' && isNumber(part.text));
  const areCells = labels.every((label) => /^-?\d+(,-?\d+)+$/.test(label));
  const rows = given.map(([label, row]): [string, Value] => {
    // Among vertices that are tuples, `(0, 1)` is a vertex and not a pair.
    if (areCells && row.kind === 'list')
      return [
        label,
        { ...row, items: row.items.map((item) => (isTuple(item) ? scalarOf(item) : item)) },
      ];
    const isPair =
      named &&
      row.kind === 'list' &&
      row.items.length === 2 &&
      row.items[1].kind === 'scalar' &&
      isNumber(row.items[1].text);
    return [label, isPair ? { ...row, items: [row] } : row];
  });
  const pairs = rows
    .flatMap(([, row]) => (row.kind === 'list' ? row.items : []))
    .filter((item) => item.kind === 'list');
  const odd = pairs.find(({ items }) => items.length !== 2);
  if (odd) throw fault('row-width', odd.line, String(odd.items.length), '2');
  const placed = pairs.length > 0 && (reading.weight === '1' || reading.weight === '2');
  const place = placed ? reading.weight : weightPlace(pairs, labels);

  const edges = rows.flatMap(([from, row]) => {
    if (row.kind === 'scalar') throw fault('literal-shape', row.line);
    if (row.kind === 'dict')
      return row.entries.flatMap(([to, data]) =>
        parallels(data).map((weight) => edge(from, to, weight)),
      );
    return row.items.map((item) => {
      if (item.kind === 'scalar') return edge(from, item);
      if (item.kind === 'dict') {
        return edge(from, { kind: 'scalar', text: requiredText(item, TO), line: item.line }, item);
      }
      const [to, weight] = place === '1' ? [...item.items].reverse() : item.items;
      return edge(from, scalarOf(to), weight);
    });
  });
  const read = weighed(labels, edges, placed ? { ...reading, weight: undefined } : reading);
  if (pairs.length > 0 && read.notes.every(({ values }) => values.length < 3)) {
    read.notes = [note('read-weight', 0, reading.weight ?? place ?? '2', '1', '2')];
  }
  return read;
}

function readTriples(rows: List[], reading: Reading): Imported {
  // Kruskal's habit is (weight, u, v).
  const triples = rows.filter(({ items }) => items.length === 3 && items[2].kind === 'scalar');
  const numeric = (at: number): boolean =>
    triples.every(({ items }) => isNumber(scalarOf(items[at]).text));
  const placed = reading.weight === '1' || reading.weight === '3';
  const leads = placed ? reading.weight === '1' : triples.length > 0 && numeric(0) && !numeric(2);
  const edges = rows.map(({ items: all, line }) => {
    // A multigraph's edge has its key before its data.
    const items = all[3]?.kind === 'dict' ? all.toSpliced(2, 1) : all;
    if (items.length < 2 || items.length > 3)
      throw fault('field-count', line, String(items.length));
    const [from, to, weight] = leads && items.length === 3 ? [...items.slice(1), items[0]] : items;
    return edge(scalarOf(from).text, scalarOf(to), weight);
  });
  const read = weighed([], edges, placed ? { ...reading, weight: undefined } : reading);
  if (
    triples.length > 0 &&
    triples.length === rows.filter(({ items }) => items.length === 3).length
  ) {
    read.notes = [note('read-weight', 0, reading.weight ?? (leads ? '1' : '3'), '1', '3')];
  }
  return read;
}

/** As lists of neighbours from vertex 0, each is listed by all that it lists. */
const isMutual = (cells: string[][]): boolean =>
  cells.every((row, at) =>
    row.every((to) => Number(to) !== at && cells[Number(to)]?.includes(String(at))),
  );

/** A list of lists of scalars could be any of three things. Its name and its shape tell which. */
function shapeOf(rows: List[], name: string): string {
  const widths = new Set(rows.map(({ items }) => items.length));
  const square = widths.size === 1 && widths.has(rows.length);
  if (/matrix|^mat$/i.test(name)) return 'matrix';
  if (EDGE_NAMES.test(name)) return 'edges';
  const cells = rows.map(({ items }) => items.map((item) => scalarOf(item).text));
  const blank = cells.every((row, at) => /^(0|-1)(\.0*)?$/.test(row[at]) || NO_EDGE.test(row[at]));
  const hasFractions = cells.some((row) =>
    row.slice(0, 2).some((cell) => /^\d*\.\d*[1-9]/.test(cell)),
  );
  if (square && (rows.length > 3 || blank || hasFractions)) return 'matrix';
  if (/^adj|neighbou?r/i.test(name) && isMutual(cells)) return 'neighbours';
  if (blank && widths.size === 1 && rows[0].items.length > 3) return 'matrix';
  return [...widths].every((width) => width === 2 || width === 3) &&
    (widths.size === 1 || !cells.flat().every(isNumber))
    ? 'edges'
    : 'neighbours';
}

/** `((0, 0), (0, 1), 4)`, which no list of neighbours could be. */
const isTupleEdge = (items: Value[]): boolean =>
  items.length === 3 &&
  items[0].kind === 'list' &&
  items[1].kind === 'list' &&
  items[2].kind !== 'list';

export function readList(list: List, name: string, reading: Reading): Imported | ImportedMatrix {
  const rows = list.items.filter((item) => item.kind === 'list');
  const flat =
    rows.length === list.items.length &&
    rows.every(
      ({ items }) => items.slice(0, 2).every(({ kind }) => kind === 'scalar') || isTupleEdge(items),
    );
  const withData = rows.some(
    ({ items }) => (items[2] && items.at(-1)?.kind === 'dict') || isTupleEdge(items),
  );
  const shape = flat ? (reading.shape ?? (withData ? 'edges' : shapeOf(rows, name))) : 'neighbours';
  const notes = flat ? [note('read-shape', 0, shape)] : [];
  const isOpen = shape === 'edges' && !withData && !reading.shape && !EDGE_NAMES.test(name);
  if (isOpen && isMutual(rows.map(({ items }) => items.map((item) => scalarOf(item).text))))
    notes.push(note('rival-shape', 0, 'neighbours'));
  if (shape === 'matrix') {
    const cell = (item: Value): string => scalarOf(item).text.replace(NO_EDGE, 'inf');
    return { rows: rows.map(({ items, line }) => ({ cells: items.map(cell), line })), notes };
  }
  if (shape === 'edges') {
    const read = readTriples(rows, reading);
    return { ...read, notes: [...notes, ...read.notes] };
  }
  const first = reading.firstNumber ?? '0';
  const read = readNeighbours(
    list.items.map((row, at) => [String(at + Number(first)), row]),
    reading,
  );
  // Lists that count from 1 leave their first slot empty.
  const unused = read.edges.every(({ from, to }) => from !== '0' && to !== '0');
  const source = unused && first === '0' && read.labels.length > 1 ? '1' : undefined;
  return { ...read, source, notes: [...notes, note('numbered-from', 0, first), ...read.notes] };
}
