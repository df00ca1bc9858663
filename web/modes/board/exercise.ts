import type { Recording } from '../../../wasm/src/web.ts';
import { teachText } from '../../locales/page.ts';
import type { Scene } from '../../views/picture/scene.ts';
import type { Mode } from '../mode.ts';
import type { Exercise } from '../page-mode.ts';

/** What fits a sheet. */
export const MOST_CELLS = 400;
export const MOST_ROWS = 15;

/** The first cells that come out of the queue. `order` says how moves are tried. */
export function popsExercise<R extends Recording>(
  mode: Mode<R>,
  { recording, replay, language }: Scene<R>,
  order: string,
): Exercise {
  const text = teachText[language].sheet;
  const rows = replay.rounds.slice(0, MOST_ROWS).map((round, at) => {
    const { from, value } = replay.reader.step(round);
    return [String(at + 1), mode.label(recording, from), mode.number(recording, value)];
  });
  const task = `${text.tasks.board(rows.length)} ${order}`;
  return { task, tables: [{ head: ['', text.taken, text.distance], rows }] };
}
