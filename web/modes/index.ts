import type { Recording } from '../../wasm/src/recording.ts';
import { elephantMode } from './elephant/index.ts';
import { floodMode } from './flood/index.ts';
import { graphMode } from './graph/index.ts';
import { gridMode } from './grid/index.ts';
import { withMistakes } from './mistaken.ts';
import type { Mode } from './mode.ts';
import { sharkMode } from './shark/index.ts';

export const modes: Record<Recording['kind'], Mode> = {
  graph: withMistakes(graphMode),
  grid: withMistakes(gridMode),
  flood: floodMode,
  elephant: withMistakes(elephantMode),
  shark: withMistakes(sharkMode),
};
