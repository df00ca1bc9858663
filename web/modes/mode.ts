import type { SVGTemplateResult, TemplateResult } from 'lit';
import type { Recording } from '../../wasm/src/recording.ts';
import type { Session } from '../player/session.ts';
import type { Camera, Point, Size } from '../views/camera.ts';
import type { Actions, Scene } from '../views/scene.ts';

/** How one sort of recording is drawn, told and edited. */
export interface Mode<R extends Recording = Recording> {
  /** Style rules for its picture, panels and tools. */
  styles: string;
  fit(scene: Scene<R>, screen: Size): Camera;
  /** Paints the canvas under the picture, for what is too much for SVG. */
  backdrop?(scene: Scene<R>): Painter | null;
  /** Drawn at `scene.zoom`; the stage adds the offset. */
  picture(scene: Scene<R>): SVGTemplateResult;
  /** The index in the distance table for a point of the picture, or -1. */
  locate(scene: Scene<R>, at: Point): number;
  legend(scene: Scene<R>): LegendItem[];
  /** One sentence on the current step, with its numbers. */
  sentence(scene: Scene<R>): string;
  /** The way to `scene.pointed` and the history of its distance, in a line. */
  inspect(scene: Scene<R>): string;
  panels(scene: Scene<R>, actions: Actions): Panel[];
  /** The outcome in a few words, whatever the step. */
  result(scene: Scene<R>): string;
  /** The outcome for a program: for a puzzle, the judge's output. */
  answer(recording: R, scene: Scene<R>): string;
  /** What one round is called: a pop, a pass, a pivot or a meal. */
  roundName(scene: Scene<R>): string;
  editor(host: EditorHost): Editor<R>;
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

export interface Panel {
  /** The word for it in the element's `panels` attribute. */
  name: 'queue' | 'distances' | 'code';
  title: string;
  /** Shown at the far end of the title's row. */
  aside?: TemplateResult | string;
  body: TemplateResult;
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
