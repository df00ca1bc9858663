// How much room a picture needs. Unlike a screen, an image can grow until its texts are clear.

import { svg } from 'lit';
import type { Story } from '../modes/story.ts';
import type { Point, Size } from '../views/picture/camera.ts';
import { stepPicture } from './parts.ts';
import { drawInto, styledRoot } from './svg-file.ts';

/** A picture is fitted to `screen`, and drawn `at` a point of `size`, which also holds what juts out. */
export interface Room {
  screen: Size;
  size: Size;
  at: Point;
}

const WIDEST = [2, 2];
/** Across and down, from the least area to the most. */
const GROWTHS = [[1, 1.3], [1.25, 1.2], [1, 1.7], [1.5, 1.3], [1.55, 1.7], [2, 1.3], WIDEST];
/** In pixels: the least lettering that can be read, and the air kept round the picture. */
const LEAST_FONT = 7.2;
const AIR = 4;
const MOST_SAMPLES = 6;
/** More steps than a strip takes. */
const MOST_STILLS = 12;

interface Piece {
  element: Element;
  box: DOMRect;
}

const sizeOf = (text: SVGTextElement): number =>
  Number.parseFloat(getComputedStyle(text).fontSize) * (text.getCTM()?.a ?? 1);

/** What must not meet: texts, and the vertices that they label. A box is trimmed to its ink. */
function piecesOf(picture: Element): Piece[] {
  // A row of numbers on a board keeps to its cells.
  const all = [...picture.querySelectorAll('text:not([x*=" "]), rect.shape')];
  return all.flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const [across, down] =
      element instanceof SVGTextElement
        ? [-1, height / 2 - 0.42 * sizeOf(element)]
        : [height / 8, height / 8];
    const box = new DOMRect(x + across, y + down, width - 2 * across, height - 2 * down);
    return width > 0 ? { element, box } : [];
  });
}

function clashes(picture: Element): number {
  const pieces = piecesOf(picture).sort((a, b) => a.box.top - b.box.top);
  const holds = ({ element }: Piece, other: Piece): boolean =>
    element.localName === 'rect' && Boolean(element.parentElement?.contains(other.element));
  let count = 0;
  for (const [at, one] of pieces.entries())
    for (let next = at + 1; pieces[next]?.box.top < one.box.bottom; next++) {
      const other = pieces[next];
      const meets = one.box.left < other.box.right && other.box.left < one.box.right;
      if (meets && !holds(one, other) && !holds(other, one)) count++;
    }
  return count;
}

function specks(picture: Element): number {
  return [...picture.querySelectorAll('text')].filter(
    (text) => text.textContent !== '' && sizeOf(text) < LEAST_FONT,
  ).length;
}

/** The least room, from `least` up, in which no text meets another or is too small; or else the best. */
export function roomFor(story: Story, steps: number[], least: Size): Room {
  // The last step has the most numbers, and with it the stills of one run mostly get one size.
  const stride = Math.ceil(steps.length / MOST_SAMPLES);
  const samples = new Set([story.lastStep, ...steps.filter((_, at) => at % stride === 0)]);
  const root = styledRoot('light', { isMeasured: true });
  const tried = (screen: Size, toBeat: number): Room & { faults: number } => {
    let [faults, left, top, right, bottom] = [0, 0, 0, screen.width, screen.height];
    for (const step of samples) {
      const content = svg`<g>${stepPicture(story, step, screen)}</g>`;
      const picture = drawInto(root, { size: screen, content }, '').querySelector(
        'g',
      ) as SVGGElement;
      faults += clashes(picture) + specks(picture);
      if (faults >= toBeat) break;
      // A map's image fills the screen exactly, and needs no air.
      const { x, y, width, height } = (
        picture.lastElementChild as SVGGElement
      ).getBoundingClientRect();
      const paper = (picture.ownerSVGElement as SVGSVGElement).getBoundingClientRect();
      if (width === 0) continue;
      [left, top] = [Math.min(left, x - paper.x - AIR), Math.min(top, y - paper.y - AIR)];
      right = Math.max(right, x - paper.x + width + AIR);
      bottom = Math.max(bottom, y - paper.y + height);
    }
    const at = { x: Math.ceil(-left), y: Math.ceil(-top) };
    const size = { width: at.x + Math.ceil(right), height: at.y + Math.ceil(bottom) };
    return { screen, size, at, faults };
  };
  const grown = ([across, down]: number[]): Size => ({
    width: Math.round(least.width * across),
    height: Math.round(least.height * down),
  });
  let best = tried(least, Number.POSITIVE_INFINITY);
  // Each frame of an animation pays for its room, so one that no room would clear stays small.
  const isInVain =
    best.faults > 0 && steps.length > MOST_STILLS && tried(grown(WIDEST), 1).faults > 0;
  for (const growth of isInVain ? [] : GROWTHS) {
    if (best.faults === 0) break;
    const room = tried(grown(growth), best.faults);
    if (room.faults < best.faults) best = room;
  }
  root.host.remove();
  return best;
}
