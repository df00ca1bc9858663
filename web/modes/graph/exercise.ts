import { factsOf } from '../../../wasm/src/web.ts';
import { teachText } from '../../locales/page.ts';
import type { Replay } from '../../player/replay.ts';
import type { Exercise } from '../page-mode.ts';
import { type GraphScene, labeller, printer } from './facts.ts';

const MOST_VERTICES = 14;
const MOST_IN_MATRIX = 7;

/** The last step of each round. What a negative cycle does afterwards is left to the result. */
function roundEnds(replay: Replay): number[] {
  const verdicts = [...replay.stepsOf('cycle'), ...replay.stepsOf('spread'), replay.stepCount];
  return replay.rounds.map((_, at) => (replay.rounds[at + 1] ?? Math.min(...verdicts)) - 1);
}

export function exercise(scene: GraphScene): Exercise | null {
  const { replay, recording, language } = scene;
  const { algorithm, shape, source } = recording;
  const { directed, from, to } = shape;
  const { scope, frontier } = factsOf(algorithm);
  const labels = [...shape.labels.keys()].map(labeller(scene));
  const most = scope === 'pairs' ? MOST_IN_MATRIX : MOST_VERTICES;
  // A sheet has no estimates on it.
  if (labels.length === 0 || labels.length > most || scope === 'target') return null;
  const text = teachText[language].sheet;
  const rowAt = (step: number, row = 0): string[] => {
    replay.seek(step);
    return labels.map((_, column) =>
      printer(scene)(replay.get('distance', row * labels.length + column)),
    );
  };
  const steps = [0, ...roundEnds(replay)];

  if (scope === 'pairs') {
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
  if (frontier === 'none') {
    const rows = steps.map((step, at) => [heading(at), ...rowAt(step)]);
    return {
      task: text.tasks.passes(labels[source]),
      edges,
      tables: [{ head: [text.pass, ...labels], rows }],
    };
  }
  const taken = replay.rounds.map((step) => labels[replay.reader.step(step).from]);
  const rows = steps.map((step, at) => [heading(at), taken[at - 1] ?? '–', ...rowAt(step)]);
  const isHeap = frontier === 'heap';
  return {
    task: `${text.tasks.queue(labels[source])} ${isHeap ? text.tasks.heap : ''}`,
    edges: isHeap ? undefined : edges,
    tables: [{ head: ['', text.taken, ...labels], rows }],
  };
}
