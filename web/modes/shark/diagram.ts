// The whole hunt on one board: the route, the meals in their order, and the shark's growth.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { CELL, Grid } from '../board/grid.ts';
import { arrowItem } from '../board/key.ts';
import { arrow, axes, rules, scaled, towards } from '../board/marks.ts';
import type { Cell, Diagram, KeyItem } from '../page-mode.ts';
import { ORIGIN } from '../swatches.ts';
import { drawShark, fishShape } from './creatures.ts';
import { huntNotes } from './hunt-notes.ts';
import type { SharkScene } from './sea.ts';
import { sharkText } from './words.ts';

const en = {
  name: 'The whole hunt',
  title: 'The baby shark’s whole hunt',
  start: 'start',
  order: 'order of meals',
  eaten: 'eaten',
  left: 'never eaten',
  swims: (size: number, orMore: boolean): string => `at size ${size}${orMore ? ' or more' : ''}`,
  growth: 'grows after this meal',
};

const ko: typeof en = {
  name: '전체 사냥 과정',
  title: '아기 상어의 사냥 전체',
  start: '출발',
  order: '먹은 순서',
  eaten: '먹은 물고기',
  left: '남은 물고기',
  swims: (size, orMore) => `크기 ${size}${orMore ? ' 이상' : ''}일 때`,
  growth: '먹고 나서 커짐',
};

const words = { en, ko };

/** The judge's largest sea. */
const WIDEST = 20;
const FIRST_SIZE = 2;
/** A colour for each size from the first. The last serves all larger ones. */
const LOOKS = ['settled', 'current', 'candidate', 'queued', 'refused', 'board-pointed'];
/** Swims that share a stretch run side by side, this far off the middle. */
const LANES = [0, 7, -7, 13, -13];
const AXES = 24;

const lookAt = (size: number): string => LOOKS[Math.min(size - FIRST_SIZE, LOOKS.length - 1)];

/** The shark's size on its way to each meal. */
const sizesOf = ({ recording: { meals } }: SharkScene): number[] =>
  meals.map((_, at) => meals[at - 1]?.size ?? FIRST_SIZE);

/** The cells of the way to each meal. It moves the scene's replay. */
function waysOf({ recording, replay }: SharkScene): number[][] {
  return recording.meals.map(({ cell }, meal) => {
    replay.seek(replay.rounds[meal]);
    return replay.wayTo(cell)?.vertices ?? [];
  });
}

function swims(ways: number[][], sizes: number[], grid: Grid): SVGTemplateResult[] {
  const taken = LANES.map(() => new Set<string>());
  return ways.map((cells, meal) => {
    if (cells.length < 2) return svg``;
    const stretches = cells.slice(1).map((to, at) => [to, cells[at]].sort().join());
    const free = taken.findIndex((used) => stretches.every((stretch) => !used.has(stretch)));
    const lane = free < 0 ? meal % LANES.length : free;
    for (const stretch of stretches) taken[lane].add(stretch);
    const [first, ...rest] = cells
      .map((at) => grid.centre(at))
      .map(({ x, y }) => ({ x: x + LANES[lane], y: y + LANES[lane] }));
    return arrow([towards(first, rest[0], 13), ...rest], lookAt(sizes[meal]), 14);
  });
}

function fish({ x, y }: Point, size: number | '', isEaten: boolean): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) scale(.66)">
    <path class="shark-fish ${isEaten ? 'edible' : 'passable'}" d="M-2 0${fishShape(size || 2, false)}" />
    <text class="shark-sizes ${isEaten ? 'on-solid' : ''}" font-size="14" x="-2" dy=".35em">${size}</text></g>`;
}

function badge({ x, y }: Point, meal: number): SVGTemplateResult {
  return svg`<g class="unseen" transform="translate(${x} ${y})"><circle class="shape" r="7.5" />
    <text class="on-shape" font-size=${meal > 99 ? 7 : 9.5} font-weight="700" dy=".35em">${meal}</text></g>`;
}

function key(scene: SharkScene): KeyItem[] {
  const text = words[scene.language];
  const largest = FIRST_SIZE + LOOKS.length - 1;
  const sizes = new Set(sizesOf(scene).map((size) => Math.min(size, largest)));
  return [
    { swatch: drawShark(ORIGIN, '', 0.42), width: 22, text: text.start },
    { swatch: badge(ORIGIN, 1), text: text.order },
    { swatch: fish(ORIGIN, '', true), width: 24, text: text.eaten },
    { swatch: fish(ORIGIN, '', false), width: 24, text: text.left },
    ...Array.from(sizes, (size) => arrowItem(lookAt(size), text.swims(size, size === largest))),
  ];
}

function mealTable(scene: SharkScene): Cell[][] {
  const [number, , ...heads] = sharkText[scene.language].columns;
  const sizes = sizesOf(scene);
  const rows = [number, ...heads].map((text): Cell[] => [{ text }]);
  for (const [at, meal] of scene.recording.meals.entries()) {
    const facts = [at + 1, meal.fish, meal.distance, meal.seconds];
    for (const [row, fact] of facts.entries()) rows[row].push({ text: String(fact) });
    rows[4].push({ text: String(meal.size), mark: meal.size > sizes[at] ? 'changed' : undefined });
  }
  return rows;
}

function huntDiagram(scene: SharkScene): Diagram {
  const { recording, language } = scene;
  const { side, meals } = recording;
  const [grid, text] = [new Grid(side, side), words[language]];
  const scale = Math.min(Math.max(520 / grid.width, 1.1), 2);
  const zoom = { x: scale, y: scale };
  const ways = waysOf(scene);
  const eaten = new Set(meals.map(({ cell }) => cell));
  const layers = svg`<rect class="shark-water" width=${grid.width} height=${grid.height} />
    <path class="shark-lines" d=${rules(grid)} />${swims(ways, sizesOf(scene), grid)}
    ${grid.cells().map((cell) => (recording.fish[cell] > 0 && cell !== recording.shark ? fish(grid.centre(cell), recording.fish[cell], eaten.has(cell)) : nothing))}
    ${drawShark(grid.centre(recording.shark), FIRST_SIZE, 0.62)}
    ${meals.map(({ cell }, at) => {
      const { x, y } = grid.centre(cell);
      return badge({ x: x - CELL / 2 + 9, y: y - CELL / 2 + 9 }, at + 1);
    })}`;
  const ending = sharkText[language].done(meals.length, meals.at(-1)?.seconds ?? 0);
  const grows = meals.some(({ size }) => size > FIRST_SIZE);
  const size = { width: grid.width * scale + AXES, height: grid.height * scale + AXES };
  const notes = huntNotes({ ...scene, zoom, screen: size }, new Set(ways.flat()), {
    x: AXES,
    y: AXES,
  });
  return {
    title: text.title,
    size,
    picture: svg`<g transform="translate(${AXES} ${AXES})">${axes(grid, zoom)}${scaled(zoom, layers)}${notes}</g>`,
    key: key(scene),
    table: meals.length > 0 ? mealTable(scene) : undefined,
    changed: grows ? text.growth : undefined,
    caption: ending,
  };
}

/** A trace that was cut no longer holds the ways to the meals. */
export function diagram(scene: SharkScene): { name: string; draw(): Diagram } | null {
  if (scene.recording.side > WIDEST || scene.recording.trace.cut) return null;
  return { name: words[scene.language].name, draw: () => huntDiagram(scene) };
}
