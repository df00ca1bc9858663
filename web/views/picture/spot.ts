import type { Point } from './camera.ts';

/** Something in a picture that a note can point at, or should not cover. In pixels, at the scene's zoom. */
export interface Spot extends Point {
  /** What a note calls it, the usual name first. None for what is only to be kept clear. */
  names: string[];
  /** For an edge, its `data-edge`, by which a tap anywhere along it is known. */
  edge?: number;
  /** How bad it is to cover: 0 for an empty cell. The default is 1. */
  worth?: number;
  halfWidth: number;
  radius: number;
}

/** For a round thing that is measured in the picture's own units. */
export function spotAt(name: string, { x, y }: Point, radius: number, zoom: Point): Spot {
  const reach = radius * zoom.x;
  return { names: [name], x: x * zoom.x, y: y * zoom.y, halfWidth: reach, radius: reach };
}
