import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SharkRecording } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import { BoardEditor } from '../board/editor.ts';
import type { Grid } from '../board/grid.ts';
import { distanceTo } from '../board/search.ts';
import { rewrite, stroke } from '../board/strokes.ts';
import type { Drag, EditorHost } from '../mode.ts';
import { drawShark } from './creatures.ts';
import {
  gridOf,
  resized,
  type Sea,
  SHARK,
  type SharkScene,
  seaText,
  sharkNow,
  WATER,
} from './sea.ts';
import { sharkText } from './words.ts';

const SIDES = Array.from({ length: 49 }, (_, i) => i + 2);

/** A brush is the number that it writes in the input. */
const BRUSHES = [WATER, 1, 2, 3, 4, 5, 6, SHARK];

const KEYS = new Map<string, number>([
  ...BRUSHES.map((brush): [string, number] => [String(brush), brush]),
  ['s', SHARK],
  ['Delete', WATER],
  ['Backspace', WATER],
]);

const FACES = new Map([
  [
    WATER,
    html`<svg class="shark-waves" width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
    <path d="M1 5.5q3.5-4 7 0t7 0M1 10.5q3.5-4 7 0t7 0" />
  </svg>`,
  ],
  [
    SHARK,
    html`<svg width="21" height="21" viewBox="-24 -26 49 49" aria-hidden="true">
    ${drawShark({ x: 0, y: 0 }, '')}
  </svg>`,
  ],
]);

function painted(sea: Sea, trail: number[], brush: number): string {
  if (brush === SHARK) return seaText({ ...sea, shark: trail[trail.length - 1] });
  const fish = sea.fish.slice();
  for (const cell of trail) fish[cell] = brush;
  return seaText({ ...sea, fish });
}

function nameOf(scene: SharkScene, content: number): string {
  const text = sharkText[scene.language];
  if (content === SHARK) return text.shark;
  return content === WATER ? text.water : text.fish(content);
}

export class SharkEditor extends BoardEditor<SharkRecording, number> {
  constructor(host: EditorHost) {
    super(host, 1, KEYS);
  }

  tools(scene: SharkScene): TemplateResult {
    const text = sharkText[scene.language];
    const { side } = scene.recording;
    const resize = (event: Event): void => {
      const wanted = Number((event.target as HTMLSelectElement).value);
      this.#rewind();
      void rewrite<SharkRecording>(this.host.session, (sea) => seaText(resized(sea, wanted)));
    };
    const options = [...new Set([...SIDES, side])].map(
      (cells) => html`<option value=${cells} .selected=${live(cells === side)}>${cells}²</option>`,
    );
    const buttons = BRUSHES.map((brush) => ({
      brush,
      name: nameOf(scene, brush),
      face: FACES.get(brush) ?? brush,
    }));
    return html`<div class="board-tools board-wide shark-tools">
      <select title=${text.side} aria-label=${text.side} @change=${resize}>${options}</select>
      ${this.brushes(scene, text.brushes, buttons)}
    </div>`;
  }

  protected brushHints({ language }: SharkScene): { pointer: string; keyboard: string } {
    const { pointer, keyboard } = sharkText[language];
    return { pointer, keyboard };
  }

  protected drag(scene: SharkScene, at: Point): Drag | null {
    const grid = gridOf(scene);
    const cell = grid.locate(at);
    if (cell < 0) return null;
    const brush = cell === sharkNow(scene.replay).cell ? SHARK : this.brush;
    return stroke<SharkRecording>(this.host.session, grid, at, (sea, trail) => {
      this.#rewind();
      return painted(sea, trail, brush);
    });
  }

  protected grid(scene: SharkScene): Grid {
    return gridOf(scene);
  }

  protected home(sea: SharkRecording): number {
    return sea.shark;
  }

  protected dab(sea: SharkRecording, cell: number, brush: number): string | null {
    this.#rewind();
    return cell === sea.shark ? null : painted(sea, [cell], brush);
  }

  protected describe(scene: SharkScene, cell: number): string {
    const { replay, language } = scene;
    const content = cell === sharkNow(replay).cell ? SHARK : replay.small('fish', cell);
    const distance = distanceTo(replay, cell);
    const reached = distance > 0 ? `, ${sharkText[language].distance(distance)}` : '';
    return `${gridOf(scene).label(cell)}: ${nameOf(scene, content)}${reached}`;
  }

  /**
   * An edit changes the sea before the hunt. Past the first meal the picture shows another sea, in
   * which a new fish might already be eaten, so go back to the start.
   */
  #rewind(): void {
    const { session } = this.host;
    const replay = session.shown?.replay;
    if (replay && (replay.atEnd || sharkNow(replay).seconds > 0)) session.seek(0);
  }
}
