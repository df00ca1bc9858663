import type { Recording } from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';
import type { Session } from '../../player/session.ts';
import type { Point } from '../../views/picture/camera.ts';
import type { Drag } from '../mode.ts';
import { CELL, type Grid } from './grid.ts';

/** A new input, a change to more of the document than that, or null to leave it alone. */
export type Rewritten = string | ((doc: Doc) => Doc) | null;

/** Applies what `write` makes of the board. */
export function rewrite<R extends Recording>(
  session: Session,
  write: (board: R) => Rewritten,
  gesture?: unknown,
): Promise<unknown> {
  return session.edit<R>((doc, board): Doc | null => {
    const input = write(board);
    if (typeof input === 'function') return input(doc);
    return input === null || input === doc.input ? null : { ...doc, input };
  }, gesture);
}

/**
 * A drag over cells, undone as one. `write` always gets the board as it was before the drag and
 * every cell crossed since, so a carried piece harms nothing on its way, and moves that pile up
 * behind a slow run cost one run between them.
 */
export function stroke<R extends Recording>(
  session: Session,
  grid: Grid,
  start: Point,
  write: (before: R, trail: number[]) => Rewritten,
): Drag {
  const trail = [grid.locate(start)];
  let last = start;
  let before: R | undefined;
  let written = 0;

  const edit = (board: R): Rewritten => {
    if (written === trail.length) return null;
    written = trail.length;
    before ??= board;
    return write(before, trail);
  };

  const move = (to: Point): void => {
    // A quick pointer reports only a few points, so walk the line between them.
    const count = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) / (CELL / 2));
    for (let i = 1; i <= count; i++) {
      const share = i / count;
      const cell = grid.locate({
        x: last.x + (to.x - last.x) * share,
        y: last.y + (to.y - last.y) * share,
      });
      if (cell >= 0 && cell !== trail.at(-1)) trail.push(cell);
    }
    last = to;
    void rewrite(session, edit, trail);
  };

  return {
    move,
    end(at) {
      if (at) move(at);
    },
  };
}
