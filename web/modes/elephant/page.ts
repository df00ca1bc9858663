import type { ElephantRecording } from '../../../wasm/src/web.ts';
import { type Doc, newDoc } from '../../document/doc.ts';
import { PLAIN } from '../../document/recipe.ts';
import { teachText } from '../../locales/page.ts';
import type { Desk, PageMode } from '../page-mode.ts';
import { briefTable } from '../search-sheet.ts';
import { diagram } from './diagram.ts';
import { elephantMode } from './index.ts';
import { key } from './key.ts';

const en = {
  name: 'Elephant',
  help: 'Row and column of the elephant, then of the king, from 0. “piece 3 4” adds a blocker.',
  examples: { elephant: 'Example' },
  shows: { elephant: 'The first move is blocked, so it goes round.' },
  roll: 'Random board',
  size: 'Blockers',
  order: 'Moves are tried clockwise, starting with the one that goes 3 up and 2 left.',
};

const ko: typeof en = {
  name: '장기의 상',
  help: '상의 행과 열, 왕의 행과 열을 0부터 세어 적습니다. “piece 3 4”는 길을 막는 기물입니다.',
  examples: { elephant: '예제' },
  shows: { elephant: '첫 수가 막혀서 반대쪽으로 돌아갑니다.' },
  roll: '무작위 장기판',
  size: '기물 수',
  order: '위로 3칸, 왼쪽으로 2칸 가는 수부터 시계 방향으로 살펴봅니다.',
};

const words = { en, ko };

const boardDoc = (input: string): Doc => newDoc({ mode: 'elephant', input });

/** The very first move is blocked, so the elephant has to go round the other side. */
const example = boardDoc('7 3\n1 3\npiece 5 2\n');

export const elephantDesk: Desk = {
  words,
  first: example,
  examples: { elephant: example },
  tabs: [],
  dice: { words, kindFor: () => 'elephant', docOf: ({ text }) => boardDoc(text) },
};

export const elephantPage: PageMode<ElephantRecording> = {
  ...elephantMode,
  name: (_, language) => words[language].name,
  key,
  diagram,
  exercise(scene) {
    const table = briefTable(elephantMode, scene, PLAIN);
    const task = teachText[scene.language].sheet.tasks.board(table.rows.length);
    return { task: `${task} ${words[scene.language].order}`, tables: [table] };
  },
  exerciseKind: () => 'elephant',
  editable: ({ doc }) => boardDoc(doc.input),
};
