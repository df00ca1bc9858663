import type { ElephantRecording } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import type { Scene } from '../../views/picture/scene.ts';
import { CELL, Grid } from '../board/grid.ts';
import { distanceTo } from '../board/search.ts';

export type ElephantScene = Scene<ElephantRecording>;

export type Piece = 'elephant' | 'king' | 'piece';

export type Setup = Pick<ElephantRecording, 'elephant' | 'king' | 'pieces'>;

/** A crossing is the centre of a cell. */
export const grid = new Grid(10, 9);

export const ALL_COUNTS = 'all-counts';

export const label = (cell: number): string => grid.label(cell);

export function pieceOn({ elephant, king, pieces }: Setup, cell: number): Piece | null {
  if (cell === elephant) return 'elephant';
  if (cell === king) return 'king';
  return pieces.includes(cell) ? 'piece' : null;
}

export function setupText({ elephant, king, pieces }: Setup): string {
  const place = (cell: number): string => `${grid.row(cell)} ${grid.column(cell)}\n`;
  const blockers = [...pieces].sort((a, b) => a - b).map((cell) => `piece ${place(cell)}`);
  return place(elephant) + place(king) + blockers.join('');
}

/** An edge's id is its point times eight plus the number of its move. */
export function moveOf(
  { ways }: ElephantRecording,
  edge: number,
): { from: number; offsets: [number, number][] } {
  return { from: Math.floor(edge / ways.length), offsets: ways[edge % ways.length] };
}

/** A move's start, the two points that it passes, and its landing. */
export function bentRoute(recording: ElephantRecording, edge: number): Point[] {
  const { from, offsets } = moveOf(recording, edge);
  const { x, y } = grid.centre(from);
  return [
    { x, y },
    ...offsets.map(([down, right]) => ({ x: x + right * CELL, y: y + down * CELL })),
  ];
}

export function showsAllCounts({ options, replay }: ElephantScene): boolean {
  return options.has(ALL_COUNTS) || replay.atEnd;
}

/** The move count to show on a point, or -1. */
export function countOn(scene: ElephantScene, cell: number): number {
  return showsAllCounts(scene) ? scene.recording.moves[cell] : distanceTo(scene.replay, cell);
}
