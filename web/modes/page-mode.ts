// What only the playground asks of a mode: of a kind of recording, and of a kind of document.

import type { SVGTemplateResult } from 'lit';
import type {
  Algorithm,
  Language,
  Message,
  RandomInput,
  RandomKind,
  Recording,
} from '../../wasm/src/web.ts';
import type { Doc } from '../document/doc.ts';
import type { Asks } from '../document/recipe.ts';
import type { Model } from '../marking/rule.ts';
import type { Outcome } from '../player/session.ts';
import type { Size } from '../views/picture/camera.ts';
import type { Scene } from '../views/picture/scene.ts';
import type { Mode } from './mode.ts';

export interface PageMode<R extends Recording = Recording> extends Mode<R> {
  /** Of the algorithm or the puzzle. */
  name(recording: R, language: Language): string;
  /** Its picture needs less height than a board. */
  isFlat?: boolean;
  /** It may move the scene's replay. Null where the run is too large for a sheet. */
  exercise(scene: Scene<R>, asks?: Asks): Exercise | null;
  /** Which of `KINDS` has exercises like this run. */
  exerciseKind?(recording: R): string;
  /** The input's picture with notes on it, in place of any distances. */
  noted?(scene: Scene<R>, notes: Note[]): SVGTemplateResult;
  /** What heads the distances in an exported table. A matrix has a row for each label too. */
  distanceTable?(recording: R): { labels: string[]; isMatrix: boolean };
  /** What a slide lists beside the picture, where that is more than one distance for each vertex. */
  columns?(scene: Scene<R>): { head: string; cell(vertex: number): string }[] | undefined;
  /** Every mark that the picture may draw. An image's key keeps those that it does. */
  key(scene: Scene<R>, named: Named): KeyMark[];
  /** A figure of no one step. Drawing it may move the scene's replay. */
  diagram?(scene: Scene<R>): { name: string; draw(): Diagram } | null;
  /** Where what waits has a name of its own. */
  queueName?(recording: R, language: Language): string | undefined;
  /** A problem's input as a document that can be drawn on. */
  editable?(outcome: Outcome<R>): Doc;
  /** Where a figure could not read the document as it is, one that it can. */
  embeddable?(outcome: Outcome<R>): Doc;
  /** How the text was read. Only a graph has a format. */
  reading?(recording: R): { notes: Message[]; format?: string };
  /** For a graph that is laid out, and so can be arranged and advised on. */
  drawnSize?(recording: R): { vertices: number; edges: number };
  settings?(recording: R): Settings;
}

/** The swatch lies around the origin, and is 18 pixels wide unless `width` says otherwise. */
export interface KeyItem {
  swatch: SVGTemplateResult;
  width?: number;
  text: string;
}

export interface KeyMark extends KeyItem {
  /** A selector that finds it in the picture. Without one it is always in the key. */
  drawn?: string;
}

/** The words of the `legend` by look, which a mistake or someone's own program may have changed. */
export type Named = Record<string, string>;

/** Of a table in an image. */
export interface Cell {
  text: string;
  mark?: 'changed' | 'lit';
}

export interface Diagram {
  title: string;
  size: Size;
  picture: SVGTemplateResult;
  key: KeyItem[];
  table?: Cell[][];
  /** What the table's marked cells mean. */
  changed?: string;
  caption: string;
}

/** What can be chosen about a run. */
export interface Settings {
  algorithms: Algorithm[];
  /** Another algorithm is watched from its first step, and without the mistake. */
  restarts?: boolean;
  /** The ends that the run used. Without a list of `vertices` they are typed. */
  ends?: { source: string; target: string; vertices?: string[]; noTarget: string };
  /** What it can be compared with. Without a `first`, the adviser picks one. */
  rivals?: { all: Algorithm[]; first?: Algorithm };
}

/** The first cell of each row is its heading, and is printed on the student's sheet too. */
export interface Table {
  caption?: string;
  head: string[];
  rows: string[][];
  /** Several stand side by side. */
  isNarrow?: boolean;
  /** Its last column holds a list. */
  endsWide?: boolean;
  /** It is marked as a whole, and not row by row. */
  isOneStep?: boolean;
  /** Its first step is where the run starts, which a homework fills in for the student. */
  startsGiven?: boolean;
  /** It is filled in on the student's printed sheet too. */
  isFilled?: boolean;
}

export interface Note {
  vertex: number;
  text: string;
  look?: 'refused' | 'path';
  /** In small print beside the vertex, which leaves its badge to the others. */
  isTag?: boolean;
}

/** A run as tables to be filled in by hand. */
export interface Exercise {
  task: string;
  edges?: string;
  tables: Table[];
  notes?: Note[];
  /** Without one, it cannot be marked. */
  model?: Model;
}

/** One of the buttons at the top of the playground: where a kind of document is worked on. */
export interface Desk {
  words: Record<
    Language,
    { name: string; help: string; examples: Record<string, string>; shows?: Record<string, string> }
  >;
  /** Takes the place of `words.help` for some documents. */
  helpFor?(doc: Doc, language: Language): string | undefined;
  /** What a first visit opens. */
  first: Doc;
  /** One that is named after an algorithm is the example made for it. */
  examples: Record<string, Doc>;
  /** The name of the example to draw on, which heads the menu and ends a comparison. */
  blank?: string;
  /** Beside the run and the text. */
  tabs: ('adviser' | 'mistakes')[];
  /** Work here starts with pasting. */
  opensOnText?: boolean;
  /** Its text may be in any of the formats of a graph. */
  hasFormats?: boolean;
  /** The fields that give way to what `input` now says. */
  typed?(doc: Doc, input: string): Partial<Doc>;
  dice?: Dice;
}

/** A desk's random inputs. */
export interface Dice {
  /** `others` are further items of the menu. */
  words: Record<Language, { roll: string; size: string; others?: Record<string, string> }>;
  others?: Record<string, RandomKind>;
  /** The kind that suits what is on show. `last` is the one that it was rolled from. */
  kindFor(doc: Doc, recording?: Recording, last?: RandomKind): RandomKind;
  docOf(made: RandomInput): Doc;
}
