import {
  algorithmName,
  type Ground,
  type Language,
  statementOf,
  type TaleRecording,
  wordsOf,
} from '../../../wasm/src/web.ts';
import type { Exercise, PageMode } from '../page-mode.ts';
import { MOST_CELLS, MOST_ROWS } from '../search-sheet.ts';
import { styleOf, type TaleScene } from './facts.ts';
import { taleMode } from './index.ts';
import { key } from './key.ts';
import { cellCount, layersReached } from './spread.ts';
import { labelIn, sentence } from './words.ts';

const WORDS = {
  en: {
    task: (search: string, count: number): string =>
      `Go on with ${search}, and write down the first ${count} places that it takes up, in order.`,
    sides: 'A cell is (row, column), and neighbours are tried up, left, right, down.',
    edges: 'Edges are tried in the order of the list.',
    head: ['', 'place', 'distance'],
  },
  ko: {
    task: (search: string, count: number): string =>
      `${search} 탐색을 이어 가며, 처리하는 곳을 처음 ${count}개까지 순서대로 적으세요.`,
    sides: '칸은 (행, 열)로 적고, 이웃은 상, 좌, 우, 하 순서로 살펴봅니다.',
    edges: '간선은 목록에 적힌 순서로 살펴봅니다.',
    head: ['', '처리하는 곳', '거리'],
  },
};

/** Empty where the problem's own task says it. */
function orderOfMoves(ground: Ground, language: Language): string {
  if (ground.kind === 'graph') return WORDS[language].edges;
  return ground.kind === 'board' && !ground.goesByMarks ? WORDS[language].sides : '';
}

/** What the first search takes up, in order. */
function exercise(scene: TaleScene): Exercise | null {
  const { recording, replay, language } = scene;
  const [ground] = recording.grounds;
  const isBoard = ground?.kind === 'board';
  if (
    !ground ||
    (isBoard && cellCount(ground) * layersReached(recording, ground).length > MOST_CELLS)
  )
    return null;
  const [first, second = replay.stepCount] = replay.stepsOf('start');
  const steps = [...replay.stepsOf('descend'), ...replay.stepsOf('pop')].filter(
    (step) => step < second,
  );
  if (steps.length === 0) return null;
  replay.seek(first);
  const [text, opening, width] = [
    WORDS[language],
    sentence(scene),
    styleOf(scene) === 'distances' ? 3 : 2,
  ];
  const rows = steps.slice(0, MOST_ROWS).map((step, at) => {
    const { line, from, to, value } = replay.reader.step(step);
    return [String(at + 1), labelIn(scene, line === 'pop' ? from : to), String(value)].slice(
      0,
      width,
    );
  });
  const search = styleOf(scene) === 'stack' ? 'DFS' : algorithmName(recording.algorithm, language);
  const task = [
    statementOf(recording.problem, language)?.task,
    opening,
    text.task(search, rows.length),
    orderOfMoves(ground, language),
  ];
  const edges =
    ground.kind === 'graph'
      ? ground.edges
          .map(([from, to]) => `${from + 1} ${ground.directed ? '→' : '–'} ${to + 1}`)
          .join(', ')
      : undefined;
  return {
    task: task.join(' ').trim(),
    edges,
    tables: [{ head: text.head.slice(0, width), rows }],
  };
}

export const talePage: PageMode<TaleRecording> = {
  ...taleMode,
  name: ({ problem }, language) => wordsOf(problem, language)?.title ?? problem,
  key,
  exercise,
};
