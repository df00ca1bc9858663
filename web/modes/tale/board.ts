import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { BoardGround } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import { spotAt } from '../../views/picture/spot.ts';
import { Numerals, Paths, tile } from '../board/batches.ts';
import { CELL } from '../board/grid.ts';
import {
  arrow,
  axes,
  corners,
  cross,
  endMark,
  polyline,
  rules,
  scaled,
  towards,
} from '../board/marks.ts';
import { distanceTo } from '../board/search.ts';
import {
  type Face,
  faceOf,
  markOn,
  REGION_LOOKS,
  regionLook,
  regionName,
  styleOf,
  type TaleScene,
  wayOf,
} from './facts.ts';
import { cellCount, LEGIBLE, layerOf, layersReached, Spread } from './spread.ts';
import type { View } from './view.ts';
import { labelOn, layerTitle, taleText } from './words.ts';

const disc = (radius: number): string =>
  `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Each face has a shape as well as a colour. They keep clear of the middle, where the numbers are. */
export const SHAPES: Partial<Record<Face, string>> = {
  water: 'm-18 16q4.5-5 9 0t9 0 9 0 9 0',
  fire: 'm13 21c-9-2-8-10-3-15c0 4 3 4 3 6c2-3 2-7 1-10c9 7 10 17-1 19z',
  germ: disc(17),
  built: 'm-20-20l40 40m0-40l-40 40m0-40h40v40h-40z',
  chosen: tile(5),
};
const FACE_LOOKS = Object.keys(SHAPES).map((face) => `tale-${face}`);

/** What is written large on a cell, and small in its corner. */
function writing(scene: TaleScene, state: number, face: Face): [large: string, small: string] {
  const [mark, distance] = [markOn(scene, state), distanceTo(scene.replay, state)];
  // A start has its S there.
  if (distance < 0 || (face === 'start' && mark === '')) return [mark, ''];
  if (styleOf(scene) === 'distances')
    return [String(distance), mark || (face === 'goal' ? 'G' : '')];
  const region = regionName(scene, scene.replay.small('region', state));
  return mark ? [mark, region] : [region || '•', ''];
}

function board(scene: TaleScene, spread: Spread, layer: number): SVGTemplateResult {
  const [{ replay, zoom }, { grid, ground }] = [scene, spread];
  const isLegible = CELL * zoom.x >= LEGIBLE;
  const fills = new Paths(['settled', 'queued', ...REGION_LOOKS, ...FACE_LOOKS]);
  const [walls, shapes] = [new Paths(['grid-wall', 'tale-mark']), new Paths(FACE_LOOKS)];
  const tiles = new Paths(['queued', 'current']);
  const [written, onFloor, onWalls, tags] = [19, 20, 24, 14].map((size) => new Numerals(size));
  for (const cell of grid.cells()) {
    const [state, at] = [layer * cellCount(ground) + cell, grid.centre(cell)];
    const [look, face] = [replay.state(state), faceOf(scene, state)];
    // A wall that has been entered keeps its corner.
    if (face === 'wall')
      walls.add('grid-wall', at, look === 'unseen' ? tile(0) : 'm24-24v20l-20-20z');
    if (look === 'settled' || look === 'queued')
      fills.add(regionLook(scene, state) ?? look, at, tile(0));
    if (face === 'water' || face === 'fire') fills.add(`tale-${face}`, at, tile(0));
    if (SHAPES[face]) shapes.add(`tale-${face}`, at, SHAPES[face]);
    if (look === 'queued') tiles.add(look, at, tile(3));
    if (state === replay.step.from && replay.index > 0) tiles.add('current', at, tile(2));
    if (!isLegible && face === 'goal') walls.add('tale-mark', at, tile(12));
    if (!isLegible) continue;
    const [large, small] = writing(scene, state, face);
    if (look === 'unseen') (face === 'wall' ? onWalls : onFloor).add(at, large);
    else written.add({ x: at.x, y: at.y + (small ? 7 : 1) }, large);
    tags.add({ x: at.x - 17 + 4 * small.length, y: at.y - 13 }, small);
  }
  const { x, y } = spread.corner(layer);
  // The gap between boards shrinks with the zoom, and their numbers do not.
  const hasRoom = zoom.x > 0.75 * spread.camera.zoom.x && !ground.goesByMarks;
  const isCurrent = replay.step.from >= 0 && layerOf(ground, replay.step.from) === layer;
  return svg`<g data-layer=${ground.layers[layer]} transform="translate(${x * zoom.x} ${y * zoom.y})">
    ${ground.layers.length > 1 ? svg`<text class="tale-title ${isCurrent ? 'tale-current' : ''}" y="-25">${layerTitle(scene, ground, layer)}</text>` : nothing}
    ${hasRoom ? axes(grid, zoom) : nothing}${scaled(
      zoom,
      svg`<rect class="grid-floor" width=${grid.width} height=${grid.height} />
        ${fills.draw('grid-fill')}${walls.draw('')}<path class="grid-rules" d=${rules(grid)} />
        ${tiles.draw('shape grid-tile')}${shapes.draw('tale-face')}${links(spread)}${written.draw('grid-distances')}
        ${onFloor.draw('tale-given')}${onWalls.draw('tale-mark tale-shut')}${tags.draw('tale-mark')}`,
    )}</g>`;
}

/** A dashed arrow to another layer. It arches, since a straight one would strike out a row of numbers. */
function leap(from: Point, to: Point, look: string): SVGTemplateResult {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const rise = (across < 0 ? -4 : 4) * Math.min((0.62 * CELL) / Math.hypot(across, down), 0.3);
  const points = Array.from({ length: 13 }, (_, at) => {
    // Flat on top, so that it runs between two rows for most of its way.
    const share = (1 - Math.cos((at * Math.PI) / 12)) / 2;
    const bulge = (rise * Math.sqrt(Math.sin(share * Math.PI))) / 5;
    return { x: from.x + across * share + down * bulge, y: from.y + down * share - across * bulge };
  });
  const isClear = ({ x, y }: Point): boolean =>
    Math.hypot(x - from.x, y - from.y) > 14 && Math.hypot(x - to.x, y - to.y) > 36;
  return arrow([...points.filter(isClear), to], `${look} tale-leap`, 24);
}

/** A broad line within each layer, and a leap from one layer to the next. */
function way(spread: Spread, states: number[]): SVGTemplateResult {
  let line = '';
  const leaps: SVGTemplateResult[] = [];
  states.forEach((state, at) => {
    const [from, to] = [at > 0 && spread.centre(states[at - 1]), spread.centre(state)];
    if (!to) return;
    const isLeap = from && layerOf(spread.ground, states[at - 1]) !== layerOf(spread.ground, state);
    if (isLeap) leaps.push(leap(from, to, 'path'));
    line += from && !isLeap ? `L${to.x} ${to.y}` : polyline([to, to]);
  });
  return svg`<path class="grid-way tale-way" d=${line} />${leaps}`;
}

function move({ replay: { step } }: TaleScene, spread: Spread): SVGTemplateResult | typeof nothing {
  const [from, to] = [step.from, step.to].map((state) => state >= 0 && spread.centre(state));
  if (!from || !to || step.from === step.to) return nothing;
  const look = step.kind === 'refuse' ? 'refused' : step.kind === 'keep' ? 'board-idle' : 'current';
  const isLeap = layerOf(spread.ground, step.from) !== layerOf(spread.ground, step.to);
  return svg`${isLeap ? leap(from, to, look) : arrow([towards(from, to, 13), to], look, 12)}
    ${step.kind === 'refuse' ? cross(to) : nothing}`;
}

/** A goal gives way to its distance once it has one. */
function ends(scene: TaleScene, spread: Spread): SVGTemplateResult[] {
  const states = spread.layers.flatMap((layer) =>
    spread.grid.cells().map((cell) => layer * cellCount(spread.ground) + cell),
  );
  return states.flatMap((state) => {
    const face = faceOf(scene, state);
    const isGoal = face === 'goal' && scene.replay.state(state) === 'unseen';
    const at = (isGoal || face === 'start') && markOn(scene, state) === '' && spread.centre(state);
    return at ? endMark(at, isGoal ? 'G' : 'S') : [];
  });
}

/** Ladders lead up the board, and snakes down. They go under the numbers of its one layer. */
function links(spread: Spread): SVGTemplateResult[] {
  const { ground } = spread;
  return (ground.links ?? []).flatMap(([start, end]) => {
    const [from, to] = [spread.centre(start), spread.centre(end)];
    const rises = (ground.marks?.[end] ?? 0) > (ground.marks?.[start] ?? 0);
    return from && to
      ? arrow(
          [towards(from, to, 14), to],
          rises ? 'settled tale-link' : 'candidate tale-link tale-leap',
          14,
        )
      : [];
  });
}

/** Says so where only a part is on show. */
function note(
  { recording, language }: TaleScene,
  { layers, grid, ground }: Spread,
): SVGTemplateResult {
  const [text, all] = [taleText[language], layersReached(recording, ground).length];
  const isCropped = grid.frame.rows < grid.rows || grid.frame.columns < grid.columns;
  const words = isCropped ? text.near : layers.length < all ? text.someOf(layers.length, all) : '';
  return svg`<text class="tale-note" y=${ground.layers.length > 1 ? -44 : -21}>${words}</text>`;
}

export function boardView(scene: TaleScene, ground: BoardGround): View {
  const spread = new Spread(scene, ground);
  const target = scene.pointed >= 0 && spread.centre(scene.pointed);
  return {
    camera: () => spread.camera,
    locate: (at) => spread.locate(at),
    spots: () =>
      spread.layers.flatMap((layer) =>
        Array.from(
          { length: cellCount(ground) },
          (_, cell) => layer * cellCount(ground) + cell,
        ).flatMap((state) => {
          const at = spread.centre(state);
          if (!at) return [];
          // A note that names no layer goes to the first on show.
          const names = [labelOn(ground, state), labelOn({ ...ground, layers: [] }, state)];
          const face = faceOf(scene, state);
          const isFilled =
            writing(scene, state, face)[0] !== '' || face === 'goal' || face in SHAPES;
          return { ...spotAt('', at, 16, scene.zoom), names, worth: isFilled ? 1 : 0.1 };
        }),
      ),
    centre: (state) => spread.centre(state),
    draw: () =>
      svg`${spread.layers.map((layer) => board(scene, spread, layer))}${note(scene, spread)}${scaled(
        scene.zoom,
        [
          way(spread, wayOf(scene).vertices),
          ends(scene, spread),
          move(scene, spread),
          target ? corners(target, 'board-target') : nothing,
        ],
      )}`,
  };
}
