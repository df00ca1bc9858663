import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Recording } from '../../../wasm/src/recording.ts';
import type { Point } from '../../views/camera.ts';
import type { Scene } from '../../views/scene.ts';
import type { Drag, Editor, EditorHost } from '../mode.ts';
import { Cursor, keyName } from './cursor.ts';
import type { Grid } from './grid.ts';
import { type Rewritten, rewrite } from './strokes.ts';

export interface BrushButton<Brush> {
  brush: Brush;
  name: string;
  face: unknown;
}

/** Edits a board with a brush: by a tap, or by Enter or a brush's own key at the cursor. */
export abstract class BoardEditor<R extends Recording, Brush> implements Editor<R> {
  readonly #cursor = new Cursor();

  constructor(
    protected readonly host: EditorHost,
    protected brush: Brush,
    private readonly keys: ReadonlyMap<string, Brush>,
  ) {}

  abstract tools(scene: Scene<R>): TemplateResult;
  abstract hints(scene: Scene<R>): { pointer: string; keyboard: string };
  abstract grab(scene: Scene<R>, at: Point): Drag | null;
  protected abstract grid(scene: Scene<R>): Grid;
  /** Where the cursor starts. */
  protected abstract home(board: R): number;
  /** The input after one touch of a brush, or null where it can do nothing. */
  protected abstract dab(board: R, cell: number, brush: Brush): Rewritten;
  /** What stands on a cell, for a screen reader. */
  protected abstract describe(scene: Scene<R>, cell: number): string;

  overlay(scene: Scene<R>): SVGTemplateResult {
    return this.#cursor.draw(this.grid(scene), this.home(scene.recording), scene.zoom);
  }

  tap(scene: Scene<R>, at: Point): void {
    const cell = this.grid(scene).locate(at);
    if (cell >= 0) void this.#apply(scene, cell, this.brush);
  }

  key(scene: Scene<R>, event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const [grid, home] = [this.grid(scene), this.home(scene.recording)];
    if (this.#cursor.move(grid, home, event)) {
      this.host.announce(this.describe(scene, this.#cursor.cell(grid, home)));
      this.host.refresh();
      return true;
    }
    const brush = event.key === 'Enter' ? this.brush : this.keys.get(keyName(event));
    if (brush === undefined) return false;
    void this.#apply(scene, this.#cursor.cell(grid, home), brush);
    return true;
  }

  protected brushes(label: string, buttons: BrushButton<Brush>[]): TemplateResult {
    const choose = (brush: Brush): void => {
      this.brush = brush;
      this.host.refresh();
    };
    return html`<div class="segments board-brushes" role="group" aria-label=${label}>
      ${buttons.map(
        ({ brush, name, face }) =>
          html`<button type="button" title=${name} aria-label=${name}
            aria-pressed=${brush === this.brush} @click=${() => choose(brush)}>${face}</button>`,
      )}
    </div>`;
  }

  async #apply(scene: Scene<R>, cell: number, brush: Brush): Promise<void> {
    const { session } = this.host;
    this.#cursor.put(this.grid(scene), cell);
    await rewrite<R>(session, (board) => this.dab(board, cell, brush));
    if (session.shown?.recording.kind !== scene.recording.kind) return;
    this.host.announce(this.describe({ ...scene, ...session.shown } as Scene<R>, cell));
  }
}
