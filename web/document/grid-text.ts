import { type GridRecording, WALL } from '../../wasm/src/recording.ts';
import type { Doc } from './doc.ts';

/** A grid in the form in which edits are made. */
export type Field = Pick<GridRecording, 'rows' | 'columns' | 'moves' | 'costs' | 'goal'> & {
  starts: ArrayLike<number>;
};

/** The ends are kept beside the text, since a letter in a cell would hide its cost. */
export function gridDoc(doc: Doc, { rows, columns, moves, costs, starts, goal }: Field): Doc {
  const gap = costs.some((cost) => cost > 9 && cost !== WALL) ? ' ' : '';
  const sign = (cost: number): string => (cost === WALL ? '#' : cost === 1 ? '.' : String(cost));
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from(costs.subarray(row * columns, (row + 1) * columns), sign).join(gap),
  );
  const name = (cell: number): string => `${Math.floor(cell / columns)},${cell % columns}`;
  // Rows of nothing but digits could otherwise pass for a maze, or for a size.
  const pinned = costs.every((cost) => cost !== 1 && cost !== WALL) && {
    digits: 'costs',
    header: 'no',
  };
  return {
    ...doc,
    input: `${lines.join('\n')}\n`,
    format: 'grid',
    reading: { moves, ...pinned },
    source: Array.from(starts, name).join(' '),
    target: goal < 0 ? 'none' : name(goal),
  };
}

/** New cells are floor, and an end that falls outside moves to the nearest cell. */
export function resized(field: Field, rows: number, columns: number): Field {
  const place = (cell: number): number =>
    Math.min(Math.floor(cell / field.columns), rows - 1) * columns +
    Math.min(cell % field.columns, columns - 1);
  const costs = new Uint8Array(rows * columns).map((_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    return row < field.rows && column < field.columns
      ? field.costs[row * field.columns + column]
      : 1;
  });
  const starts = [...new Set(Array.from(field.starts, place))];
  const goal = field.goal < 0 ? -1 : place(field.goal);
  for (const end of [...starts, goal]) if (costs[end] === WALL) costs[end] = 1;
  return { ...field, rows, columns, costs, starts, goal };
}
