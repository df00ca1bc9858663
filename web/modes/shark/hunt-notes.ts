import type { SVGTemplateResult } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { Grid } from '../board/grid.ts';
import { noteMarks } from '../notes.ts';
import type { SharkScene } from './sea.ts';

/** The notes that belong to no one step, clear of the fish and the route. */
export function huntNotes(scene: SharkScene, route: Set<number>, offset: Point): SVGTemplateResult {
  const { doc, recording, zoom } = scene;
  const { side, fish, shark } = recording;
  const worth = (cell: number): number =>
    fish[cell] > 0 || cell === shark ? 3 : Number(route.has(cell));
  const notes = doc.notes?.filter(({ steps }) => !steps);
  const spots = new Grid(side, side).spots(zoom, worth);
  return noteMarks({ ...scene, doc: { ...doc, notes } }, { spots: () => spots }, offset);
}
