import type { OptionName } from '../../wasm/src/web.ts';
import type { FigureNote } from './notes.ts';

export const MODE_NAMES = ['graph', 'grid', 'elephant', 'shark', 'problem'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const LAYOUT_NAMES = ['force', 'layered', 'circle'] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** A vertex's label and its place. A list, since any label may be a key of Object. */
export type Position = [label: string, x: number, y: number];

/** All that decides a run and its picture. Never changed in place: undo keeps old ones. */
export interface Doc {
  mode: ModeName;
  /** The text is the truth; an edit on the picture rewrites it. */
  input: string;
  /** A long file's text, of which `input` is then only the start. It is never stored. */
  whole?: { blob: Blob; id: number };
  /** In the mode `problem`, the problem's name. */
  format: string;
  /** The guesses about the text that the user has overruled. */
  reading: Partial<Record<OptionName, string>>;
  directed: boolean;
  algorithm: string;
  /** Labels, or on a grid cells as `row,column`. Empty means what the text says, or the default. */
  source: string;
  target: string;
  layout: LayoutName;
  positions: Position[];
  /** A well-known mistake to make on purpose, with its form after a colon; or empty. */
  mistake: string;
  /** Whether a doubtful text is asked about. One that was stored without this keeps its first guess. */
  asks: boolean;
  /** For A*: the estimates that have been typed, by label. */
  estimates?: [label: string, estimate: string][];
  /** What is shown besides the run: any of `all-paths`, `tree` and `heap`, with blanks between. */
  shows?: string;
  /** A program's recorded run, which is shown for as long as the input is the one that it had. */
  run?: string;
  /** That program, as text. It is here only if its author has chosen to share it. */
  program?: string;
  /** The author's words in place of every step's sentence. */
  caption?: string;
  notes?: FigureNote[];
}

export function newDoc(fields: Partial<Doc> = {}): Doc {
  return {
    mode: 'graph',
    input: '',
    format: 'auto',
    reading: {},
    directed: true,
    algorithm: 'auto',
    source: '',
    target: '',
    layout: 'force',
    positions: [],
    mistake: '',
    asks: true,
    ...fields,
  };
}
