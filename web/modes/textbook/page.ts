import type { GraphRecording } from '../../../wasm/src/web.ts';
import { printer } from '../graph/facts.ts';
import { graphPage } from '../graph/page.ts';
import type { PageMode } from '../page-mode.ts';
import { text as dfsText } from './dfs.ts';
import { mannerOf, textbookMode } from './index.ts';
import { givesUp, POTENTIALS } from './johnson.ts';
import { key } from './key.ts';

const SIDES = { en: ['From the source', 'To the target'], ko: ['출발점에서', '도착점까지'] };

export const textbookPage: PageMode<GraphRecording> = {
  ...graphPage,
  ...textbookMode,
  key,
  // The lengths of DFS's ways are no distances.
  distanceTable: (recording) =>
    (recording.algorithm !== 'dfs' &&
      !givesUp(recording) &&
      graphPage.distanceTable?.(recording)) || { labels: [], isMatrix: false },
  queueName: (recording, language) => mannerOf({ recording })?.words[language].queue,
  columns(scene) {
    const [{ recording, replay, language }, number] = [scene, printer(scene)];
    const read =
      (table: string, first = 0) =>
      (vertex: number): string =>
        number(replay.get(table, first + vertex));
    switch (recording.algorithm) {
      case 'dfs':
        return (['found', 'finished'] as const).map((table) => ({
          head: dfsText[language][table],
          cell: (vertex) => String(replay.small(table, vertex) || '–'),
        }));
      case 'bidirectional':
        return SIDES[language].map((head, side) => ({
          head,
          cell: read('distance', side * recording.shape.labels.length),
        }));
      case 'johnson':
        return givesUp(recording) ? [] : [{ head: POTENTIALS[language], cell: read('potential') }];
      default:
        return undefined;
    }
  },
};
