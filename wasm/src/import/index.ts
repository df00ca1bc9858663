// A reading must account for the text. The first guess is held against its rivals: those that raise an
// error or an objection drop out, and if two are left that differ, the user is asked.

import type { Loader } from '../engine.ts';
import type { GraphStore } from '../graph/store.ts';
import { PathlightError } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';
import type { ReadGraph } from '../native/native.ts';
import { looksLikeCases, titleLines } from './cases.ts';
import { note } from './imported.ts';
import { mazeIn, objectionTo, possibleTitle } from './objections.ts';
import { announced, readOneWay, withLineFeeds } from './one-reading.ts';
import type { CheckedOptions } from './options.ts';

/** A reading, or why there is none. */
type Trial = ReadGraph | Message;

const fits = (trial: Trial): trial is ReadGraph => 'format' in trial;

function attempt(read: () => ReadGraph): Trial {
  try {
    return read();
  } catch (error) {
    if (error instanceof PathlightError) return error.detail;
    throw error;
  }
}

function settle(trial: Trial): ReadGraph {
  if (fits(trial)) return trial;
  throw new PathlightError(trial);
}

/** Errors that come of taking another kind of text for a table, and not of a slip in one. */
const MISFITS =
  /^(field-count|bad-weight|neighbour-lines|odd-label|no-edges|row-width|extra-edges|missing-edges|contest-header|line-cut-short|vertex-out-of-range|not-square|empty-label|unknown-row)$/;

const lacksWeights = (trial: Trial): boolean =>
  fits(trial) && trial.notes.some(({ code }) => code === 'missing-weight');

/** Its edges, whatever their order and the numbers of their vertices. */
function edgesOf(store: GraphStore, read: ReadGraph): string {
  const names = new TextDecoder().decode(read.names).split('\n');
  const name = (vertex: number): string => names[vertex] || String(read.firstNumber + vertex);
  const edges = store.edges(read);
  const all = Array.from(
    read.lines,
    (_, at) => `${name(edges.from(at))}\n${name(edges.to(at))}\n${edges.weight(at)}`,
  );
  return `${read.directed} ${read.scale} ${all.sort().join('\n')}`;
}

function ask(option: string, one: string, other: string): never {
  throw new PathlightError(note('two-readings', 0, option, one, other));
}

function chooseFormat(store: GraphStore, text: string, reading: CheckedOptions): ReadGraph {
  if (announced(text) !== 'auto') return readOneWay(store, text, reading);
  const tried = (format: string, skip = reading.skip): Trial => {
    const read = attempt(() => readOneWay(store, text, { ...reading, skip }, format));
    if (!fits(read)) return read;
    const below = skip ? withLineFeeds(text).split('\n').slice(Number(skip)).join('\n') : text;
    return objectionTo(read, below) ?? read;
  };
  const start = withLineFeeds(text.slice(0, 20_000));
  let first = tried('auto');
  if (!fits(first) && !/^(grid|bad-cell|second-goal|all-walls)/.test(first.code))
    first =
      mazeIn(text) ?? mazeIn(start.replace(/(?<=^|\s)(\p{L}) (?=\p{L}(\s|$))/gu, '$1$1')) ?? first;
  const isEdgeList = fits(first) && first.format === 'edges';
  const hasMisfit = !fits(first) && MISFITS.test(first.code);

  // As an edge list, a count of cases is a vertex that nothing accounts for, and so is the tip of a triangle.
  const above = reading.skip ?? titleLines(start);
  if (
    looksLikeCases(start.split('\n').slice(Number(above)).join('\n')) &&
    (isEdgeList || !fits(first))
  ) {
    const cases = tried('cases');
    if (fits(cases) || cases.code !== 'case-count' || lacksWeights(first)) return settle(cases);
  }
  const triangle = (hasMisfit || lacksWeights(first)) && tried('triangle');
  if (triangle && fits(triangle)) return triangle;

  const isObjected = !fits(first) && /^(odd-label|weights-as-vertices)$/.test(first.code);
  const isUnframed =
    fits(first) && !first.notes.some(({ code }) => /^read-(skip|header)$/.test(code));
  const title = ((isEdgeList && isUnframed) || isObjected) && !reading.skip && possibleTitle(start);
  const below = title && tried('auto', String(title));
  if (below && fits(below)) return isObjected ? below : ask('skip', '0', String(title));

  // A comma between quotes is part of a label, and so is a null with a weight after it.
  const isListed = /(->|=>|→).*(,|(NULL|None)(?! -?\d))/.test(start.replace(/"[^"\n]*"/g, '_'));
  const isLoose = fits(first)
    ? isEdgeList && (lacksWeights(first) || isListed)
    : hasMisfit || isListed;
  const rival = isLoose ? tried('neighbours') : undefined;
  // Where both take it for lists of neighbours, their own reader knows the line.
  if (rival && !fits(first) && first.code === 'neighbour-lines') return settle(rival);
  if (!rival || !fits(rival)) return settle(first);
  if (!fits(first)) return rival;
  if (edgesOf(store, first) !== edgesOf(store, rival)) ask('format', first.format, rival.format);
  return first;
}

/** Reads every format. A figure goes without this and the libraries behind it. */
export const loadAnyFormat: Loader = (store, text, reading, asks) => {
  if (!asks) return readOneWay(store, text, reading);
  const read =
    reading.format === 'auto'
      ? chooseFormat(store, text, reading)
      : readOneWay(store, text, reading);
  for (const option of ['weight', 'shape']) {
    const [chosen = '', other] = ['read', 'rival'].map(
      (sort) => read.notes.find(({ code }) => code === `${sort}-${option}`)?.values[0],
    );
    if (other === undefined) continue;
    const rival = attempt(() =>
      readOneWay(store, text, { ...reading, [option]: other }, read.format),
    );
    if (fits(rival) && edgesOf(store, read) !== edgesOf(store, rival)) ask(option, chosen, other);
  }
  return read;
};
