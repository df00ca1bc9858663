import {
  ALGORITHMS,
  algorithmName,
  type FloodRecording,
  factsOf,
  scopeOf,
} from '../../../wasm/src/web.ts';
import { MATRIX_VERTICES } from '../graph/limits.ts';
import { mapSettings } from '../grid/page.ts';
import type { PageMode, Settings } from '../page-mode.ts';
import { chartOf } from './chart.ts';
import { floodMode } from './index.ts';
import keyStyles from './key.css';
import { key } from './key.ts';

/** There are too many vertices for a list, so the ends are typed. */
function settings(recording: FloodRecording): Settings {
  const { ground, starts, target, algorithm } = recording;
  const chart = chartOf({ recording });
  const { algorithms, rivals } = mapSettings(algorithm);
  const onGraph = ALGORITHMS.filter(
    (name) =>
      !factsOf(name).isDrawnOnly && (scopeOf(name) !== 'pairs' || chart.count <= MATRIX_VERTICES),
  );
  return {
    algorithms: ground.kind === 'cells' ? algorithms : onGraph,
    ends: {
      source: chart.label(starts[0]),
      target: target < 0 ? '' : chart.label(target),
      noTarget: ground.kind === 'cells' ? 'none' : '',
    },
    rivals: chart.isMap ? rivals : undefined,
  };
}

export const floodPage: PageMode<FloodRecording> = {
  ...floodMode,
  styles: [...floodMode.styles, keyStyles],
  name: ({ algorithm }, language) => algorithmName(algorithm, language),
  key,
  exercise: () => null,
  // A figure that is told so fetches the right engine at once.
  embeddable({ doc, recording }) {
    const isGrid = doc.mode === 'graph' && recording.ground.kind === 'cells';
    return { ...doc, mode: isGrid ? 'grid' : doc.mode, positions: [] };
  },
  reading: ({ notes, ground }) => ({
    notes,
    format: ground.kind === 'network' ? ground.format : undefined,
  }),
  settings,
};
