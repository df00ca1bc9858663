import { failure } from '../messages/error.ts';
import { formatDistance } from '../recording/distance.ts';
import type { GraphShape } from '../recording/recording.ts';
import { tikzGraph } from './tikz.ts';

export const EXPORT_FORMATS = ['edges', 'matrix', 'python', 'dot', 'mermaid', 'tikz'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const WIDEST_MATRIX = 4096;

const inQuotes = (label: string): string => `"${label.replaceAll('"', '""')}"`;

/** Quotes any label that a reader could take for more than a name. */
export function quoted(label: string): string {
  return /^[\p{L}\p{N}_]+$/u.test(label) ? label : inQuotes(label);
}

/** A spreadsheet would run a label such as `=A1` as a formula. */
export function spreadsheetCell(label: string): string {
  return quoted(label.replace(/^(?='*[=@]|'+[-+]|[-+](?![\d.]+$))/, "'"));
}

interface Edge {
  from: number;
  to: number;
  weight: string;
}

function edgesOf({ from, to, weights, scale }: GraphShape): Edge[] {
  return Array.from(weights, (weight, edge) => ({
    from: from[edge],
    to: to[edge],
    weight: formatDistance(weight, scale),
  }));
}

/** Undirected edges from both of their ends. */
function arcsOf(shape: GraphShape): (Edge & { value: bigint })[] {
  return edgesOf(shape).flatMap((edge, id) => {
    const arc = { ...edge, value: shape.weights[id] };
    const oneWay = shape.directed || arc.from === arc.to;
    return oneWay ? arc : [arc, { ...arc, from: arc.to, to: arc.from }];
  });
}

/** The arrows say whether it is directed. They and the quotes keep numbers from passing for a header. */
function edgeList(shape: GraphShape): string[] {
  const names = shape.labels.map(quoted);
  const edges = edgesOf(shape);
  const seen = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const inOrder = seen.length === names.length && seen.every((vertex, at) => vertex === at);
  // An edge from `*Vertices` to a number would open the text as a Pajek file does.
  const isImplied = inOrder && !shape.labels[0]?.startsWith('*');
  const arrow = shape.directed ? '->' : '--';
  return [
    ...(isImplied ? [] : shape.labels.map(inQuotes)),
    ...edges.map(({ from, to, weight }) => `${names[from]} ${arrow} ${names[to]} ${weight}`),
  ];
}

/** Of parallel edges a matrix holds the lightest, which is all that a shortest path can use. */
function matrix(shape: GraphShape): string[] {
  const { labels } = shape;
  if (labels.length > WIDEST_MATRIX) throw failure('too-many-vertices', String(WIDEST_MATRIX));
  const cells = labels.map((_, from) => labels.map((_, to): string => (from === to ? '0' : 'INF')));
  const heaviestFirst = arcsOf(shape).sort((a, b) => Number(b.value - a.value));
  for (const { from, to, weight } of heaviestFirst) cells[from][to] = weight;
  // Without an `INF` beside it, a plain 0 would mean no edge.
  if (!cells.some((row) => row.includes('INF')))
    for (const [from, row] of cells.entries())
      for (const to of row.keys()) if (to !== from && row[to] === '0') row[to] = '+0';
  const names = labels.map(spreadsheetCell);
  return [['', ...names], ...cells.map((row, at) => [names[at], ...row])].map((row) =>
    row.join(','),
  );
}

function python(shape: GraphShape): string[] {
  const numbered = shape.labels.every((label) => /^(0|[1-9]\d*)$/.test(label));
  const names = shape.labels.map((label) => (numbered ? label : JSON.stringify(label)));
  const pairs = names.map((): string[] => []);
  for (const { from, to, weight } of arcsOf(shape)) pairs[from].push(`(${names[to]}, ${weight})`);
  return ['graph = {', ...names.map((name, at) => `    ${name}: [${pairs[at].join(', ')}],`), '}'];
}

function dot(shape: GraphShape): string[] {
  // DOT has no way to write a backslash just before a quote, so there it is doubled.
  const names = shape.labels.map(
    (label) => `"${label.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '\\"')}"`,
  );
  const arrow = shape.directed ? '->' : '--';
  return [
    shape.directed ? 'digraph {' : 'graph {',
    ...names.map((name) => `  ${name};`),
    ...edgesOf(shape).map(
      ({ from, to, weight }) => `  ${names[from]} ${arrow} ${names[to]} [label="${weight}"];`,
    ),
    '}',
  ];
}

/** Mermaid reads marks as HTML or Markdown, and obeys `direction TB` even between quotes. */
const MERMAID_MARK = /(?<=direction) |[^\p{L}\p{M}\p{N}\p{Emoji_Presentation} ,(]/u;
/** As in `-1`, `1.5`, `a_b` and `(0, 1)`. Without HTML labels, Mermaid 11 prints a code as it stands. */
const HARMLESS_MARK = /-(?=[\p{L}\d])|\.(?=\d)|(?<=[\p{L}\d])_(?=[\p{L}\d])|(?<!^ *\d+)\)/u;

/** Labels stand apart from ids, which could be keywords. */
function mermaid(shape: GraphShape): string[] {
  const marks = new RegExp(`(?!${HARMLESS_MARK.source})(?:${MERMAID_MARK.source})`, 'gu');
  const coded = (label: string): string =>
    label.replace(marks, (mark) => `#${mark.codePointAt(0)};`);
  const link = shape.directed ? '-->' : '---';
  return [
    'flowchart LR',
    ...shape.labels.map((label, at) => `  v${at}(("${coded(label)}"))`),
    ...edgesOf(shape).map(({ from, to, weight }) => `  v${from} ${link}|"${weight}"| v${to}`),
  ];
}

export function exportGraph(shape: GraphShape, format: ExportFormat | (string & {})): string {
  const writers = { edges: edgeList, matrix, python, dot, mermaid, tikz: tikzGraph };
  const name = EXPORT_FORMATS.find((known) => known === format.trim().toLowerCase());
  if (!name) throw failure('bad-option', 'export', format, EXPORT_FORMATS.join(', '));
  return `${writers[name](shape).join('\n')}\n`;
}
