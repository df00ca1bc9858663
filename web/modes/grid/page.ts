import {
  ALGORITHMS,
  type Algorithm,
  algorithmName,
  factsOf,
  type GridRecording,
} from '../../../wasm/src/web.ts';
import { newDoc } from '../../document/doc.ts';
import { MOST_CELLS, popsExercise } from '../board/exercise.ts';
import type { PageMode, Settings } from '../page-mode.ts';
import { gridMode } from './index.ts';
import { gridDoc } from './text.ts';

const ORDER = {
  en: 'Neighbours are tried up, left, right, down. In a heap, ties go to the topmost cell, then the leftmost.',
  ko: '이웃은 상, 좌, 우, 하 순서로 살펴봅니다. 힙에서 값이 같으면 위쪽, 그다음 왼쪽 칸을 먼저 꺼냅니다.',
};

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
  exercise(scene) {
    const { costs, moves } = scene.recording;
    if (costs.length > MOST_CELLS) return null;
    return popsExercise(gridMode, scene, moves === 'four' ? ORDER[scene.language] : '');
  },
  editable: ({ recording }) =>
    gridDoc(newDoc({ mode: 'grid', algorithm: recording.algorithm }), recording),
  // A figure that is told so fetches the right engine at once.
  embeddable: ({ doc }) => (doc.mode === 'graph' ? { ...doc, mode: 'grid' } : doc),
  reading: ({ notes }) => ({ notes }),
  settings: ({ algorithm }) => mapSettings(algorithm),
};
