// The marks that boards have in common, for an image's key.

import { svg } from 'lit';
import type { Scene } from '../../views/picture/scene.ts';
import type { KeyItem, KeyMark, Named } from '../page-mode.ts';
import { letters, ORIGIN, square, squareOf } from '../swatches.ts';
import { arrow, cross, endMark } from './marks.ts';

const en = {
  start: 'start',
  goal: 'goal',
  wall: 'wall',
  distance: 'distance',
  path: 'path',
  taken: 'move made',
  idle: 'move that gains nothing',
  refused: 'move refused',
  fault: 'wrong step',
};

const ko: typeof en = {
  start: '출발',
  goal: '도착',
  wall: '벽',
  distance: '거리',
  path: '경로',
  taken: '이번 이동',
  idle: '아무것도 바꾸지 않는 이동',
  refused: '갈 수 없는 이동',
  fault: '잘못된 단계',
};

export const boardKeyText = { en, ko };

export function arrowItem(look: string, text: string): KeyItem {
  const ends = [-14, 15].map((x) => ({ x, y: 0 }));
  return { swatch: arrow(ends, look, 0), width: 30, text };
}

export const arrowMark = (look: string, text: string, drawn = `.board-arrow.${look}`): KeyMark => ({
  ...arrowItem(look, text),
  drawn,
});

/** The move of this step. */
export function moveMarks({ recording, language }: Scene, but = ''): KeyMark[] {
  const text = boardKeyText[language];
  const refused = recording.own ? text.fault : text.refused;
  const move = (look: string, words: string): KeyMark =>
    arrowMark(look, words, `.board-arrow.${look}${but && `:not(${but})`}`);
  return [
    move('current', text.taken),
    move('board-idle', text.idle),
    move('refused', refused),
    { drawn: '.board-cross', swatch: cross(ORIGIN, 4), text: refused },
  ];
}

/** A board of plain cells: the search's states, the way, the ends and the walls. */
export function cellMarks({ language }: Scene, named: Named): KeyMark[] {
  const text = boardKeyText[language];
  return [
    {
      drawn: '.grid-fill.queued, .grid-tile.queued',
      swatch: svg`${square('grid-fill queued')}${square('shape grid-tile queued')}`,
      text: named.queued,
    },
    squareOf('shape grid-tile current', named.current),
    squareOf('grid-fill settled', named.settled),
    {
      drawn: '.grid-way:not(.grid-thin)',
      swatch: svg`<path class="grid-way" d="M-10 0H10" transform="scale(.42)" />`,
      text: named.path ?? text.path,
    },
    {
      drawn: '.grid-thin',
      swatch: svg`<path class="grid-way grid-thin" d="M-7 0H7" />`,
      text: named.path ?? text.path,
    },
    ...endMarks(language),
    squareOf('grid-wall', named.wall ?? text.wall),
  ];
}

export function endMarks(language: Scene['language']): KeyMark[] {
  const { start, goal } = boardKeyText[language];
  return [
    { drawn: '.grid-end:not(.grid-goal)', swatch: endMark(ORIGIN, 'S', 0.45), text: start },
    { drawn: '.grid-goal', swatch: endMark(ORIGIN, 'G', 0.45), text: goal },
  ];
}

/** What is written on cells with these classes, by a sample of it. */
export const writingMark = (classes: string, sample: string | number, text: string): KeyMark => ({
  drawn: `[class="${classes}"] text`,
  swatch: letters(classes, sample),
  width: 6 + 9 * String(sample).length,
  text,
});
