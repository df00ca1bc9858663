import type { GraphShape } from '../../../wasm/src/web.ts';

export const PICTURE_VERTICES = 300;
export const PICTURE_EDGES = 2000;
/** Floyd-Warshall is rerun at every edit, in cubic time, and its replay holds three whole matrices. */
export const MATRIX_VERTICES = 500;

/** Past this size a drawing with labels and weights cannot be read. */
export function fitsPicture({ labels, from }: GraphShape): boolean {
  return isDrawable(labels.length, from.length);
}

export function isDrawable(vertices: number, edges: number): boolean {
  return vertices <= PICTURE_VERTICES && edges <= PICTURE_EDGES;
}
