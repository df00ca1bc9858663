// A run on a graph as tables to fill in. Every key is read off the trace.

import { factsOf } from '../../../wasm/src/web.ts';
import { type Asks, asksFor } from '../../document/recipe.ts';
import { teachText } from '../../locales/page.ts';
import type { Replay } from '../../player/replay.ts';
import type { Exercise, Table } from '../page-mode.ts';
import {
  briefTable,
  MOST_ROWS,
  roundEnds,
  searchTask,
  tableAt,
  waitingAt,
} from '../search-sheet.ts';
import { type GraphScene, labeller, printer } from './facts.ts';
import { graphMode } from './index.ts';
import { columnCount, modelOf } from './model.ts';

const MOST_VERTICES = 14;
const MOST_IN_MATRIX = 7;
/** More matrices shrink the picture until its weights are hard to read. */
const MOST_BESIDE_PICTURE = 5;
const MOST_EDGES = 60;
const MOST_REWEIGHTED = 24;
const WEIGHTS_ABREAST = 12;
const TICKS_IN_TABLE = 10;

type Sheet = Pick<Exercise, 'task' | 'tables'>;

const chunks = <T>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );

const labelsOf = (scene: GraphScene): string[] =>
  Array.from({ length: columnCount(scene.recording) }, (_, at) => labeller(scene)(at));

function edgeNames(scene: GraphScene): string[] {
  const [{ directed, from, to }, label] = [scene.recording.shape, labeller(scene)];
  return Array.from(from, (tail, edge) => label(tail) + (directed ? '→' : '–') + label(to[edge]));
}

/** An entry of the table of distances, such as `5`, or with its predecessor `5/A`. */
function entryAt(scene: GraphScene, index: number, { predecessors }: Asks): string {
  const previous = predecessors ? scene.replay.small('previous', index) : -1;
  const distance = printer(scene)(scene.replay.get('distance', index));
  return previous < 0 ? distance : `${distance}/${labeller(scene)(previous)}`;
}

function matrixAt(scene: GraphScene, step: number, asks: Asks): Table {
  const labels = labelsOf(scene);
  scene.replay.seek(step);
  const rows = labels.map((label, row) => [
    label,
    ...labels.map((_, at) => entryAt(scene, row * labels.length + at, asks)),
  ]);
  return { head: ['', ...labels], rows };
}

function pivots(scene: GraphScene, asks: Asks): Sheet {
  const [text, labels] = [teachText[scene.language].sheet, labelsOf(scene)];
  const tables = [0, ...roundEnds(scene.replay)].map((step, at) => ({
    ...matrixAt(scene, step, asks),
    caption: at === 0 ? text.direct : text.pivot(labels[at - 1]),
    isNarrow: true,
    isOneStep: true,
    startsGiven: at === 0,
    isFilled: at === 0 && labels.length > MOST_BESIDE_PICTURE,
  }));
  const { matrix, lastButOne } = text.tasks;
  return { task: asks.predecessors ? `${matrix} ${lastButOne}` : matrix, tables };
}

function reweighting(scene: GraphScene, asks: Asks): Sheet {
  const [text, labels, { replay }] = [teachText[scene.language].sheet, labelsOf(scene), scene];
  const matrix = { ...matrixAt(scene, replay.stepCount, asks), caption: text.distances };
  const read = (table: string, at: number): string => printer(scene)(replay.get(table, at));
  const potentials = {
    caption: text.potentials,
    head: ['', ...labels],
    rows: [['h', ...labels.map((_, at) => read('potential', at))]],
  };
  const weights = chunks([...edgeNames(scene).entries()], WEIGHTS_ABREAST).map((edges) => ({
    caption: text.weights,
    head: ['', ...edges.map(([, name]) => name)],
    rows: [['w′', ...edges.map(([edge]) => read('weight', edge))]],
  }));
  return { task: text.tasks.johnson, tables: [potentials, ...weights, matrix] };
}

function times(scene: GraphScene): Sheet {
  const [text, labels, { replay }] = [teachText[scene.language].sheet, labelsOf(scene), scene];
  replay.seek(replay.stepCount);
  const rows = Array.from({ length: 2 * labels.length }, (_, at) => [
    String(at + 1),
    ...['found', 'finished'].map(
      (table) => labels.find((_, vertex) => replay.small(table, vertex) === at + 1) ?? '',
    ),
  ]);
  const head = [text.time, text.found, text.finished];
  return {
    task: text.tasks.dfs(labels[scene.recording.source]),
    tables: chunks(rows, TICKS_IN_TABLE).map((some) => ({ head, rows: some, isNarrow: true })),
  };
}

const takenAt = ({ rounds, reader }: Replay, round: number): number =>
  reader.step(rounds[round]).from;

/**
 * How many vertices a search from both ends takes by the sheet's rule. The run may take more, since
 * the key of a stale entry can put off its stop.
 */
function takenByRule({ replay, recording }: GraphScene): number {
  const count = recording.shape.labels.length;
  const stop = [0, ...roundEnds(replay)].findIndex((step) => {
    const found = tableAt(replay, step, 'distance', 2 * count);
    const best = Math.min(...found.slice(count).map((behind, at) => behind + found[at]));
    const waiting = replay.queue(Infinity).entries.filter(({ stale }) => !stale);
    const [ahead, behind] = [true, false].map((isAhead) =>
      Math.min(
        ...waiting.filter(({ vertex }) => vertex < count === isAhead).map(({ key }) => Number(key)),
      ),
    );
    return ahead + behind >= best;
  });
  return stop < 0 ? Infinity : stop;
}

/** A row of distances for each pass, or for each vertex that is taken out. */
function distances(scene: GraphScene, asks: Asks): Sheet {
  const [{ replay, recording, language }, labels] = [scene, labelsOf(scene)];
  const text = teachText[language].sheet;
  const isPasses = factsOf(recording.algorithm).frontier === 'none';
  const [source, target] = [labels[recording.source], labels[recording.target]];
  const task = [
    isPasses ? text.tasks.passes(source) : text.tasks.from(source),
    !isPasses && (asks.brief ? text.tasks.brief : text.tasks.rows),
    !isPasses && searchTask(recording.algorithm, target, asks, language),
    asks.predecessors && !asks.brief && text.tasks.predecessors,
  ]
    .filter(Boolean)
    .join(' ');
  if (asks.brief) return { task, tables: [briefTable(graphMode, scene, asks)] };

  const rows = [0, ...roundEnds(replay).slice(0, MOST_ROWS)].map((step, at) => {
    replay.seek(step);
    return [
      at === 0 ? text.start : String(at),
      ...(isPasses ? [] : [at === 0 ? '–' : labels[takenAt(replay, at - 1)]]),
      ...labels.map((_, vertex) => entryAt(scene, vertex, asks)),
      ...(asks.queue ? [waitingAt(graphMode, scene, step)] : []),
    ];
  });
  const head = [...(isPasses ? [text.pass] : ['', text.taken]), ...labels];
  if (asks.queue) head.push(text.waiting);
  return { task, tables: [{ head, rows, startsGiven: true, endsWide: asks.queue }] };
}

/** A row past the stop stays on the sheet, empty in the key, so that all sheets are as long. */
function bothEnds(scene: GraphScene, asks: Asks): Sheet {
  const { task, tables } = distances(scene, asks);
  const filled = takenByRule(scene) + (tables[0].startsGiven ? 1 : 0);
  const rows = tables[0].rows.map((row, at) => (at < filled ? row : row.fill('', 1)));
  return { task, tables: [{ ...tables[0], rows }] };
}

const SHEETS: Record<string, typeof distances> = {
  'floyd-warshall': pivots,
  johnson: reweighting,
  bidirectional: bothEnds,
  dfs: times,
};

export function exercise(scene: GraphScene, wanted: Asks): Exercise | null {
  const { algorithm, shape, estimates } = scene.recording;
  const { scope, frontier } = factsOf(algorithm);
  const [{ length }, asks] = [shape.labels, asksFor(algorithm, wanted)];
  if (length === 0 || length > (scope === 'pairs' ? MOST_IN_MATRIX : MOST_VERTICES)) return null;
  if (shape.from.length > (algorithm === 'johnson' ? MOST_REWEIGHTED : MOST_EDGES)) return null;
  if (scene.replay.stepsOf('give-up').length > 0) return null;
  const notes = Array.from(estimates?.values ?? [], (value, vertex) => ({
    vertex,
    text: `h ${printer(scene)(value)}`,
  }));
  const needsOrder = frontier !== 'heap' && scope !== 'pairs';
  return {
    ...(SHEETS[algorithm] ?? distances)(scene, asks),
    edges: needsOrder ? edgeNames(scene).join(', ') : undefined,
    notes,
    model: modelOf(scene, asks),
  };
}
