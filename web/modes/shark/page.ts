import type { SharkRecording } from '../../../wasm/src/web.ts';
import { type Doc, newDoc } from '../../document/doc.ts';
import { panned } from '../../views/picture/camera.ts';
import type { Desk, PageMode } from '../page-mode.ts';
import { MOST_CELLS, MOST_ROWS } from '../search-sheet.ts';
import { diagram } from './diagram.ts';
import { sharkMode } from './index.ts';
import { key } from './key.ts';
import { TAG_ROOM } from './picture.ts';
import { sharkText } from './words.ts';

const en = {
  name: 'Baby shark',
  help: 'The side, then the rows: 0 is water, 1 to 6 a fish, 9 the shark.',
  examples: { 'empty-sea': 'Empty sea', shark: 'Example' },
  shows: { shark: 'A fish too big to pass, two ties, and growth.' },
  roll: 'Random sea',
  size: 'Side',
  task: 'Write each meal: its cell as (row, column), the size of the fish, the length of the swim, the clock, and the size of the shark after it. Of the nearest fish it eats the topmost, and then the leftmost.',
};

const ko: typeof en = {
  name: '아기 상어',
  help: '한 변의 길이 다음에 각 행을 적습니다. 0은 물, 1~6은 물고기, 9는 상어입니다.',
  examples: { 'empty-sea': '빈 바다', shark: '예제' },
  shows: { shark: '지나갈 수 없는 큰 물고기, 두 번의 동점, 성장이 나옵니다.' },
  roll: '무작위 바다',
  size: '한 변',
  task: '먹을 때마다 칸(행, 열), 물고기 크기, 헤엄친 거리, 누적 시간, 먹은 뒤 상어의 크기를 적으세요. 가장 가까운 물고기가 여럿이면 가장 위쪽, 그다음 가장 왼쪽 것을 먹습니다.',
};

const words = { en, ko };

const seaDoc = (input: string): Doc => newDoc({ mode: 'shark', input });

const examples = {
  'empty-sea': seaDoc('5\n0 0 0 0 0\n0 0 0 0 0\n0 0 9 0 0\n0 0 0 0 0\n0 0 0 0 0\n'),
  // A fish too big to pass, a tie settled by column, a tie settled by row, and growth.
  shark: seaDoc('5\n0 0 3 0 6\n0 1 4 1 0\n0 0 9 0 0\n2 0 0 0 5\n0 0 1 0 0\n'),
};

export const sharkDesk: Desk = {
  words,
  first: examples.shark,
  examples,
  tabs: [],
  dice: { words, kindFor: () => 'shark', docOf: ({ text }) => seaDoc(text) },
};

export const sharkPage: PageMode<SharkRecording> = {
  ...sharkMode,
  name: (_, language) => words[language].name,
  // A wide image keeps room for the tag, which would otherwise hide a row's numbers.
  fit(scene) {
    const { width, height } = scene.screen;
    const x = width > 6 * TAG_ROOM ? TAG_ROOM : 0;
    const camera = sharkMode.fit({ ...scene, screen: { width: width - 2 * x, height } });
    return panned(camera, { x, y: 0 });
  },
  key,
  diagram,
  exercise({ recording, language }) {
    if (recording.fish.length > MOST_CELLS) return null;
    const rows = recording.meals
      .slice(0, MOST_ROWS)
      .map(({ cell, fish, distance, seconds, size }, at) =>
        [at + 1, sharkMode.label(recording, cell), fish, distance, seconds, size].map(String),
      );
    return { task: words[language].task, tables: [{ head: sharkText[language].columns, rows }] };
  },
  exerciseKind: () => 'shark',
  editable: ({ doc }) => seaDoc(doc.input),
};
