import { guessesIn, kebab } from '../import/options.ts';
import { algorithmName, describe, type Graph, type Run } from '../index.ts';
import type { Context } from './command.ts';
import { padding, width } from './output.ts';
import type { Words } from './words.ts';

/** What `solve` found. */
export interface Report {
  graph: Graph;
  run: Run;
  /** Floyd-Warshall was asked about no vertex in particular. */
  wholeMatrix: boolean;
  target?: { label: string; distance: string; path: string[] | null };
}

/** One very long label should not push every row off the screen. */
const WIDEST_COLUMN = 40;

function columnWidth(cells: readonly string[], least = 0): number {
  return Math.min(
    WIDEST_COLUMN,
    cells.reduce((widest, cell) => Math.max(widest, width(cell)), least),
  );
}

const distancesFrom = (run: Run, from: string): string[] =>
  Array.from(run.distances(from), ([, distance]) => distance);

function* table({ graph, run }: Report, words: Words): Iterable<string> {
  const columns = columnWidth(graph.labels, width(words.vertex));
  const row = (label: string, distance: string) =>
    `${label}${padding(label, columns)}  ${distance}`;
  yield row(words.vertex, words.distanceFrom(run.source));
  for (const [label, distance] of run.distances()) yield row(label, distance);
}

function* matrix({ graph: { labels }, run }: Report, words: Words): Iterable<string> {
  const first = columnWidth(labels);
  const rest = labels.reduce(
    (widest, from) => columnWidth(distancesFrom(run, from), widest),
    first,
  );
  const row = (label: string, cells: readonly string[]) =>
    [label + padding(label, first), ...cells.map((cell) => padding(cell, rest) + cell)].join('  ');
  yield words.matrix;
  yield row('', labels);
  for (const from of labels) yield row(from, distancesFrom(run, from));
}

export function* plainLines(report: Report, { language, words }: Context): Iterable<string> {
  const { graph, run, target } = report;
  yield words.graph(graph.vertexCount, graph.edgeCount, graph.directed, graph.format);
  for (const note of graph.notes) {
    const flags = guessesIn([note]).map(({ option }) => ` (--${kebab(option)})`);
    yield `${words.note}: ${describe(note, language)}${flags}`;
  }
  const reason = run.reason ? `. ${describe(run.reason, language)}` : '';
  yield `${words.algorithm}: ${algorithmName(run.algorithm, language)}${reason}`;
  if (run.negativeCycle) yield `${words.cycle}: ${run.negativeCycle.join(' → ')}`;
  yield '';
  if (!target) return yield* (report.wholeMatrix ? matrix : table)(report, words);

  yield `${words.distanceBetween(run.source, target.label)}: ${target.distance}`;
  if (target.path) yield `${words.path}: ${target.path.join(' → ')}`;
  else yield target.distance === 'inf' ? words.unreachable : words.bottomless;
}

/** An object's members, a line each. Written by hand, as an object would reorder numeric labels. */
function* members(entries: Iterable<[string, unknown]>): Iterable<string> {
  let line = '';
  for (const [key, value] of entries) {
    if (line) yield `${line},`;
    line = `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`;
  }
  yield line;
}

function* matrixRows({ graph, run }: Report): Iterable<[string, unknown]> {
  for (const from of graph.labels) yield [from, Object.fromEntries(run.distances(from))];
}

export function* jsonLines(report: Report, { language }: Context): Iterable<string> {
  const { graph, run, target } = report;
  const summary = {
    format: graph.format,
    directed: graph.directed,
    vertices: graph.vertexCount,
    edges: graph.edgeCount,
    algorithm: run.algorithm,
    reason: run.reason && describe(run.reason, language),
    source: run.source,
    ...(target && { target: target.label, distance: target.distance, path: target.path }),
    negativeCycle: run.negativeCycle,
    notes: graph.notes.map((note) => describe(note, language)),
  };
  yield '{';
  for (const [key, value] of Object.entries(summary)) yield `  "${key}": ${JSON.stringify(value)},`;
  if (report.wholeMatrix) {
    yield '  "matrix": {';
    yield* members(matrixRows(report));
    yield '  },';
  }
  yield '  "distances": {';
  yield* members(run.distances());
  yield '  }';
  yield '}';
}
