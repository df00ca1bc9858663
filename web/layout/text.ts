import type { Point } from '../views/camera.ts';
import { norm } from './plane.ts';

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60∞…MWmw@%]/;
const EMOJI = /\p{Emoji_Presentation}/u;
const JOINED = /[\p{M}\p{Cf}]|[\u1160-\u11ff]/u;
const NARROW = /[ !'(),.:;I[\]fijlrt|-]/;
/** Fourteen columns: seven Korean syllables. */
const LONGEST_EMS = 7.9;

function ems(character: string): number {
  if (character >= '0' && character <= '9') return 0.62;
  if (JOINED.test(character)) return 0;
  if (EMOJI.test(character)) return 1.25;
  if (WIDE.test(character)) return 1;
  if (NARROW.test(character)) return 0.38;
  return character >= 'A' && character <= 'Z' ? 0.72 : 0.62;
}

/** An estimate for a semi-bold sans-serif face, so that layout needs no DOM. */
export function textWidth(text: string, fontSize: number): number {
  let width = 0;
  for (const character of text) width += ems(character);
  return width * fontSize;
}

function shortened(label: string): string {
  if (textWidth(label, 1) <= LONGEST_EMS) return label;
  let text = '';
  let width = ems('…');
  for (const character of label) {
    width += ems(character);
    if (width > LONGEST_EMS) break;
    text += character;
  }
  return `${text.trimEnd()}…`;
}

/** A circle, or a pill when `halfWidth` is more than `radius`. */
export interface Pill extends Point {
  halfWidth: number;
  radius: number;
  text: string;
}

export function labelPill({ x, y }: Point, label: string, size: number): Pill {
  const text = shortened(label);
  const half = textWidth(text, 15) / 2;
  return { x, y, text, radius: 19 * size, halfWidth: (half <= 15 ? 19 : half + 10) * size };
}

/** How far `p` is outside the outline; negative inside. */
export const outside = (pill: Pill, p: Point): number =>
  norm(Math.max(Math.abs(p.x - pill.x) - pill.halfWidth + pill.radius, 0), p.y - pill.y) -
  pill.radius;
