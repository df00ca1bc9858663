import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { Numerals, Paths, tile } from '../board/batches.ts';
import { CELL, type Grid } from '../board/grid.ts';
import { arrow, axes, corners, cross, polyline, rules, scaled, towards } from '../board/marks.ts';
import { distanceTo } from '../board/search.ts';
import { drawShark, fishShape } from './creatures.ts';
import { choiceAt, gridOf, preyOn, type SharkScene, sharkNow } from './sea.ts';
import { sharkText } from './words.ts';

const TILE = tile(2.5);

/** In pixels, beside the sea: for the tag that says why a fish is chosen. */
export const TAG_ROOM = 100;

/** The least cell, in pixels, on which each can be read. */
const LEGIBLE = { size: 15, distance: 24, shark: 25 };

export function picture(scene: SharkScene): SVGTemplateResult {
  const { replay, pointed, zoom } = scene;
  const grid = gridOf(scene);
  const cells = grid.cells();
  const shark = sharkNow(replay);
  const { line, to } = replay.step;
  const chosen = line.startsWith('choose') || line === 'eat' || line === 'grow' ? to : -1;
  const numbers = distances(scene, grid, cells, shark.cell);
  const isDense = CELL * zoom.x < LEGIBLE.size;
  const layers = [
    water(grid),
    wave(scene, grid, cells, chosen),
    way(scene, grid, chosen, 'path'),
    way(scene, grid, pointed, 'board-pointed'),
    numbers,
    fishes(scene, grid, cells, shark.cell),
    drawShark(
      grid.centre(shark.cell),
      isDense ? '' : shark.size,
      Math.max(LEGIBLE.shark / (CELL * zoom.x), 0.82),
    ),
    triedMove(scene, grid),
    pointed >= 0 ? corners(grid.centre(pointed), 'board-target') : nothing,
  ];
  return svg`${axes(grid, zoom)}
    <g class=${isDense ? 'shark-dense' : nothing}>${scaled(zoom, layers)}</g>
    ${reason(scene, grid)}${caption(scene, grid)}`;
}

function water(grid: Grid): SVGTemplateResult {
  return svg`<rect class="shark-water" width=${grid.width} height=${grid.height} /><path class="shark-lines" d=${rules(grid)} />`;
}

function wave(
  { replay }: SharkScene,
  grid: Grid,
  cells: number[],
  chosen: number,
): SVGTemplateResult[] {
  const tiles = new Paths([
    'settled',
    'queued',
    'candidate',
    'current',
    'refused',
    'path',
  ] as const);
  const { line, from, via } = replay.step;
  for (const cell of cells) {
    const state = replay.state(cell);
    const at = grid.centre(cell);
    if (cell === chosen) tiles.add('path', at, TILE);
    else if (cell === via && line === 'too-big') tiles.add('refused', at, TILE);
    else if (cell === from && state === 'settled') tiles.add('current', at, TILE);
    else if (state !== 'unseen') tiles.add(state, at, TILE);
  }
  return tiles.draw('shape shark-tile');
}

/** In a cell's corner, so that a distance is never taken for a size. */
function distances(
  { replay, zoom }: SharkScene,
  grid: Grid,
  cells: number[],
  shark: number,
): SVGTemplateResult {
  const pitch = CELL * zoom.x;
  const numerals = new Numerals(Math.max(9 / zoom.x, 8.5));
  for (const cell of pitch < LEGIBLE.distance ? [] : cells) {
    const distance = distanceTo(replay, cell);
    if (distance < 0 || cell === shark) continue;
    const { x, y } = grid.centre(cell);
    const across = String(distance).length * 0.29 * numerals.size;
    numerals.add({ x: x - 18 + across, y: y - 19 + numerals.size / 2 }, distance);
  }
  return numerals.draw('shark-distances');
}

function fishes(
  { replay, zoom }: SharkScene,
  grid: Grid,
  cells: number[],
  shark: number,
): SVGTemplateResult {
  const bodies = new Paths(['edible', 'passable', 'too-big'] as const);
  const font = Math.min(Math.max(10 / zoom.x, 12), 20);
  const [onSolid, onHollow] = [new Numerals(font), new Numerals(font)];
  for (const cell of cells) {
    const prey = preyOn(replay, cell);
    if (prey === 'water') continue;
    const size = replay.small('fish', cell);
    const { x, y } = grid.centre(cell);
    const at = { x: x - 3, y: y + 2 };
    bodies.add(prey, at, fishShape(size, prey === 'too-big'));
    if (CELL * zoom.x >= LEGIBLE.size && cell !== shark)
      (prey === 'edible' ? onSolid : onHollow).add(at, size);
  }
  return svg`${bodies.draw('shark-fish')}${onSolid.draw('shark-sizes on-solid')}${onHollow.draw('shark-sizes')}`;
}

function way({ replay }: SharkScene, grid: Grid, cell: number, look: string): SVGTemplateResult {
  const route = cell < 0 ? [] : (replay.wayTo(cell)?.vertices ?? []);
  const points = route.map((at) => grid.centre(at));
  // A window shows only the last stretch of a long way.
  const outside = points.map((point) => grid.locate(point) < 0).lastIndexOf(true);
  return arrow(points.slice(outside + 1), look, 15);
}

/** The look from the current cell to a neighbour, drawn across the side that they share. */
function triedMove({ replay }: SharkScene, grid: Grid): SVGTemplateResult | typeof nothing {
  const { line, from, to } = replay.step;
  if (from < 0 || to < 0) return nothing;
  const [start, end] = [grid.centre(from), grid.centre(to)];
  if (grid.locate(start) < 0 || grid.locate(end) < 0) return nothing;
  if (line === 'too-big') return cross(towards(start, end, CELL / 2), 4.5);
  return arrow([towards(start, end, 13), end], line === 'seen' ? 'board-idle' : 'current', 12);
}

/** A tag for the winning fish, and a rule along the side by which it won. In pixels. */
function reason(scene: SharkScene, grid: Grid): SVGTemplateResult | typeof nothing {
  const { replay, language, zoom, screen } = scene;
  const choice = replay.step.isPreview ? null : choiceAt(scene, replay.index);
  if (!choice) return nothing;
  const { line, to } = choice;
  const centre = grid.centre(to);
  if (grid.locate(centre) < 0) return nothing;
  const top = (centre.y - CELL / 2) * zoom.y;
  const left = (centre.x - CELL / 2) * zoom.x;
  const sides: Record<typeof line, Point[]> = {
    'choose-only': [],
    'choose-top': [
      { x: 0, y: top },
      { x: grid.width * zoom.x, y: top },
    ],
    'choose-left': [
      { x: left, y: 0 },
      { x: left, y: grid.height * zoom.y },
    ],
  };
  // Over the fish it hides the row above, so it stands beside the sea wherever there is room.
  const right = grid.width * zoom.x;
  const isAside = screen.width - right > 2 * TAG_ROOM;
  return svg`<g class="shark-reason">
    <path d=${polyline(sides[line]) + (isAside ? `M${left} ${top}H${right + 8}` : '')} />
    <g transform="translate(${isAside ? `${right + 46} ${top}` : `${centre.x * zoom.x} ${top - 8}`})">
      <rect x="-38" y="-10" width="76" height="20" rx="10" />
      <text dy=".35em">${sharkText[language].reasons[line]}</text>
    </g>
  </g>`;
}

/** The key to the three sorts of fish, above the sea. In pixels. */
function caption({ language, zoom }: SharkScene, grid: Grid): SVGTemplateResult {
  const text = sharkText[language];
  const key = [
    ['edible', text.edible],
    ['passable', text.passable],
    ['too-big', text.tooBigKey],
  ].map(
    ([prey, name], i) => svg`<g transform="translate(${i * 106 - 132} 0)">
      <path class="shark-fish ${prey}" transform="scale(.7)" d="M0 0${fishShape(3, prey === 'too-big')}" />
      <text x="19" dy=".35em">${name}</text>
    </g>`,
  );
  const part = svg`<text y="-20" dy=".35em" text-anchor="middle">${text.part(grid.rows)}</text>`;
  return svg`<g class="shark-key" transform="translate(${(grid.width * zoom.x) / 2} -36)">
    ${key}${grid.frame.rows < grid.rows ? part : nothing}
  </g>`;
}

/** The pixels that the caption needs. */
export function captionHeight(grid: Grid): number {
  return grid.frame.rows < grid.rows ? 46 : 26;
}
