// The author's notes, drawn over any mode's picture. A figure fetches this only if it has some.

import { type SVGTemplateResult, svg } from 'lit';
import { type FigureNote, noteRange } from '../document/notes.ts';
import { boxAround, calloutBox, linesOf, nearestIn } from '../layout/callout.ts';
import { clamp } from '../layout/plane.ts';
import { textWidth } from '../layout/text.ts';
import { noteText } from '../locales/notes.ts';
import type { Box, Point } from '../views/picture/camera.ts';
import type { Scene } from '../views/picture/scene.ts';
import type { Spot } from '../views/picture/spot.ts';
import type { Mode } from './mode.ts';
import styles from './notes.css';

export const noteStyles: string = styles;

const FONT_SIZE = 13;
const LINE = 17;
const PADDING = { x: 7, y: 4 };
/** Kept free at the picture's sides. */
const MARGIN = 6;

/** Alike for `(2, 3)` and `2,3`, and for `A -> B`, `A-B` and `A B`. */
const loosely = (name: string): string =>
  name
    .replace(/^\s*\(|\)\s*$/g, '')
    .split(/->|[\s,→–-]/)
    .filter(Boolean)
    .join(' ');

export function spotNamed(spots: Spot[], at: string): Spot | undefined {
  const loose = loosely(at);
  return (
    spots.find(({ names }) => names.includes(at)) ??
    spots.find(({ names }) => names.some((name) => loosely(name) === loose))
  );
}

/** Whether the note is on show at any step from `from` to `to`. */
export function isDue({ steps }: FigureNote, from: number, to = from): boolean {
  const [first, last] = noteRange(steps) ?? [0, -1];
  return first <= to && from <= last;
}

interface Callout {
  note: FigureNote;
  spot: Spot;
  box: Box;
  lines: string[];
}

/** Notes of other steps are placed too, so that one does not jump when its neighbour goes. */
function callouts(scene: Scene, mode: Pick<Mode, 'spots'>, offset: Point): Callout[] {
  const { doc, screen } = scene;
  const spots = mode.spots?.(scene) ?? [];
  const room = {
    x: MARGIN - offset.x,
    y: MARGIN - offset.y,
    width: screen.width - 2 * MARGIN,
    height: screen.height - 2 * MARGIN,
  };
  const placed: Callout[] = [];
  for (const note of doc.notes ?? []) {
    const spot = spotNamed(spots, note.at);
    if (!spot || !note.text.trim()) continue;
    const near = nearestIn(room, spot);
    if (Math.hypot(near.x - spot.x, near.y - spot.y) > spot.halfWidth) continue;
    // A long text makes a wider box, not only a taller one.
    const wanted = Math.max(Math.sqrt(textWidth(note.text, FONT_SIZE) * LINE * 4), 150);
    const lines = linesOf(note.text, FONT_SIZE, Math.min(wanted, room.width - 2 * PADDING.x));
    const size = {
      width: Math.max(...lines.map((line) => textWidth(line, FONT_SIZE))) + 2 * PADDING.x,
      height: lines.length * LINE + 2 * PADDING.y,
    };
    const [first, last] = noteRange(note.steps) ?? [0, -1];
    const others = placed.filter((other) => isDue(other.note, first, last));
    const taken = others.flatMap((other) => [other.box, boxAround(other.spot)]);
    placed.push({ note, spot, lines, box: calloutBox(spot, size, room, spots, taken) });
  }
  return placed;
}

function leader({ spot, box }: Callout): SVGTemplateResult {
  const start = nearestIn(box, spot);
  const straight = spot.halfWidth - spot.radius;
  const centre = { x: clamp(start.x, spot.x - straight, spot.x + straight), y: spot.y };
  const share = (spot.radius + 1) / (Math.hypot(start.x - centre.x, start.y - centre.y) || 1);
  const [x, y] = (['x', 'y'] as const).map((on) => centre[on] + (start[on] - centre[on]) * share);
  return svg`<path class="note-leader" d="M${start.x} ${start.y}L${x} ${y}" />
    <circle class="note-tip" cx=${x} cy=${y} r="2.5" />`;
}

/** Those of the scene's step. `offset` is the camera's, which says what is in sight. */
export function noteMarks(
  scene: Scene,
  mode: Pick<Mode, 'spots'>,
  offset: Point,
): SVGTemplateResult {
  const { doc, replay } = scene;
  const isNow = (note: FigureNote): boolean => isDue(note, Math.max(replay.index, 0));
  if (!doc.notes?.some(isNow)) return svg``;
  const due = callouts(scene, mode, offset).filter(({ note }) => isNow(note));
  return svg`${due.map(leader)}${due.map(
    ({ note, box, lines }) => svg`<g class="author-note" data-note=${doc.notes?.indexOf(note)}>
      <rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="5" />
      ${lines.map((line, at) => svg`<text x=${box.x + box.width / 2} y=${box.y + PADDING.y + (at + 0.5) * LINE} dy=".35em" font-size=${FONT_SIZE}>${line}</text>`)}
    </g>`,
  )}`;
}

/** For a screen reader, to which the picture is one image. */
export function notesAloud({ doc, replay }: Scene): string {
  const due = doc.notes?.filter((note) => isDue(note, Math.max(replay.index, 0))) ?? [];
  return due.map(({ at, text }) => `${at}: ${text}`).join('; ');
}

/** Says which notes of this step have nothing to point at. */
export function strayNotes(scene: Scene, mode: Mode): string[] {
  const due = scene.doc.notes?.filter((note) => isDue(note, scene.replay.index)) ?? [];
  const spots = (due.length > 0 && mode.spots?.(scene)) || [];
  const strays = due.filter(({ at }) => !spotNamed(spots, at)).map(({ at }) => `“${at}”`);
  return strays.length > 0 ? [noteText[scene.language].stray(strays.join(', '))] : [];
}
