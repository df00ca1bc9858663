import type { Language, Recording } from '../../../wasm/src/web.ts';
import { formatDistance } from '../../../wasm/src/web.ts';
import type { Shown } from '../../player/session.ts';
import type { Point, Size } from './camera.ts';

/** All that a view may know. Views are pure functions of it. */
export interface Scene<R extends Recording = Recording> extends Shown<R> {
  language: Language;
  /** The room that the picture has, in pixels. */
  screen: Size;
  /** Pixels for each unit of the picture. */
  zoom: Point;
  /** The index in the distance table that the reader points at, or -1. */
  pointed: number;
  /** The view options that are switched on, such as `all-counts`. */
  options: ReadonlySet<string>;
}

/** What a panel may ask for. */
export interface Actions {
  seek(step: number): void;
  /** Points at an index for as long as the pointer stays; -1 lets go. */
  hover(index: number): void;
  /** Keeps pointing at an index, or lets go if it was kept already. */
  pin(index: number): void;
  toggle(option: string): void;
  /** Changes the document. It is there only where the reader may edit. */
  readonly change?: (fields: Partial<Shown['doc']>) => void;
  /** For a button that hands something out: the run of the present input, once there is one. */
  current(): Promise<Shown | null>;
  /** What the reader looks for in a long table. */
  readonly query: string;
  search(query: string): void;
}

/** A run as nobody touches it. */
export function stillScene<R extends Recording>(shown: Shown<R>, language: Language): Scene<R> {
  const screen = { width: 0, height: 0 };
  return { ...shown, language, screen, zoom: { x: 1, y: 1 }, pointed: -1, options: new Set() };
}

/** A distance as print would set it. */
export function printed(value: bigint, scale = 0): string {
  return formatDistance(value, scale).replace('inf', '∞').replace('-', '−');
}

/** A program's output as it fits into a sentence. */
export function shortOutput(output: string): string {
  const line = output.slice(0, 200).trim().replaceAll('\n', ' / ').replaceAll('-', '−');
  return line.length > 60 ? `${line.slice(0, 60).replace(/[\s/,]*[^\s,]*$/, '')} …` : line;
}
