import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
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
import { cellCount, type LayersScene, LEGIBLE, layerOf, layersReached, Spread } from './spread.ts';
import { layersText, told } from './words.ts';

/** The bits of `grounds`. */
const SHUT = 1;
export const GOAL = 2;

export const markOn = ({ recording }: LayersScene, state: number): string =>
  String.fromCharCode(recording.marks[state] ?? 32).trim();

function board(scene: LayersScene, spread: Spread, layer: number): SVGTemplateResult {
  const { recording, replay, zoom } = scene;
  const { grid } = spread;
  const isLegible = CELL * zoom.x >= LEGIBLE;
  const [fills, walls] = [
    new Paths(['settled', 'queued'] as const),
    new Paths(['grid-wall'] as const),
  ];
  const dots = new Paths(['layers-mark'] as const);
  const tiles = new Paths(['queued', 'current'] as const);
  const [distances, onFloor, onWalls, tags] = [19, 26, 26, 15].map((size) => new Numerals(size));
  for (const cell of grid.cells()) {
    const [state, at] = [layer * cellCount(recording) + cell, grid.centre(cell)];
    const [look, mark] = [replay.state(state), markOn(scene, state)];
    const isShut = (recording.grounds[state] & SHUT) > 0;
    if (isShut && look === 'unseen') walls.add('grid-wall', at, tile(0));
    // A wall that has been entered keeps its corner.
    else if (isShut) walls.add('grid-wall', at, 'm24-24v20l-20-20z');
    if (look === 'settled' || look === 'queued') fills.add(look, at, tile(0));
    if (look === 'queued') tiles.add(look, at, tile(3));
    if (state === replay.step.from && replay.index > 0) tiles.add('current', at, tile(2));
    const isGoal = (recording.grounds[state] & GOAL) > 0;
    if (!isLegible && (mark || isGoal)) dots.add('layers-mark', at, tile(12));
    if (!isLegible) continue;
    if (look === 'unseen') (isShut ? onWalls : onFloor).add(at, mark);
    else {
      distances.add({ x: at.x, y: at.y + (mark || isGoal ? 6 : 2) }, distanceTo(replay, state));
      tags.add({ x: at.x - 13, y: at.y - 13 }, isGoal ? 'G' : mark);
    }
  }
  const { x, y } = spread.corner(layer);
  // The gap between boards shrinks with the zoom, and their numbers do not.
  const hasRoom = zoom.x > 0.75 * spread.camera.zoom.x;
  const isCurrent = replay.step.from >= 0 && layerOf(recording, replay.step.from) === layer;
  return svg`<g data-layer=${recording.layers[layer]} transform="translate(${x * zoom.x} ${y * zoom.y})">
    <text class="layers-title ${isCurrent ? 'layers-current' : ''}" y="-25">${told(scene, 'layer', [recording.layers[layer]])}</text>
    ${hasRoom ? axes(grid, zoom) : nothing}${scaled(
      zoom,
      svg`<rect class="grid-floor" width=${grid.width} height=${grid.height} />
        ${fills.draw('grid-fill')}${walls.draw('')}<path class="grid-rules" d=${rules(grid)} />
        ${tiles.draw('shape grid-tile')}${dots.draw('')}${distances.draw('grid-distances')}
        ${onFloor.draw('layers-mark')}${onWalls.draw('layers-mark layers-shut')}${tags.draw('layers-mark')}`,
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
    Math.hypot(x - from.x, y - from.y) > 14 && Math.hypot(x - to.x, y - to.y) > 26;
  return arrow([...points.filter(isClear), to], `${look} layers-leap`, 14);
}

/** A broad line within each layer, and a leap from one layer to the next. */
function way({ recording }: LayersScene, spread: Spread, states: number[]): SVGTemplateResult {
  let line = '';
  const leaps: SVGTemplateResult[] = [];
  states.forEach((state, at) => {
    const [from, to] = [at > 0 && spread.centre(states[at - 1]), spread.centre(state)];
    if (!to) return;
    const isLeap = from && layerOf(recording, states[at - 1]) !== layerOf(recording, state);
    if (isLeap) leaps.push(leap(from, to, 'path'));
    line += from && !isLeap ? `L${to.x} ${to.y}` : polyline([to, to]);
  });
  return svg`<path class="grid-way layers-way" d=${line} />${leaps}`;
}

function move(
  { recording, replay: { step } }: LayersScene,
  spread: Spread,
): SVGTemplateResult | typeof nothing {
  const [from, to] = [step.from, step.to].map((state) => state >= 0 && spread.centre(state));
  if (!from || !to) return nothing;
  const look = step.kind === 'refuse' ? 'refused' : step.kind === 'keep' ? 'board-idle' : 'current';
  const isLeap = layerOf(recording, step.from) !== layerOf(recording, step.to);
  return svg`${isLeap ? leap(from, to, look) : arrow([towards(from, to, 13), to], look, 12)}
    ${step.kind === 'refuse' ? cross(to) : nothing}`;
}

/** A goal gives way to its distance once it has one. */
function ends({ recording, replay }: LayersScene, spread: Spread): SVGTemplateResult[] {
  const states = spread.layers.flatMap((layer) =>
    spread.grid.cells().map((cell) => layer * cellCount(recording) + cell),
  );
  return states.flatMap((state) => {
    const isGoal = (recording.grounds[state] & GOAL) > 0 && replay.state(state) === 'unseen';
    const at = (isGoal || state === recording.start) && spread.centre(state);
    return at ? endMark(at, isGoal ? 'G' : 'S') : [];
  });
}

/** Says so where only a part is on show. */
function note({ recording, language }: LayersScene, { layers, grid }: Spread): SVGTemplateResult {
  const [text, all] = [layersText[language], layersReached(recording).length];
  const isCropped = grid.frame.rows < grid.rows || grid.frame.columns < grid.columns;
  const words = isCropped ? text.near : layers.length < all ? text.someOf(layers.length, all) : '';
  return svg`<text class="layers-note" y="-44">${words}</text>`;
}

export function picture(scene: LayersScene): SVGTemplateResult {
  const { recording, replay, pointed, zoom } = scene;
  const spread = new Spread(scene);
  const route = pointed >= 0 ? replay.wayTo(pointed) : replay.atEnd ? recording.route : null;
  const target = pointed >= 0 && spread.centre(pointed);
  return svg`${spread.layers.map((layer) => board(scene, spread, layer))}${note(scene, spread)}${scaled(
    zoom,
    [
      way(scene, spread, route?.vertices ?? []),
      ends(scene, spread),
      move(scene, spread),
      target ? corners(target, 'board-target') : nothing,
    ],
  )}`;
}
