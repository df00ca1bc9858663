// Where the states of a recording lie. A place is a state as a program would name it: "2,3" is row 2
// and column 3, whatever the layer, and a vertex is its number.

import type { BoardGround, Ground } from '../recording/ground.ts';
import type { Recording } from '../recording/recording.ts';

export interface Places {
  kind: 'cells' | 'vertices' | 'numbers';
  /** Of states. */
  count: number;
  /** Of one layer of a board. */
  rows: number;
  columns: number;
  /** Layers are told apart by a third coordinate. Otherwise they follow from the moves. */
  floors: number;
  placeOf(state: number): string;
  /** One for each layer, and none for a place that the picture lacks. */
  statesAt(place: string): number[];
}

const NO_BOARD = { rows: 0, columns: 0, floors: 1 };

export const cellPlace = (row: number, column: number, floor = 0): string =>
  floor === 0 ? `${row},${column}` : `${row},${column},${floor}`;

function cells(rows: number, columns: number, layers = 1, hasFloors = false): Places {
  const size = rows * columns;
  const floors = hasFloors ? layers : 1;
  return {
    ...{ kind: 'cells', count: size * layers, rows, columns, floors },
    placeOf: (state) =>
      cellPlace(
        Math.floor(state / columns) % rows,
        state % columns,
        Math.floor(state / size) % floors,
      ),
    statesAt(place) {
      const [row, column, floor = 0] = place.split(',').map(Number);
      if (!/^\d+,\d/.test(place) || row >= rows || column >= columns) return [];
      if (floor < 0 || floor >= floors) return [];
      const first = floor * size + row * columns + column;
      return Array.from({ length: layers / floors }, (_, layer) => first + layer * size);
    },
  };
}

function counted(kind: Places['kind'], count: number, first: number): Places {
  return {
    ...{ kind, count, ...NO_BOARD },
    placeOf: (state) => String(state + first),
    statesAt: (place) =>
      /^\d+$/.test(place) && Number(place) >= first && Number(place) < count + first
        ? [Number(place) - first]
        : [],
  };
}

function labelled(labels: string[]): Places {
  const states = new Map<string, number[]>();
  labels.forEach((label, state) => {
    states.set(label, [...(states.get(label) ?? []), state]);
  });
  return {
    ...{ kind: 'numbers', count: labels.length, ...NO_BOARD },
    placeOf: (state) => labels[state],
    statesAt: (place) => states.get(place) ?? [],
  };
}

function board({ rows, columns, layers, hasFloors, goesByMarks, marks = [] }: BoardGround): Places {
  return goesByMarks
    ? labelled(marks.map(String))
    : cells(rows, columns, layers.length, Boolean(hasFloors));
}

function placesOn(ground: Ground): Places {
  if (ground.kind === 'board') return board(ground);
  if (ground.kind === 'graph') return counted('vertices', ground.count, 1);
  return ground.labels ? labelled(ground.labels) : counted('numbers', ground.count, 0);
}

/** For each case that is drawn. */
export function placesIn(recording: Recording): Places[] {
  switch (recording.kind) {
    case 'tale':
      return recording.grounds.map(placesOn);
    case 'graph':
      return [counted('vertices', recording.shape.labels.length, 1)];
    case 'grid':
      return [cells(recording.rows, recording.columns)];
    case 'elephant':
      return [cells(10, 9)];
    case 'flood':
      return [];
    default:
      return [cells(recording.side, recording.side)];
  }
}

/** As a sentence names it. */
export const spoken = (place: string): string =>
  place.includes(',') ? `(${place.replaceAll(',', ', ')})` : place;
