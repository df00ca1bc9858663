import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Recording } from '../../../wasm/src/web.ts';
import { panelText } from '../../locales/figure.ts';
import type { Point } from '../../views/picture/camera.ts';
import type { Scene } from '../../views/picture/scene.ts';
import type { Drag, Editor, EditorHost } from '../mode.ts';
import { Cursor, keyName } from './cursor.ts';
import type { Grid } from './grid.ts';
import { Looking, type Moment } from './looking.ts';
import { type Rewritten, rewrite } from './strokes.ts';

export interface BrushButton<Brush> {
  brush: Brush;
  name: string;
  face: unknown;
}

export const EYE = html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
  <path d="M1.5 10Q5 4.5 10 4.5t8.5 5.5Q15 15.5 10 15.5T1.5 10z" /><circle cx="10" cy="10" r="2.3" />
</svg>`;

/**
 * Edits a board with a brush: by a tap, or by Enter or a brush's own key at the cursor. With the
 * tool for looking in its place, only those keys edit.
 */
export abstract class BoardEditor<R extends Recording, Brush> implements Editor<R> {
  readonly #cursor = new Cursor();
  readonly #looking = new Looking(matchMedia('(pointer: coarse)').matches);

  constructor(
    protected readonly host: EditorHost,
    protected brush: Brush,
    private readonly keys: ReadonlyMap<string, Brush>,
  ) {}

  abstract tools(scene: Scene<R>): TemplateResult;
  protected abstract brushHints(scene: Scene<R>): { pointer: string; keyboard: string };
  /** The stroke that a press with the brush begins, if any. */
  protected abstract drag(scene: Scene<R>, at: Point): Drag | null;
  protected abstract grid(scene: Scene<R>): Grid;
  /** Where the cursor starts. */
  protected abstract home(board: R): number;
  /** The input after one touch of a brush, or null where it can do nothing. */
  protected abstract dab(board: R, cell: number, brush: Brush): Rewritten;
  /** What stands on a cell, for a screen reader. */
  protected abstract describe(scene: Scene<R>, cell: number): string;

  hints(scene: Scene<R>): { pointer: string; keyboard: string } {
    const hints = this.brushHints(scene);
    return this.#looks ? { ...hints, pointer: panelText[scene.language].lookHint } : hints;
  }

  approach(byTouch: boolean): void {
    if (byTouch === this.#looking.byTouch) return;
    this.#looking.byTouch = byTouch;
    this.host.refresh();
  }

  grab(scene: Scene<R>, at: Point): Drag | null {
    return this.#looks ? null : this.drag(scene, at);
  }

  overlay(scene: Scene<R>): SVGTemplateResult {
    return this.#cursor.draw(this.grid(scene), this.home(scene.recording), scene.zoom);
  }

  tap(scene: Scene<R>, at: Point): void {
    const cell = this.grid(scene).locate(at);
    if (cell >= 0 && !this.#looks) void this.#apply(scene, cell, this.brush);
  }

  key(scene: Scene<R>, event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const [grid, home] = [this.grid(scene), this.home(scene.recording)];
    if (this.#cursor.move(grid, home, event) || (event.key === 'Enter' && this.#looks)) {
      this.host.announce(this.describe(scene, this.#cursor.cell(grid, home)));
      this.host.refresh();
      return true;
    }
    const brush = event.key === 'Enter' ? this.brush : this.keys.get(keyName(event));
    if (brush === undefined) return false;
    void this.#apply(scene, this.#cursor.cell(grid, home), brush);
    return true;
  }

  protected pick(brush: Brush): void {
    this.brush = brush;
    this.#choose('brush');
  }

  protected brushes(
    { language }: Scene<R>,
    label: string,
    buttons: BrushButton<Brush>[],
  ): TemplateResult {
    const looks = this.#looks;
    const button = (name: string, face: unknown, on: boolean, act: () => void): TemplateResult =>
      html`<button type="button" title=${name} aria-label=${name} aria-pressed=${on} @click=${act}>${face}</button>`;
    return html`<div class="segments board-brushes" role="group" aria-label=${label}>
      ${button(panelText[language].look, EYE, looks, () => this.#choose('look'))}
      ${buttons.map(({ brush, name, face }) => button(name, face, !looks && brush === this.brush, () => this.pick(brush)))}
    </div>`;
  }

  get #moment(): Moment {
    const { shown, step } = this.host.session;
    return { run: shown?.recording, step, playing: this.host.playing() };
  }

  get #looks(): boolean {
    return this.#looking.at(this.#moment);
  }

  #choose(tool: 'look' | 'brush'): void {
    this.#looking.choose(tool, this.#moment);
    this.host.refresh();
  }

  async #apply(scene: Scene<R>, cell: number, brush: Brush): Promise<void> {
    const { session } = this.host;
    this.#cursor.put(this.grid(scene), cell);
    await rewrite<R>(session, (board) => this.dab(board, cell, brush));
    if (session.shown?.recording.kind !== scene.recording.kind) return;
    this.host.announce(this.describe({ ...scene, ...session.shown } as Scene<R>, cell));
  }
}
