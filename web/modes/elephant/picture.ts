import { nothing, type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { arrow, axes, corners, cross, polyline, scaled, towards } from '../board/marks.ts';
import type { Trip } from '../mode.ts';
import {
  bentRoute,
  countOn,
  type ElephantScene,
  grid,
  moveOf,
  pieceOn,
  showsAllCounts,
} from './board.ts';
import { drawPiece, emptyBoard, radiusOf } from './janggi.ts';

const DISC = 13;

/** Where a count sits: on its crossing, on a piece's shoulder, or beside a line. */
const CENTRED = '';
const SHOULDER = 'translate(19 -18) scale(.8)';
const ASIDE = 'translate(20 0) scale(.7)';

export function picture(scene: ElephantScene): SVGTemplateResult {
  const { recording, replay, pointed, zoom } = scene;
  const cells = grid.cells();
  const pieces = cells.map((cell) => {
    const piece = pieceOn(recording, cell);
    return piece ? drawPiece(piece, grid.centre(cell)) : nothing;
  });
  const path = replay.atEnd ? recording.route : null;
  // A disc on a point that the path only passes would look like one of its stops.
  const passed = (path?.edges ?? [])
    .flatMap((edge) => bentRoute(recording, edge).slice(1, 3))
    .map((point) => grid.locate(point))
    .filter((cell) => !path?.vertices.includes(cell));
  const attempt = triedMove(scene);
  return svg`${axes(grid, zoom)}${scaled(zoom, [
    emptyBoard,
    path ? nothing : tree(scene),
    path ? moves(scene, path.edges, 'path') : nothing,
    cells.map((cell) =>
      pieceOn(recording, cell)
        ? nothing
        : count(scene, cell, passed.includes(cell) ? ASIDE : CENTRED),
    ),
    pointed >= 0 ? moves(scene, replay.wayTo(pointed)?.edges, 'board-pointed') : nothing,
    attempt.route,
    pieces,
    count(scene, recording.elephant, SHOULDER),
    count(scene, recording.king, SHOULDER),
    attempt.mark,
    pointed >= 0 ? corners(grid.centre(pointed), 'board-target') : nothing,
  ])}`;
}

/** How far from a point's centre a line that meets it stops. */
function clearance({ recording }: ElephantScene, at: Point): number {
  const piece = pieceOn(recording, grid.locate(at));
  return (piece ? radiusOf(piece) : DISC) + 1;
}

function routeOf(scene: ElephantScene, edge: number): Point[] {
  const [start, ...rest] = bentRoute(scene.recording, edge);
  return [towards(start, rest[0], clearance(scene, start) - 1), ...rest];
}

function move(scene: ElephantScene, edge: number, look: string): SVGTemplateResult {
  const route = routeOf(scene, edge);
  return arrow(route, look, clearance(scene, route[3]));
}

function moves(
  scene: ElephantScene,
  edges: number[] | undefined,
  look: string,
): SVGTemplateResult[] {
  // A student's program may have made a move that no elephant has.
  return (edges ?? []).filter((edge) => edge >= 0).map((edge) => move(scene, edge, look));
}

/** The whole tree is faint. Only the way to the current point, and its own branches, stand out. */
function tree(scene: ElephantScene): SVGTemplateResult {
  const { recording, replay } = scene;
  const { from, edge: tried } = replay.step;
  const edges = grid
    .cells()
    .map((cell) => replay.small('parent', cell))
    .filter((edge) => edge >= 0 && edge !== tried);
  const lines = (some: number[]): string =>
    some.map((edge) => polyline(routeOf(scene, edge))).join('');
  return svg`<path class="elephant-tree" d=${lines(edges)} />
    <path class="elephant-branches" d=${lines(edges.filter((edge) => moveOf(recording, edge).from === from))} />
    ${from >= 0 ? moves(scene, replay.wayTo(from)?.edges, 'settled') : nothing}`;
}

/** This step's move, which goes under the pieces, and its cross, which goes over them. */
function triedMove(scene: ElephantScene): { route?: SVGTemplateResult; mark?: SVGTemplateResult } {
  const { line, edge, via } = scene.replay.step;
  if (line === 'discover') return { route: move(scene, edge, 'current') };
  if (line === 'seen' || line === 'keep') return { route: move(scene, edge, 'board-idle') };
  if (line === 'blocked' || (line === 'fault' && edge >= 0)) {
    const mark = via >= 0 ? cross(grid.centre(via), 10) : undefined;
    return { route: move(scene, edge, 'refused'), mark };
  }
  if (line !== 'off-board') return {};
  const route = routeOf(scene, edge);
  const outside = route.findIndex((point, i) => i > 0 && grid.locate(point) < 0);
  const [inside, beyond] = [bentRoute(scene.recording, edge)[outside - 1], route[outside]];
  const rim = { x: (inside.x + beyond.x) / 2, y: (inside.y + beyond.y) / 2 };
  const d = polyline([...route.slice(0, outside), rim]);
  return {
    route: svg`<g class="board-arrow refused"><path class="board-shaft" d=${d} /></g>`,
    mark: cross(rim, 6),
  };
}

/** The elephant walks the three legs of the move that is tried, as far as a piece in its way. */
export function walk({ recording, replay, zoom }: ElephantScene): Trip | undefined {
  const { line, edge, via } = replay.step;
  if (edge < 0 || !['discover', 'seen', 'keep', 'blocked'].includes(line)) return undefined;
  const route = bentRoute(recording, edge);
  const stop = line === 'blocked' ? route.findIndex((at) => grid.locate(at) === via) : -1;
  const legs = stop > 0 ? route.slice(0, stop + 1) : route;
  return {
    path: polyline(legs.map(({ x, y }) => ({ x: x * zoom.x, y: y * zoom.y }))),
    text: '象',
    look: line === 'discover' ? 'current' : line === 'blocked' ? 'refused' : 'unseen',
  };
}

function lookOf({ recording, replay }: ElephantScene, cell: number): string {
  if (replay.atEnd && recording.route?.vertices.includes(cell)) return 'path';
  return cell === replay.step.from && replay.index > 0 ? 'current' : replay.state(cell);
}

function count(
  scene: ElephantScene,
  cell: number,
  place: string,
): SVGTemplateResult | typeof nothing {
  const value = countOn(scene, cell);
  if (value < 0 && !showsAllCounts(scene)) return nothing;
  const { x, y } = grid.centre(cell);

  return svg`<g class="elephant-count ${lookOf(scene, cell)}" data-cell=${cell} transform="translate(${x} ${y}) ${place}">
    <circle class="shape" r=${DISC} />
    <text class="on-shape" dy=".35em">${value < 0 ? '∞' : value}</text>
  </g>`;
}
