import type { SharkRecording, Step } from '../../../wasm/src/web.ts';
import type { Replay } from '../../player/replay.ts';
import type { Scene } from '../../views/picture/scene.ts';
import { Grid } from '../board/grid.ts';

export type SharkScene = Scene<SharkRecording>;

export type Sea = Pick<SharkRecording, 'side' | 'fish' | 'shark'>;

/** The two cells of the input that are not fish. */
export const WATER = 0;
export const SHARK = 9;

/** The values of the prey table, in the engine's order. */
const PREY = ['water', 'edible', 'passable', 'too-big'] as const;
export type Prey = (typeof PREY)[number];

/** Of a wider sea, only a window that follows the shark is drawn. */
const WIDEST_WHOLE = 60;
const WINDOW = 25;

export function preyOn(replay: Replay, cell: number): Prey {
  return PREY[replay.small('prey', cell)];
}

/** The shark at the current step. `eaten` counts the meals since it last grew. */
export function sharkNow(replay: Replay): Record<'cell' | 'size' | 'eaten' | 'seconds', number> {
  const [cell, size, eaten, seconds] = [0, 1, 2, 3].map((fact) => replay.small('shark', fact));
  return { cell, size, eaten, seconds };
}

export function gridOf({ recording: { side }, replay }: SharkScene): Grid {
  const whole = new Grid(side, side);
  return side > WIDEST_WHOLE ? whole.around(sharkNow(replay).cell, WINDOW) : whole;
}

/** The step at which this search last found a candidate, if it has. */
export function lastCandidate({ reader, index }: Replay): Step | null {
  for (let at = index; at >= 0 && reader.line(at) !== 'start'; at--) {
    if (reader.line(at) === 'candidate') return reader.step(at);
  }
  return null;
}

/** The shark takes the place of any fish on its cell. */
export function seaText({ side, fish, shark }: Sea): string {
  const cells = fish.slice();
  cells[shark] = SHARK;
  const rows = Array.from({ length: side }, (_, row) =>
    cells.subarray(row * side, (row + 1) * side).join(' '),
  );
  return `${side}\n${rows.join('\n')}\n`;
}

/** Keeps the fish that fit. A shark left outside moves to the nearest cell. */
export function resized(sea: Sea, side: number): Sea {
  const [from, to] = [new Grid(sea.side, sea.side), new Grid(side, side)];
  const fish = Uint8Array.from(to.cells(), (cell) => {
    const [row, column] = [to.row(cell), to.column(cell)];
    return Math.max(row, column) < sea.side ? sea.fish[row * sea.side + column] : WATER;
  });
  return { side, fish, shark: to.nearest(from.row(sea.shark), from.column(sea.shark)) };
}

export type Reason = 'choose-only' | 'choose-top' | 'choose-left';

/**
 * The step that chose the fish of step `at`, which is that step or, for a meal, the one before.
 * Null for other steps, and for a meal past the point where a long trace keeps only meals.
 */
export function choiceAt(
  { recording, replay: { reader } }: SharkScene,
  at: number,
): (Step & { line: Reason }) | null {
  // A shark that takes the first fish met has no such reason.
  if (recording.mistake?.name === 'first-fish') return null;
  const step = reader.step(reader.line(at) === 'eat' ? at - 1 : at);
  return step.line.startsWith('choose') ? (step as Step & { line: Reason }) : null;
}
