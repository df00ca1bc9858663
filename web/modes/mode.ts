import type { SVGTemplateResult, TemplateResult } from 'lit';
import type { Language, Recording } from '../../wasm/src/web.ts';
import type { Program } from '../listings/sources.ts';
import type { Part } from '../player/part.ts';
import type { OwnQuestions } from '../player/prediction.ts';
import type { Session } from '../player/session.ts';
import type { Panel } from '../views/panels/panel.ts';
import type { Camera, Point } from '../views/picture/camera.ts';
import type { Actions, Scene } from '../views/picture/scene.ts';
import type { Spot } from '../views/picture/spot.ts';

/** How one kind of recording is drawn, told, edited and asked about. `PageMode` adds the exports. */
export interface Mode<R extends Recording = Recording> {
  /** The style sheets for its picture, panels and tools. */
  styles: string[];
  fit(scene: Scene<R>): Camera;
  /**
   * For a picture whose fit changes with each edit, which would move things under the reader's hand.
   * Its camera holds still from the first press, until this says that an edit has gone out of sight.
   */
  outgrown?(before: Scene<R>, after: Scene<R>, isInSight: (at: Point) => boolean): boolean;
  /** Paints the canvas under the picture, for what is too much for SVG. */
  backdrop?(scene: Scene<R>): Painter | null;
  /** Drawn at `scene.zoom`; the stage adds the offset. */
  picture(scene: Scene<R>): SVGTemplateResult;
  /** The index in the distance table for a point of the picture, or -1. */
  locate(scene: Scene<R>, at: Point): number;
  /** What travels when the reader comes to this step from the one before. */
  trip?(scene: Scene<R>): Trip | undefined;
  /** What notes can point at. A map has too many to list, and adds to its notes' the one that is `sought`. */
  spots?(scene: Scene<R>, sought?: Point | string): Spot[];
  legend(scene: Scene<R>): LegendItem[];
  panels(scene: Scene<R>, actions: Actions): Panel[];
  /** The code behind the run, if there is any to show. */
  program?(recording: R, language: Language): Program;

  /** For reading: it may have marks of direction, which a document or a program must not get.
   * `scene` tells apart the boards of a run that has several. */
  label(recording: R, vertex: number, scene?: Scene<R>): string;
  number(recording: R, value: bigint): string;
  /** One sentence on the current step, with its numbers. */
  sentence(scene: Scene<R>): string;
  /** Whether a mistake of its own makes that sentence untrue. */
  isSlip?(scene: Scene<R>): boolean;
  /** The way to `scene.pointed` and the history of its distance, in a line. */
  inspect(scene: Scene<R>): string;
  /** The outcome in a few words, whatever the step. */
  result(scene: Scene<R>): string;
  /** The outcome for a program: for a puzzle, the judge's output. */
  answer(recording: R, scene: Scene<R>): string;
  /** What one round is called: a pop, a pass, a pivot or a meal. */
  roundName(scene: Scene<R>): string;

  editor?: Part<(host: EditorHost) => Editor>;
  /** Its editor keeps a judge's input in the judge's form. */
  editsProblems?: boolean;
  /** Takes the place of the usual questions on pops and edges. */
  quiz?(recording: R): OwnQuiz<R> | undefined;
  /** Where numbers are shown rounded: how far off a sum of them may be in a quiz. */
  slack?: number;
}

export interface Trip {
  /** SVG path data, in pixels at the scene's zoom. */
  path: string;
  isBackwards?: boolean;
  text: string;
  /** A class of the palette. */
  look: string;
}

/** Questions that are answered by choosing a place. */
export interface OwnQuiz<R extends Recording = Recording> extends OwnQuestions {
  places(scene: Scene<R>): number[];
  /** The panel that would give the answers away. */
  hides: Panel['name'];
  words: Record<Language, { question: string; remarks: Record<string, (at: string) => string> }>;
}

/** `density` is the canvas's pixels for each of the camera's; `style` is that of `.backdrop`. */
export type Painter = (
  canvas: HTMLCanvasElement,
  camera: Camera,
  density: number,
  style: CSSStyleDeclaration,
) => void;

/** `look` is a class of the palette: unseen, queued, current, settled, path, refused or candidate. */
export interface LegendItem {
  look: string;
  text: string;
}

export interface EditorHost {
  readonly session: Session;
  /** Whether the run is moving on by itself. */
  playing(): boolean;
  /** Draws again, after the editor's own state has changed. */
  refresh(): void;
  /** Focuses the first match in the player once it has been drawn. */
  focus(selector: string): void;
  /** Tells a screen reader. */
  announce(text: string): void;
}

/** Points are in the picture's own units. */
export interface Editor<R extends Recording = Recording> {
  /** The controls above the picture. */
  tools(scene: Scene<R>): TemplateResult;
  /** How to edit by pointer, and by keyboard: a short line each. */
  hints(scene: Scene<R>): { pointer: string; keyboard: string };
  /** Drawn over the picture, at the same zoom: a selection, or the keyboard's cursor. */
  overlay(scene: Scene<R>): SVGTemplateResult;
  /** A finger, or else a mouse or a pen, has come over the picture. */
  approach?(byTouch: boolean): void;
  /** A press that should drag something. Null leaves it to pan the picture or scroll the page. */
  grab(scene: Scene<R>, at: Point): Drag | null;
  /** A press and release in one place, grabbed or not. */
  tap(scene: Scene<R>, at: Point, target: Element): void;
  /** A key while the picture has focus. True when it was used. */
  key(scene: Scene<R>, event: KeyboardEvent): boolean;
}

/** Hears nothing unless the pointer really moves. */
export interface Drag {
  move(at: Point): void;
  /** `at` is null when the drag was interrupted. */
  end(at: Point | null): void;
}
