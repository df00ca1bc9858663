import type { Spot } from '../../views/picture/spot.ts';
import { bentRoute, countOn, type ElephantScene, grid, pieceOn } from './board.ts';

/** A note keeps off the pieces above all, then off the moves that stand out, and then off the counts. */
export function spots(scene: ElephantScene): Spot[] {
  const { recording, replay, zoom } = scene;
  const { from, edge } = replay.step;
  const way = replay.atEnd ? recording.route : from >= 0 ? replay.wayTo(from) : null;
  const passed = [...(way?.edges ?? []), edge]
    .filter((move) => move >= 0)
    .flatMap((move) => bentRoute(recording, move))
    .map((point) => grid.locate(point));
  return grid.spots(zoom, (cell) =>
    pieceOn(recording, cell) ? 3 : passed.includes(cell) ? 2 : Number(countOn(scene, cell) >= 0),
  );
}
