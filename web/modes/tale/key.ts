// The key of an exported tale, on each of its grounds. A problem may word a mark itself, as `key-NAME`.

import { svg } from 'lit';
import { panelText } from '../../locales/figure.ts';
import { tile } from '../board/batches.ts';
import {
  arrowItem,
  arrowMark,
  boardKeyText,
  cellMarks,
  moveMarks,
  writingMark,
} from '../board/key.ts';
import { graphKey, MARKING } from '../graph/key.ts';
import type { KeyMark, Named } from '../page-mode.ts';
import { disc, letters, square } from '../swatches.ts';
import { SHAPES } from './board.ts';
import { faceOf, groundOf, markOn, regionName, styleOf, type TaleScene } from './facts.ts';
import { cellCount } from './spread.ts';
import { named as ownWord } from './words.ts';

const en = {
  water: 'water',
  fire: 'fire',
  germ: 'where it starts',
  built: 'built',
  chosen: 'chosen',
  struck: 'left out',
  mark: 'given value',
  door: 'closed',
  region: 'region',
  marked: 'marked',
  leap: 'move to another layer',
  ladder: 'ladder',
  snake: 'snake',
  found: 'found by this move',
};

const ko: typeof en = {
  water: '물',
  fire: '불',
  germ: '시작하는 곳',
  built: '새로 세운 것',
  chosen: '고른 곳',
  struck: '뺀 간선',
  mark: '주어진 값',
  door: '닫힌 곳',
  region: '영역',
  marked: '표시한 곳',
  leap: '다른 층으로 가는 이동',
  ladder: '사다리',
  snake: '뱀',
  found: '처음 찾아간 이동',
};

/** A sample of a board's values is looked for in this many cells. */
const MOST_SEARCHED = 10_000;

type Writing = [sample: string, text: string];

function wordsIn(scene: TaleScene, named: Named): Named {
  const usual = Object.entries({ ...{ en, ko }[scene.language], ...boardKeyText[scene.language] });
  const own = usual.map(([name, text]) => [name, ownWord(scene, 'key', name, text)]);
  return { unseen: panelText[scene.language].unseen, ...Object.fromEntries(own), ...named };
}

/** Each tint that is on show, all under one name. */
const regionMarks = (text: string, draw: (look: string) => KeyMark['swatch']): KeyMark[] =>
  [0, 1, 2, 3, 4].map((tint) => ({
    drawn: `.tale-region-${tint}`,
    swatch: draw(`tale-region-${tint}`),
    width: 13,
    text,
  }));

/** What is written large on a cell that has been reached, and what small in its corner. */
function writingMarks(scene: TaleScene, text: Named, cells: number): KeyMark[] {
  const open = Array.from({ length: Math.min(cells, MOST_SEARCHED) }, (_, cell) => cell).filter(
    (cell) => faceOf(scene, cell) !== 'wall',
  );
  const given = open.map((cell) => markOn(scene, cell)).find(Boolean);
  const value: Writing = [given || 'a', text.mark];
  const region: Writing = [regionName(scene, 1), text.region];
  const hasRegions = scene.recording.tallies.includes('regions');
  const [large, small]: Writing[] =
    styleOf(scene) === 'distances'
      ? [['3', text.distance], given ? value : ['G', text.goal]]
      : [given ? value : hasRegions ? region : ['•', text.marked], region];
  return [
    writingMark('tale-given', ...value),
    writingMark('grid-distances', ...large),
    writingMark('tale-mark', ...small),
  ];
}

function boardKey(scene: TaleScene, text: Named, cells: number): KeyMark[] {
  const face = (name: keyof typeof SHAPES): KeyMark => ({
    drawn: `.tale-face.tale-${name}`,
    swatch: svg`${name === 'water' || name === 'fire' ? square(`grid-fill tale-${name}`) : ''}
      <path class="tale-face tale-${name}" transform="scale(.3)" d="M0 0${SHAPES[name]}" />`,
    text: text[name],
  });
  const leap = (look: string): KeyMark => ({
    ...arrowItem(`${look} tale-leap`, text.leap),
    drawn: `.${look}.tale-leap`,
  });
  const speck = svg`<path class="tale-mark" transform="scale(.4)" d="M0 0${tile(12)}" />`;
  return [
    ...cellMarks(scene, text),
    { drawn: 'path.tale-mark', swatch: speck, text: text.goal },
    ...(['water', 'fire', 'germ', 'built', 'chosen'] as const).map(face),
    ...regionMarks(text.region, (look) => square(`grid-fill ${look}`)),
    ...writingMarks(scene, text, cells),
    {
      drawn: '.tale-shut text',
      swatch: svg`${square('grid-wall')}${letters('tale-mark tale-shut', 'A')}`,
      text: text.door,
    },
    arrowMark('settled tale-link', text.ladder, '.settled.tale-link'),
    arrowMark('candidate tale-link tale-leap', text.snake, '.candidate.tale-link'),
    ...moveMarks(scene, '.tale-leap'),
    ...['current', 'board-idle', 'refused', 'path'].map(leap),
  ];
}

function taleGraphKey(scene: TaleScene, text: Named): KeyMark[] {
  const { language, recording } = scene;
  const hasPasses = recording.algorithm === 'bellman-ford';
  const own = {
    ...text,
    path: text.chosen,
    candidate: text.germ,
    way: panelText[language].path,
    cycle: hasPasses ? text.refused : text.struck,
  };
  if (styleOf(scene) === 'distances') return graphKey(scene, own);
  const isNamed = styleOf(scene) === 'regions';
  const badge = isNamed ? text.region : text.mark;
  const marks = graphKey(
    scene,
    { ...own, ...MARKING[language], badge, fresh: badge },
    isNamed ? regionName(scene, 1) : '1',
  );
  return [...marks, ...regionMarks(text.region, (look) => disc(`settled ${look}`))];
}

/** A number line or a tree. */
function diagramKey(scene: TaleScene, text: Named): KeyMark[] {
  const state = (look: string): KeyMark => ({
    drawn: `[data-state].${look}`,
    swatch: disc(look),
    text: text[look],
  });
  const badge = svg`<g class="tale-badge"><rect x="-8" y="-7.5" width="16" height="15" rx="4" />
    <text dy=".35em" font-size="11.5" text-anchor="middle">3</text></g>`;
  const goal = svg`<circle class="tale-goal" r="8" /><g class="unseen"><circle class="shape" r="5" /></g>`;
  return [
    ...['unseen', 'queued', 'current', 'settled', 'path'].map(state),
    arrowMark('path', text.path),
    { drawn: '.tale-goal', swatch: goal, text: text.goal },
    { drawn: '.tale-badge', swatch: badge, text: text.distance },
    { drawn: 'text.tale-mark', swatch: letters('tale-mark', '×2'), text: text.mark },
    arrowMark('tale-faint', text.found),
    ...moveMarks(scene),
  ];
}

export function key(scene: TaleScene, named: Named): KeyMark[] {
  const [ground, text] = [groundOf(scene), wordsIn(scene, named)];
  if (ground?.kind === 'board') return boardKey(scene, text, cellCount(ground));
  return ground?.kind === 'graph' ? taleGraphKey(scene, text) : diagramKey(scene, text);
}
