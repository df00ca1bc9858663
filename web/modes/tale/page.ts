import { type TaleRecording, wordsOf } from '../../../wasm/src/web.ts';
import { MOST_CELLS, MOST_ROWS } from '../board/exercise.ts';
import type { Exercise, PageMode } from '../page-mode.ts';
import { groundNumber, styleOf, type TaleScene } from './facts.ts';
import { taleMode } from './index.ts';
import { cellCount, layersReached } from './spread.ts';
import { labelIn } from './words.ts';

const WORDS = {
  en: {
    task: (count: number): string =>
      `Follow the search from the picture, and write down the first ${count} places that it works on, in order.`,
    sides: 'Neighbours are tried up, left, right, down.',
    head: ['', 'place', 'distance'],
  },
  ko: {
    task: (count: number): string =>
      `그림에서 탐색을 이어 가며, 처리하는 곳을 처음 ${count}개까지 순서대로 적으세요.`,
    sides: '이웃은 상, 좌, 우, 하 순서로 살펴봅니다.',
    head: ['', '처리하는 곳', '거리'],
  },
};

/** What the first searches take up, in order. */
function exercise(scene: TaleScene): Exercise | null {
  const { recording, replay, language } = scene;
  const [ground] = recording.grounds;
  const isBoard = ground?.kind === 'board';
  if (
    !ground ||
    (isBoard && cellCount(ground) * layersReached(recording, ground).length > MOST_CELLS)
  )
    return null;
  const rows: string[][] = [];
  let width = 2;
  for (const step of [...replay.stepsOf('descend'), ...replay.stepsOf('pop')].slice(0, MOST_ROWS)) {
    replay.seek(step);
    if (groundNumber(scene) > 0) break;
    const { line, from, to, value } = replay.step;
    width = styleOf(scene) === 'distances' ? 3 : 2;
    rows.push(
      [String(rows.length + 1), labelIn(scene, line === 'pop' ? from : to), String(value)].slice(
        0,
        width,
      ),
    );
  }
  if (rows.length === 0) return null;
  const text = WORDS[language];
  const task = `${text.task(rows.length)}${isBoard && !ground.goesByMarks ? ` ${text.sides}` : ''}`;
  return { task, tables: [{ head: text.head.slice(0, width), rows }] };
}

export const talePage: PageMode<TaleRecording> = {
  ...taleMode,
  name: ({ problem }, language) => wordsOf(problem, language)?.title ?? problem,
  exercise,
};
