import { plainAssignments } from './formats.ts';
import { fault, type Imported, type ImportedMatrix, note, type Reading } from './imported.ts';
import { readList, readNeighbours } from './literal-lists.ts';
import {
  asEdgeList,
  field,
  isEdgeObject,
  partedElements,
  readEdgeObjects,
  readNodes,
  textOf,
} from './literal-objects.ts';
import { type Dict, parseLiterals, type Value } from './literal-syntax.ts';

const NODES = ['nodes', 'vertices'];
const EDGES = ['links', 'edges'];
const COUNT = ['n', 'v', 'num_nodes', 'vertices', 'nodes'];
const SOURCE = ['start', 'source', 'src', 's', 'k'];
const MOST_COUNTED = 1_000_000;

/** numpy prints a matrix without commas. */
function withCommas(text: string): string {
  return /^[^,:'"]*$/.test(text)
    ? text.replace(/(?<=[\w.\]])(?=\s+[-\w.[])(?!\s+\w+\s*=)/g, ',')
    : text;
}

/** The fields around the graph: the text's assignments, or those of a node-link object. */
function envelopeOf(top: Dict): Dict {
  const values = top.entries.map(([, value]) => value);
  if (values.length > 1 && top.entries.every(([name]) => name.text === '')) {
    // Rows copied without their outer brackets.
    const [[name]] = top.entries;
    return { ...top, entries: [[name, { kind: 'list', items: values, line: name.line }]] };
  }
  if (values.length !== 1) return top;
  for (let inner: Value | undefined = values[0]; inner?.kind === 'dict'; ) {
    if (field(inner, [...EDGES, 'elements'])?.kind === 'list') return inner;
    inner = field(inner, ['elements', 'graph']);
  }
  return top;
}

/** `n = 5` adds the vertices that no edge touches. */
function countedLabels(count: Value | undefined, read: Imported, reading: Reading): string[] {
  if (count?.kind !== 'scalar' || !/^\d+$/.test(count.text) || read.labels.length > 0) return [];
  const ends = read.edges.flatMap(({ from, to, line }) => [from, to].map((end) => ({ end, line })));
  if (!ends.every(({ end }) => /^\d+$/.test(end))) return [];
  const total = Number(count.text);
  if (total > MOST_COUNTED) throw fault('too-many-vertices', count.line, String(MOST_COUNTED));
  const first = Number(reading.firstNumber ?? (ends.some(({ end }) => end === '0') ? 0 : 1));
  const stray = ends.find(({ end }) => Number(end) < first || Number(end) >= first + total);
  if (stray) {
    throw fault('vertex-out-of-range', stray.line, stray.end, `${first}`, `${first + total - 1}`);
  }
  read.notes.push(note('numbered-from', 0, String(first)));
  return Array.from({ length: total }, (_, at) => String(first + at));
}

export function importLiteral(text: string, reading: Reading): Imported | ImportedMatrix {
  const envelope = envelopeOf(parseLiterals(withCommas(plainAssignments(text))));
  const listed = field(envelope, NODES);
  let nodes = listed?.kind === 'list' ? readNodes(listed) : { labels: [] };
  const containers = envelope.entries.filter(
    ([, value]) => value.kind !== 'scalar' && value !== listed,
  );
  const isFilled = (value: Value): boolean =>
    value.kind !== 'scalar' && (value.kind === 'list' ? value.items : value.entries).length > 0;
  const isNested = (value: Value): boolean =>
    isFilled(value) && (value.kind !== 'list' || value.items[0].kind !== 'scalar');
  const [name, given] =
    containers.find(([key]) => [...EDGES, 'elements'].includes(key.text.toLowerCase())) ??
    containers.find(([, value]) => isNested(value)) ??
    containers.find(([, value]) => isFilled(value)) ??
    containers[0] ??
    [];
  if (!name || !given || given.kind === 'scalar') throw fault('no-graph', 1, 'Python/JSON');
  const body = (given.kind === 'dict' && asEdgeList(given)) || given;

  let read: Imported | ImportedMatrix;
  const elements = body.kind === 'list' && partedElements(body);
  if (elements) {
    if (elements[0].items.length > 0) nodes = readNodes(elements[0]);
    read = readEdgeObjects(elements[1], nodes.labels, reading);
  } else if (body.kind === 'dict') {
    read = readNeighbours(
      body.entries.map(([key, row]) => [key.text, row]),
      reading,
    );
  } else if (isEdgeObject(body.items[0])) read = readEdgeObjects(body, nodes.labels, reading);
  else read = readList(body, body === given ? name.text : 'edges', reading);

  const options = field(envelope, ['options']);
  for (const [other, value] of containers) {
    if (value !== given && value !== options && isFilled(value))
      read.notes.push(note('unused', other.line, other.text));
  }
  if ('rows' in read) return read;
  // As NetworkX, graphology and a class's name say it.
  const type = options?.kind === 'dict' ? textOf(options, 'type') : given.wrapper;
  if (
    /^false$/i.test(textOf(envelope, 'directed') ?? '') ||
    /undirected|\bnx\.(Multi)?Graph/i.test(type ?? '')
  ) {
    for (const edge of read.edges) edge.bothWays = true;
  }
  const counted = countedLabels(field(envelope, COUNT), read, reading);
  return {
    ...read,
    ...nodes,
    labels: [...nodes.labels, ...counted, ...read.labels],
    source: textOf(envelope, ...SOURCE) ?? read.source,
  };
}
