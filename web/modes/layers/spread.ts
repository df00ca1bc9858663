// Which layers are on show, and where.

import { type LayersRecording, TraceReader } from '../../../wasm/src/web.ts';
import { type Camera, centred, type Point, panned, type Size } from '../../views/picture/camera.ts';
import type { Scene } from '../../views/picture/scene.ts';
import { CELL, Grid } from '../board/grid.ts';

export type LayersScene = Scene<LayersRecording>;

/** In pixels: the least cell that holds a number, the least worth drawing, and the largest. */
export const LEGIBLE = 17;
const LEAST = 6;
const LARGEST = 64;
/** In pixels: beside each board for its numbers and title, and around them all. */
const HEAD = { x: 30, y: 44 };
const MARGIN = { x: 12, y: 50 };
/** Of that margin, what goes above, for a note. The rest keeps clear of the buttons. */
const NOTE = 16;
const MOST_ON_SHOW = 12;

export const cellCount = ({ rows, columns }: LayersRecording): number => rows * columns;

export const layerOf = (recording: LayersRecording, state: number): number =>
  Math.floor(state / cellCount(recording));

export function labelOf(recording: LayersRecording, state: number): string {
  const [grid, cell] = [new Grid(recording.rows, recording.columns), state % cellCount(recording)];
  return `(${grid.row(cell)}, ${grid.column(cell)}, ${recording.layers[layerOf(recording, state)]})`;
}

const reached = new WeakMap<LayersRecording, number[]>();

/** The layers that the search ever enters. Most sets of keys, say, are never held. */
export function layersReached(recording: LayersRecording): number[] {
  const known = reached.get(recording);
  if (known) return known;
  const reader = new TraceReader(recording.trace);
  const states = [recording.start, ...(recording.route?.vertices ?? [])];
  const layers = new Set(states.map((state) => layerOf(recording, state)));
  for (let at = 0; at < reader.entryCount; at++)
    layers.add(layerOf(recording, reader.entry(at).vertex));
  // A refused move must have somewhere to point.
  if (recording.layers.length <= 2) for (const layer of recording.layers.keys()) layers.add(layer);
  const sorted = [...layers].sort((a, b) => a - b);
  reached.set(recording, sorted);
  return sorted;
}

/** The state that the picture keeps in sight. */
function focusOf({ recording, replay }: LayersScene): number {
  const { from, to, kind } = replay.step;
  if (kind === 'improve') return to;
  return from >= 0 ? from : (recording.route?.vertices.at(-1) ?? recording.start);
}

/** The best way to set `count` boards in rows: how many abreast, and a cell's side in pixels. */
function packing(
  count: number,
  { rows, columns }: LayersRecording,
  room: Size,
): { abreast: number; cell: number } {
  const ways = Array.from({ length: count }, (_, at) => {
    const [abreast, down] = [at + 1, Math.ceil(count / (at + 1))];
    const across = (room.width / abreast - HEAD.x) / columns;
    return { abreast, cell: Math.min(across, (room.height / down - HEAD.y) / rows, LARGEST) };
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

  constructor(readonly scene: LayersScene) {
    const { recording, screen } = scene;
    const [all, focus] = [layersReached(recording), focusOf(scene)];
    const room = { width: screen.width - MARGIN.x, height: screen.height - MARGIN.y };
    let count = Math.min(all.length, MOST_ON_SHOW);
    // Layers give way to numbers, unless there would be no room for those anyway.
    const least = packing(1, recording, room).cell < LEGIBLE ? LEAST : LEGIBLE;
    while (count > 1 && packing(count, recording, room).cell < least) count--;
    // Both turn in whole pages, so that the picture holds still from one step to the next.
    const page = (at: number, size: number, total: number): number =>
      Math.min(at - (at % size), total - size);
    const first = page(Math.max(all.indexOf(layerOf(recording, focus)), 0), count, all.length);
    this.layers = all.slice(first, first + count);

    const { abreast, cell: whole } = packing(count, recording, room);
    const cell = whole < LEAST ? 1.5 * LEGIBLE : whole;
    const fitting = (pixels: number, total: number): number =>
      whole < LEAST ? Math.min(Math.max(Math.floor(pixels / cell), 1), total) : total;
    const rows = fitting(room.height - HEAD.y, recording.rows);
    const columns = fitting(room.width - HEAD.x, recording.columns);
    const at = focus % cellCount(recording);
    const top = page(Math.floor(at / recording.columns), rows, recording.rows);
    const left = page(at % recording.columns, columns, recording.columns);
    this.grid = new Grid(recording.rows, recording.columns, { top, left, rows, columns });

    const zoom = cell / CELL;
    this.#abreast = abreast;
    this.#pitch = { x: this.grid.width + HEAD.x / zoom, y: this.grid.height + HEAD.y / zoom };
    const box = {
      x: -HEAD.x / zoom,
      y: -HEAD.y / zoom,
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
    const { recording } = this.scene;
    const [layer, inner] = [
      layerOf(recording, state),
      this.grid.centre(state % cellCount(recording)),
    ];
    if (!this.layers.includes(layer) || this.grid.locate(inner) < 0) return undefined;
    const { x, y } = this.corner(layer);
    return { x: x + inner.x, y: y + inner.y };
  }

  /** The state at a point, or -1. */
  locate(at: Point): number {
    for (const layer of this.layers) {
      const { x, y } = this.corner(layer);
      const cell = this.grid.locate({ x: at.x - x, y: at.y - y });
      if (cell >= 0) return layer * cellCount(this.scene.recording) + cell;
    }
    return -1;
  }
}
