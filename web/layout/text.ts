import type { Point } from '../views/picture/camera.ts';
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

/** Of a weight's or a distance's box. Its letters are 13 high, but bold. */
export const pillWidth = (text: string, size: number): number =>
  Math.max(textWidth(text, 14.4) + 7, 19) * size;

/** The first characters, as many as fit in `room` ems. */
function fitting(characters: string[], room: number): string[] {
  let width = 0;
  const end = characters.findIndex((character) => {
    width += ems(character);
    return width > room;
  });
  return end < 0 ? characters : characters.slice(0, end);
}

function shortened(label: string, room = LONGEST_EMS): string {
  // Widths that were added in another order may differ by a rounding error.
  if (textWidth(label, 1) <= room + 1e-9) return label;
  return `${fitting([...label], room - ems('…'))
    .join('')
    .trimEnd()}…`;
}

/** The start of a label, and then the part in which it differs from the closest of its `likes`. */
function distinguished(label: string, likes: string[]): string {
  const characters = [...label];
  const head = shortened(label, LONGEST_EMS / 2);
  const room = LONGEST_EMS - textWidth(head, 1);
  let others = likes.filter((other) => other !== label);
  let offset = 0;
  const parting = characters.findIndex((character) => {
    others = others.filter((other) => other.startsWith(character, offset));
    offset += character.length;
    return others.length === 0;
  });
  const tail = characters.length - fitting([...characters].reverse(), room).length;
  const from = parting < 0 ? tail : Math.min(parting, tail);
  return head + shortened(characters.slice(from).join('').trimStart(), room);
}

/** The labels as they are drawn: long ones are cut, but no two to the same text. */
export function shortNames(labels: string[]): string[] {
  const cuts = labels.map((label) => shortened(label));
  const likesIn = (names: string[], at: number): number[] =>
    names[at] === labels[at] ? [] : [...names.keys()].filter((other) => names[other] === names[at]);
  const names = labels.map((label, at) => {
    const likes = likesIn(cuts, at).map((other) => labels[other]);
    return likes.length > 1 ? distinguished(label, likes) : cuts[at];
  });
  // Labels that differ in several places, far apart, can only be numbered.
  return names.map((name, at) => {
    if (likesIn(names, at).length < 2) return name;
    const number = ` #${at + 1}`;
    return shortened(name, LONGEST_EMS - textWidth(number, 1)) + number;
  });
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
