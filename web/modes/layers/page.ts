import { type LayersRecording, wordsOf } from '../../../wasm/src/web.ts';
import { MOST_CELLS, popsExercise } from '../board/exercise.ts';
import type { PageMode } from '../page-mode.ts';
import { layersMode } from './index.ts';
import { cellCount, layersReached } from './spread.ts';

const ORDER = {
  en: 'Add the layer of each cell. Neighbours are tried up, left, right, down.',
  ko: '칸마다 층도 함께 적으세요. 이웃은 상, 좌, 우, 하 순서로 살펴봅니다.',
};

export const layersPage: PageMode<LayersRecording> = {
  ...layersMode,
  name: ({ problem }, language) => wordsOf(problem, language)?.title ?? problem,
  exercise(scene) {
    const states = cellCount(scene.recording) * layersReached(scene.recording).length;
    return states > MOST_CELLS ? null : popsExercise(layersMode, scene, ORDER[scene.language]);
  },
};
