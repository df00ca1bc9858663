// A run as a table to be filled in by hand.

import { sharkText } from '../i18n/shark.ts';
import { teachText } from '../i18n/teach.ts';
import type { Story } from './story.ts';

const MOST_VERTICES = 14;
const MOST_IN_MATRIX = 7;
const MOST_CELLS = 400;
const MOST_ROWS = 15;

/** The first cell of each row is its heading, and is printed on the student's sheet too. */
export interface Table {
  caption?: string;
  head: string[];
  rows: string[][];
}

export interface Exercise {
  task: string;
  edges?: string;
  tables: Table[];
}

/** The last step of each round. What a negative cycle does afterwards is left to the result. */
function roundEnds({ replay }: Story): number[] {
  const verdicts = [...replay.stepsOf('cycle'), ...replay.stepsOf('spread'), replay.stepCount];
  return replay.rounds.map((_, at) => (replay.rounds[at + 1] ?? Math.min(...verdicts)) - 1);
}

function onGraph(story: Story): Exercise | null {
  const { recording } = story.outcome;
  if (recording.kind !== 'graph') return null;
  const { algorithm, shape, source } = recording;
  const { directed, from, to } = shape;
  const labels = shape.labels.map((_, vertex) => story.label(vertex));
  const most = algorithm === 'floyd-warshall' ? MOST_IN_MATRIX : MOST_VERTICES;
  if (labels.length === 0 || labels.length > most || algorithm === 'a-star') return null;
  const text = teachText[story.language].sheet;
  const rowAt = (step: number, row = 0): string[] =>
    labels.map((_, column) =>
      story.number(story.at(step).replay.get('distance', row * labels.length + column)),
    );
  const steps = [0, ...roundEnds(story)];

  if (algorithm === 'floyd-warshall') {
    const tables = steps.map((step, at) => ({
      caption: at === 0 ? text.direct : text.pivot(labels[at - 1]),
      head: ['', ...labels],
      rows: labels.map((label, row) => [label, ...rowAt(step, row)]),
    }));
    return { task: text.tasks.matrix, tables };
  }
  const edges = Array.from(
    from,
    (tail, edge) => `${labels[tail]}${directed ? '→' : '–'}${labels[to[edge]]}`,
  ).join(', ');
  const heading = (at: number): string => (at === 0 ? text.start : String(at));
  if (algorithm === 'bellman-ford') {
    const rows = steps.map((step, at) => [heading(at), ...rowAt(step)]);
    return {
      task: text.tasks.passes(labels[source]),
      edges,
      tables: [{ head: [text.pass, ...labels], rows }],
    };
  }
  const taken = story.replay.rounds.map((step) => labels[story.replay.reader.step(step).from]);
  const rows = steps.map((step, at) => [heading(at), taken[at - 1] ?? '–', ...rowAt(step)]);
  const isHeap = algorithm === 'dijkstra';
  return {
    task: `${text.tasks.queue(labels[source])} ${isHeap ? text.tasks.heap : ''}`,
    edges: isHeap ? undefined : edges,
    tables: [{ head: ['', text.taken, ...labels], rows }],
  };
}

/** Null where the run is too large for a sheet. */
export function exerciseOf(story: Story): Exercise | null {
  const { recording } = story.outcome;
  const text = teachText[story.language].sheet;
  if (recording.kind === 'graph' || recording.kind === 'flood') return onGraph(story);
  if (recording.kind === 'shark') {
    const rows = recording.meals.map(({ cell, fish, distance, seconds, size }, at) =>
      [at + 1, story.label(cell), fish, distance, seconds, size].map(String),
    );
    const tables = [{ head: sharkText[story.language].columns, rows: rows.slice(0, MOST_ROWS) }];
    return recording.fish.length > MOST_CELLS ? null : { task: text.tasks.shark, tables };
  }
  if (recording.kind === 'grid' && recording.costs.length > MOST_CELLS) return null;
  const rows = story.replay.rounds.slice(0, MOST_ROWS).map((round, at) => {
    const { from, value } = story.replay.reader.step(round);
    return [String(at + 1), story.label(from), story.number(value)];
  });
  const hasOrder = recording.kind === 'elephant' || recording.moves === 'four';
  const task = `${text.tasks.board(rows.length)} ${hasOrder ? text.tasks[recording.kind] : ''}`;
  return { task, tables: [{ head: ['', text.taken, text.distance], rows }] };
}
