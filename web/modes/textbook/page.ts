import type { GraphRecording } from '../../../wasm/src/web.ts';
import { graphPage } from '../graph/page.ts';
import type { PageMode } from '../page-mode.ts';
import { textbookMode } from './index.ts';

export const textbookPage: PageMode<GraphRecording> = {
  ...graphPage,
  ...textbookMode,
  // The lengths of DFS's ways are no distances.
  distanceTable: (recording) =>
    (recording.algorithm !== 'dfs' && graphPage.distanceTable?.(recording)) || {
      labels: [],
      isMatrix: false,
    },
};
