// Where a box of words goes, so that it is near what it speaks of and covers little else.

import type { Box, Point, Size } from '../views/picture/camera.ts';
import type { Spot } from '../views/picture/spot.ts';
import { clamp } from './plane.ts';
import { textWidth } from './text.ts';

const DIRECTIONS = 16;
const GAPS = [16, 36, 64, 100, 150];
/** A pixel of distance is as bad as this many square pixels covered. */
const NEARNESS = 4;
const TIP = 6;

/** Breaks at blanks, and inside a word only if that alone is too wide. */
export function linesOf(text: string, fontSize: number, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line, fontSize) <= width;
  const lines = [''];
  for (const word of text.trim().match(/\s*\S+/g) ?? [])
    for (const piece of fits(word) ? [word] : word) {
      const longer = lines[lines.length - 1] + piece;
      if (fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(piece.trimStart());
    }
  return lines;
}

export function boxAround({ x, y, halfWidth, radius }: Spot): Box {
  return { x: x - halfWidth, y: y - radius, width: 2 * halfWidth, height: 2 * radius };
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

type Mark = Box & Pick<Spot, 'worth'>;

const covered = (box: Box, others: Mark[]): number =>
  others.reduce((sum, other) => sum + overlap(box, other) * (other.worth ?? 1), 0);

export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x, box.x + box.width),
  y: clamp(y, box.y, box.y + box.height),
});

/** Inside `room`. It keeps off `others` where it can, and off `spot` and other `callouts` above all. */
export function calloutBox(
  spot: Spot,
  { width, height }: Size,
  room: Box,
  others: Spot[],
  callouts: Box[],
): Box {
  const sacred = [boxAround(spot), ...callouts];
  const reach = spot.halfWidth + GAPS[GAPS.length - 1] + Math.max(width, height);
  const within = boxAround({ ...spot, halfWidth: reach, radius: reach });
  // A large board has thousands of cells, and this runs at every step.
  const marks = others
    .map((other) => ({ ...boxAround(other), worth: other.worth }))
    .filter((mark) => mark.worth !== 0 && overlap(mark, within) > 0);
  let best = { cost: Number.POSITIVE_INFINITY, box: room };
  for (const gap of GAPS)
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const angle = (2 * Math.PI * turn) / DIRECTIONS;
      const x = spot.x + Math.sin(angle) * (spot.halfWidth + gap + width / 2) - width / 2;
      const y = spot.y - Math.cos(angle) * (spot.radius + gap + height / 2) - height / 2;
      const box = {
        x: clamp(x, room.x, room.x + room.width - width),
        y: clamp(y, room.y, room.y + room.height - height),
        width,
        height,
      };
      const near = nearestIn(box, spot);
      const length = Math.hypot(near.x - spot.x, near.y - spot.y) || 1;
      const away = length - spot.radius;
      const struck = (along: number): number => {
        const share = (spot.radius + along) / length;
        const [left, top] = (['x', 'y'] as const).map(
          (on) => spot[on] + (near[on] - spot[on]) * share - TIP / 2,
        );
        return covered({ x: left, y: top, width: TIP, height: TIP }, marks);
      };
      let cost =
        100 * covered(box, sacred) + covered(box, marks) + NEARNESS * Math.abs(away - GAPS[0]);
      // The line must not strike out what it passes, least of all a distance beside the spot.
      for (let along = TIP; along <= Math.max(away, TIP) && cost < best.cost; along += 2 * TIP)
        cost += (along === TIP ? TIP : 2) * struck(along);
      if (cost < best.cost) best = { cost, box };
    }
  return best.box;
}
