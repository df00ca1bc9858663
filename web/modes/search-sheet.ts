// What the sheets of graphs and boards share.

import { type Algorithm, factsOf, INFINITY, type Language } from '../../wasm/src/web.ts';
import type { Asks } from '../document/recipe.ts';
import { teachText } from '../locales/page.ts';
import type { Replay } from '../player/replay.ts';
import type { Scene } from '../views/picture/scene.ts';
import type { Mode } from './mode.ts';
import type { Table } from './page-mode.ts';

/** What fits a sheet. */
export const MOST_CELLS = 400;
export const MOST_ROWS = 15;

/** The last step of each round. What a negative cycle does afterwards is left to the result. */
export function roundEnds(replay: Replay): number[] {
  const verdicts = [...replay.stepsOf('cycle'), ...replay.stepsOf('spread'), replay.stepCount];
  return replay.rounds.map(
    (round, at) =>
      (replay.rounds[at + 1] ?? Math.min(...verdicts.filter((one) => one > round))) - 1,
  );
}

export function tableAt(replay: Replay, step: number, table: string, size: number): number[] {
  replay.seek(step);
  return Array.from({ length: size }, (_, at) =>
    replay.get(table, at) === INFINITY ? Infinity : replay.small(table, at),
  );
}

export function waitingAt(mode: Mode, { recording, replay }: Scene, step: number): string {
  replay.seek(step);
  const waiting = replay
    .queue(Infinity)
    .entries.filter((one) => !one.stale && one.key !== INFINITY);
  return waiting.map(({ vertex }) => mode.label(recording, vertex)).join(', ') || '–';
}

/** What is taken out first, each with its distance. */
export function briefTable(mode: Mode, scene: Scene, asks: Asks): Table {
  const { recording, replay, language } = scene;
  const [text, ends] = [teachText[language].sheet, roundEnds(replay)];
  const asked = (previous: string, queue: string): string[] => [
    ...(asks.predecessors ? [previous] : []),
    ...(asks.queue ? [queue] : []),
  ];
  const rows = replay.rounds.slice(0, MOST_ROWS).map((round, at) => {
    replay.seek(round);
    const { from, value } = replay.step;
    const previous = replay.small('previous', from);
    return [
      String(at + 1),
      mode.label(recording, from),
      mode.number(recording, value),
      ...asked(
        previous < 0 ? '–' : mode.label(recording, previous),
        waitingAt(mode, scene, ends[at]),
      ),
    ];
  });
  const head = ['', text.taken, text.distance, ...asked(text.predecessor, text.waiting)];
  return { head, rows, endsWide: asks.queue };
}

/** Which comes out next, and how to write the queue. */
export function searchTask(
  algorithm: Algorithm,
  target: string,
  asks: Asks,
  language: Language,
): string {
  const { tasks, order } = teachText[language].sheet;
  const own: Record<string, (target: string) => string> = order;
  const rule = own[algorithm] ?? own[factsOf(algorithm).frontier];
  return `${rule(target)} ${asks.queue ? tasks.waiting : ''}`.trim();
}
