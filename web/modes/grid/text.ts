import { type GridRecording, WALL } from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';

/** A grid in the form in which edits are made. */
export type Field = Pick<GridRecording, 'rows' | 'columns' | 'moves' | 'costs' | 'goal'> & {
  starts: ArrayLike<number>;
};

/** The grid with its ends, which leaves only the moves to be said beside the text. */
function fieldText({ rows, columns, costs, starts, goal }: Field): string {
  const isStart = new Set(Array.from(starts));
  const gap = columns > 1 && costs.some((cost) => cost > 9 && cost !== WALL) ? ' ' : '';
  // Letters among nothing but zeros would be read as a maze, unless a cell states its cost.
  const likeMaze = costs.every(
    (cost, cell) => cost === 0 || (cost === 1 && (isStart.has(cell) || cell === goal)),
  );
  const sign = (cost: number, cell: number): string => {
    const ends = (isStart.has(cell) ? 'S' : '') + (cell === goal ? 'G' : '');
    if (cost === WALL) return '#';
    if (cost !== 1) return ends || (cost > 9 && !gap) ? `(${ends}${cost})` : String(cost);
    if (likeMaze) return `(${ends}1)`;
    return ends.length > 1 ? `(${ends})` : ends || '.';
  };
  const signs = Array.from(costs, sign);
  return Array.from(
    { length: rows },
    (_, row) => `${signs.slice(row * columns, (row + 1) * columns).join(gap)}\n`,
  ).join('');
}

export function gridDoc(doc: Doc, field: Field): Doc {
  const [input, reading] = [fieldText(field), { moves: field.moves }];
  return { ...doc, input, format: 'grid', reading, source: '', target: '' };
}

/** A line of cells, which may be part of a list of lists. A title is not one. */
const ROW = /^(?:\s*\w+\s*=)?([-\d\s#@OTWXx*._SsAGgEeB()[\],;"']+)$/;

function isGrid({ mode, format }: Doc, input: string): boolean {
  // In a Moving AI map, S and G are kinds of ground.
  if (/^\s*type\s+octile/i.test(input)) return false;
  if (mode !== 'graph') return mode === 'grid';
  return format === 'grid' || (format === 'auto' && /^[\d\r\n#.SGE()]+$/.test(input));
}

/** Where the letters stand among the rows of a text. */
function placesOf(letters: RegExp, input: string): string[] {
  return input
    .split(/[\r\n]+/)
    .flatMap((line) => ROW.exec(line)?.[1] ?? [])
    .flatMap((row, at) => Array.from(row.matchAll(letters), ({ index }) => `${at} ${index}`));
}

/** The fields to clear when `input` is typed, so that an S or a G that is new in it counts. */
export function typedEnds(doc: Doc, input: string): Partial<Doc> {
  const isTyped = (letters: RegExp): boolean => {
    const before = new Set(placesOf(letters, doc.input));
    return placesOf(letters, input).some((place) => !before.has(place));
  };
  if (!isGrid(doc, input)) return {};
  return {
    ...(doc.source !== '' && isTyped(/[SsA]/g) && { source: '' }),
    ...(doc.target !== '' && isTyped(/[GgEeB]/g) && { target: '' }),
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
