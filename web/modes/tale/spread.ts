// Which layers are on show, and where.

import { type BoardGround, type TaleRecording, TraceReader } from '../../../wasm/src/web.ts';
import { type Camera, centred, type Point, panned, type Size } from '../../views/picture/camera.ts';
import { CELL, Grid } from '../board/grid.ts';
import { focusOf, type TaleScene } from './facts.ts';

/** In pixels: the least cell that holds a number, the least worth drawing, and the largest. */
export const LEGIBLE = 17;
const LEAST = 6;
const LARGEST = 76;
/** In pixels: beside each board for its numbers and title, and around them all. */
const HEAD = { x: 30, y: 44 };
const MARGIN = { x: 12, y: 50 };
/** Of that margin, what goes above, for a note. The rest keeps clear of the buttons. */
const NOTE = 16;
/** In pixels: the width that a layer's title may need, however narrow its board. */
const TITLE = 160;
const MOST_ON_SHOW = 12;

/** A board by itself has no title. */
const headroom = (layers: string[]): number => (layers.length > 1 ? HEAD.y : 14);

export const cellCount = ({ rows, columns }: BoardGround): number => rows * columns;

export const layerOf = (ground: BoardGround, state: number): number =>
  Math.floor(state / cellCount(ground));

const reached = new WeakMap<BoardGround, number[]>();

/** The layers that the search ever enters. Most sets of keys, say, are never held. */
export function layersReached({ trace }: TaleRecording, ground: BoardGround): number[] {
  // A refused move must have somewhere to point.
  if (ground.layers.length <= 3) return [...ground.layers.keys()];
  const known = reached.get(ground);
  if (known) return known;
  const reader = new TraceReader(trace);
  const layers = new Set([0]);
  for (let at = 0; at < reader.entryCount; at++)
    layers.add(layerOf(ground, reader.entry(at).vertex));
  const sorted = [...layers].sort((a, b) => a - b);
  reached.set(ground, sorted);
  return sorted;
}

/** The best way to set `count` boards in rows: how many abreast, and a cell's side in pixels. */
function packing(
  count: number,
  { rows, columns, layers }: BoardGround,
  room: Size,
): { abreast: number; cell: number } {
  const ways = Array.from({ length: count }, (_, at) => {
    const [abreast, down] = [at + 1, Math.ceil(count / (at + 1))];
    const across = (room.width / abreast - HEAD.x) / columns;
    return {
      abreast,
      cell: Math.min(across, (room.height / down - headroom(layers)) / rows, LARGEST),
    };
  });
  return ways.reduce((best, way) => (way.cell >= best.cell ? way : best));
}

export class Spread {
  readonly layers: number[];
  /** The same part of the board in each layer. */
  readonly grid: Grid;
  readonly camera: Camera;
  readonly #abreast: number;
  /** From one board's corner to the next, in the picture's units. */
  readonly #pitch: Point;

  constructor(
    scene: TaleScene,
    readonly ground: BoardGround,
  ) {
    const { screen } = scene;
    const [all, focus] = [layersReached(scene.recording, ground), focusOf(scene)];
    const room = { width: screen.width - MARGIN.x, height: screen.height - MARGIN.y };
    let count = Math.min(all.length, MOST_ON_SHOW);
    // Layers give way to numbers, unless there would be no room for those anyway.
    const least = packing(1, ground, room).cell < LEGIBLE ? LEAST : LEGIBLE;
    while (count > 1 && packing(count, ground, room).cell < least) count--;
    // Both turn in whole pages, so that the picture holds still from one step to the next.
    const page = (at: number, size: number, total: number): number =>
      Math.min(at - (at % size), total - size);
    const first = page(Math.max(all.indexOf(layerOf(ground, focus)), 0), count, all.length);
    this.layers = all.slice(first, first + count);

    const { abreast, cell: whole } = packing(count, ground, room);
    const cell = whole < LEAST ? 1.5 * LEGIBLE : whole;
    const fitting = (pixels: number, total: number): number =>
      whole < LEAST ? Math.min(Math.max(Math.floor(pixels / cell), 1), total) : total;
    const rows = fitting(room.height - headroom(ground.layers), ground.rows);
    const columns = fitting(room.width - HEAD.x, ground.columns);
    const at = focus % cellCount(ground);
    const top = page(Math.floor(at / ground.columns), rows, ground.rows);
    const left = page(at % ground.columns, columns, ground.columns);
    this.grid = new Grid(ground.rows, ground.columns, { top, left, rows, columns });

    const zoom = cell / CELL;
    this.#abreast = abreast;
    const across = this.grid.width + HEAD.x / zoom;
    const titled = count > 1 ? Math.min(TITLE, room.width / abreast) / zoom : 0;
    this.#pitch = {
      x: Math.max(across, titled),
      y: this.grid.height + headroom(ground.layers) / zoom,
    };
    const box = {
      x: -HEAD.x / zoom,
      y: -headroom(ground.layers) / zoom,
      width: abreast * this.#pitch.x,
      height: Math.ceil(count / abreast) * this.#pitch.y,
    };
    this.camera = panned(centred(box, room, { x: zoom, y: zoom }), { x: 0, y: NOTE });
  }

  /** The top left corner of a layer that is on show. */
  corner(layer: number): Point {
    const at = this.layers.indexOf(layer);
    return {
      x: (at % this.#abreast) * this.#pitch.x,
      y: Math.floor(at / this.#abreast) * this.#pitch.y,
    };
  }

  /** Undefined for a state that is not on show. */
  centre(state: number): Point | undefined {
    const { ground } = this;
    const [layer, inner] = [layerOf(ground, state), this.grid.centre(state % cellCount(ground))];
    if (!this.layers.includes(layer) || this.grid.locate(inner) < 0) return undefined;
    const { x, y } = this.corner(layer);
    return { x: x + inner.x, y: y + inner.y };
  }

  /** The state at a point, or -1. */
  locate(at: Point): number {
    for (const layer of this.layers) {
      const { x, y } = this.corner(layer);
      const cell = this.grid.locate({ x: at.x - x, y: at.y - y });
      if (cell >= 0) return layer * cellCount(this.ground) + cell;
    }
    return -1;
  }
}
