import type { GridRecording } from '../../../wasm/src/web.ts';
import { printed, type Scene } from '../../views/picture/scene.ts';
import { Grid } from '../board/grid.ts';

export type GridScene = Scene<GridRecording>;

export function gridOf({ recording }: Pick<GridScene, 'recording'>): Grid {
  return new Grid(recording.rows, recording.columns);
}

/** Sums of √2 are rounded for the eye; the engine compares all eight places. */
export function printer(
  { recording }: Pick<GridScene, 'recording'>,
  places = 2,
): (value: bigint) => string {
  const { scale } = recording;
  return (value) => {
    const exact = printed(value, scale);
    return exact.includes('.') ? Number(exact).toFixed(places) : exact;
  };
}
