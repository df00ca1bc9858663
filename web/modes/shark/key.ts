// The key of an exported step of the hunt. The fish have theirs above the sea.

import { svg } from 'lit';
import { arrowMark, boardKeyText, moveMarks, writingMark } from '../board/key.ts';
import type { KeyMark, Named } from '../page-mode.ts';
import { ORIGIN, square, squareOf } from '../swatches.ts';
import { drawShark } from './creatures.ts';
import type { SharkScene } from './sea.ts';
import { sharkText } from './words.ts';

const en = {
  shark: 'shark',
  sizes: 'on a body: its size',
  distance: 'in a corner: distance',
  path: 'next meal',
  reason: 'why it is chosen',
};

const ko: typeof en = {
  shark: '상어',
  sizes: '몸통의 숫자: 크기',
  distance: '귀퉁이 숫자: 거리',
  path: '다음 먹이',
  reason: '고른 이유',
};

export function key(scene: SharkScene, named: Named): KeyMark[] {
  const { recording, language } = scene;
  const text: Named = {
    ...{ en, ko }[language],
    candidate: sharkText[language].candidateKey,
    refused: boardKeyText[language][recording.own ? 'fault' : 'refused'],
    ...named,
  };
  const tile = (look: string): KeyMark => squareOf(`shape shark-tile ${look}`, text[look]);
  // A wide sea paints its cells more strongly.
  const dense = (look: string): KeyMark => ({
    drawn: `.shark-dense .shark-tile.${look}`,
    swatch: svg`<g class="shark-dense">${square(`shape shark-tile ${look}`)}</g>`,
    text: text[look],
  });
  const tiles = ['queued', 'current', 'settled', 'candidate', 'path', 'refused'].flatMap((look) => [
    { ...tile(look), drawn: `:not(.shark-dense) > .board > .shark-tile.${look}` },
    dense(look),
  ]);
  const rule = svg`<g class="shark-reason"><path d="M-9 0H9" /></g>`;
  return [
    { drawn: '.shark-shark', swatch: drawShark(ORIGIN, '', 0.5), width: 24, text: text.shark },
    ...tiles,
    arrowMark('path', text.path),
    { drawn: '.shark-reason path', swatch: rule, text: text.reason },
    { ...writingMark('shark-sizes', 2, text.sizes), drawn: '.shark-shark text' },
    writingMark('shark-distances', 3, text.distance),
    ...moveMarks(scene),
  ];
}
