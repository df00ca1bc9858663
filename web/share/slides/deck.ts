// Slides as plain shapes and texts, from which each format is written. Lengths are in points.

export const SLIDE = { width: 960, height: 540 };
export const MARGIN = 30;
/** The title is above these, and the sentence below. */
export const [TOP, BOTTOM] = [64, 452];

export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Ink {
  /** As `RRGGBB`. */
  colour: string;
  opacity: number;
}

export interface Paint {
  fill?: Ink;
  stroke?: Ink & { width: number; dashes: number[]; isRound: boolean };
}

/** One line. `y` is the middle of its capitals. */
export interface Words {
  kind: 'words';
  text: string;
  x: number;
  y: number;
  size: number;
  anchor: 'start' | 'middle' | 'end';
  isBold: boolean;
  ink: Ink;
}

/** It holds the words at its centre, so that the two move together. */
export interface Box extends Frame, Paint {
  kind: 'box' | 'ellipse';
  radius: number;
  label?: Words;
}

/** One point to move or draw a line to, three for a cubic curve, and none to close. */
export interface Segment {
  verb: 'move' | 'line' | 'curve' | 'close';
  points: [x: number, y: number][];
}

export interface Path extends Paint {
  kind: 'path';
  segments: Segment[];
}

export interface Picture extends Frame {
  kind: 'picture';
  /** A data URL. */
  data: string;
}

export type Mark = Words | Box | Path | Picture;

export interface Slide {
  title: string;
  titleSize: number;
  sentence: string;
  sentenceSize: number;
  /** From the bottom up. */
  marks: Mark[];
}
