import type { GraphShape } from '../../../wasm/src/recording.ts';

export const PICTURE_VERTICES = 300;
export const PICTURE_EDGES = 2000;

/** Past this size a drawing with labels and weights cannot be read. */
export function fitsPicture({ labels, from }: GraphShape): boolean {
  return labels.length <= PICTURE_VERTICES && from.length <= PICTURE_EDGES;
}
