import {
  ALGORITHMS,
  type Algorithm,
  algorithmName,
  factsOf,
  type GridRecording,
} from '../../../wasm/src/web.ts';
import { newDoc } from '../../document/doc.ts';
import { PLAIN } from '../../document/recipe.ts';
import type { PageMode, Settings } from '../page-mode.ts';
import { exercise, noted } from './exercise.ts';
import { gridMode } from './index.ts';
import { key } from './key.ts';
import { gridDoc } from './text.ts';

/** On a map, what is worth seeing is a search that aims beside one that does not. */
export function mapSettings(running: Algorithm): Settings {
  const algorithms = ALGORITHMS.filter(
    (name) => factsOf(name).frontier !== 'none' && !factsOf(name).isDrawnOnly,
  );
  const first = factsOf(running).scope === 'target' ? 'dijkstra' : 'a-star';
  return { algorithms, rivals: { all: algorithms, first } };
}

export const gridPage: PageMode<GridRecording> = {
  ...gridMode,
  name: ({ algorithm }, language) => algorithmName(algorithm, language),
  exercise: (scene, asks = PLAIN) => exercise(scene, asks),
  exerciseKind: ({ algorithm }) => `grid-${algorithm}`,
  noted,
  key,
  editable: ({ recording }) =>
    gridDoc(newDoc({ mode: 'grid', algorithm: recording.algorithm }), recording),
  // A figure that is told so fetches the right engine at once.
  embeddable: ({ doc }) => (doc.mode === 'graph' ? { ...doc, mode: 'grid' } : doc),
  reading: ({ notes }) => ({ notes }),
  settings: ({ algorithm }) => mapSettings(algorithm),
};
