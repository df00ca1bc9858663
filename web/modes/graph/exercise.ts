// A run on a graph as tables to fill in. Every key is read off the trace.

import { factsOf } from '../../../wasm/src/web.ts';
import { type Asks, asksFor } from '../../document/recipe.ts';
import { teachText } from '../../locales/page.ts';
import type { Replay } from '../../player/replay.ts';
import type { Exercise, Table } from '../page-mode.ts';
import { briefTable, MOST_ROWS, roundEnds, searchTask, waitingAt } from '../search-sheet.ts';
import { type GraphScene, labeller, printer } from './facts.ts';
import { graphMode } from './index.ts';
import { columnCount, modelOf } from './model.ts';

const MOST_VERTICES = 14;
const MOST_IN_MATRIX = 7;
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

function matrixAt(scene: GraphScene, step: number): Table {
  const [labels, { replay }] = [labelsOf(scene), scene];
  replay.seek(step);
  const rows = labels.map((label, row) => [
    label,
    ...labels.map((_, at) => printer(scene)(replay.get('distance', row * labels.length + at))),
  ]);
  return { head: ['', ...labels], rows };
}

function pivots(scene: GraphScene): Sheet {
  const [text, labels] = [teachText[scene.language].sheet, labelsOf(scene)];
  const tables = [0, ...roundEnds(scene.replay)].map((step, at) => ({
    ...matrixAt(scene, step),
    caption: at === 0 ? text.direct : text.pivot(labels[at - 1]),
    isNarrow: true,
    isOneStep: true,
    startsGiven: at === 0,
  }));
  return { task: text.tasks.matrix, tables };
}

function reweighting(scene: GraphScene): Sheet {
  const [text, labels, { replay }] = [teachText[scene.language].sheet, labelsOf(scene), scene];
  const matrix = { ...matrixAt(scene, replay.stepCount), caption: text.distances };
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

  const entry = (vertex: number): string => {
    const previous = asks.predecessors && labels[replay.small('previous', vertex)];
    return printer(scene)(replay.get('distance', vertex)) + (previous ? `/${previous}` : '');
  };
  const rows = [0, ...roundEnds(replay).slice(0, MOST_ROWS)].map((step, at) => {
    replay.seek(step);
    return [
      at === 0 ? text.start : String(at),
      ...(isPasses ? [] : [at === 0 ? '–' : labels[takenAt(replay, at - 1)]]),
      ...labels.map((_, vertex) => entry(vertex)),
      ...(asks.queue ? [waitingAt(graphMode, scene, step)] : []),
    ];
  });
  const head = [...(isPasses ? [text.pass] : ['', text.taken]), ...labels];
  if (asks.queue) head.push(text.waiting);
  return { task, tables: [{ head, rows, startsGiven: true, endsWide: asks.queue }] };
}

const SHEETS: Record<string, typeof distances> = {
  'floyd-warshall': pivots,
  johnson: reweighting,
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
