import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type GridRecording, isFiniteDistance, WALL } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import { BoardEditor } from '../board/editor.ts';
import type { Grid } from '../board/grid.ts';
import { type Rewritten, rewrite, stroke } from '../board/strokes.ts';
import type { Drag, EditorHost } from '../mode.ts';
import { type GridScene, gridOf, printer } from './facts.ts';
import { type Field, gridDoc, resized } from './text.ts';
import { gridText } from './words.ts';

/** A number is the cost to paint. */
type Brush = number | 'start' | 'goal';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const SIZES = ['5 × 7', '8 × 12', '12 × 18', '20 × 30', '32 × 48', '8 × 8', '16 × 16'];

/** On a larger map a drag pans, since a cell is too small to aim at. */
const MOST_PAINTED = 10_000;

const KEYS = new Map<string, Brush>([
  ...DIGITS.map((digit): [string, Brush] => [String(digit), digit]),
  ['w', WALL],
  ['#', WALL],
  ['.', 1],
  ['Delete', 1],
  ['Backspace', 1],
  ['s', 'start'],
  ['g', 'goal'],
]);

function written(field: Field): Rewritten {
  // An end that lands on a wall clears it.
  const costs = field.costs.slice();
  for (const end of [...Array.from(field.starts), field.goal]) {
    if (costs[end] === WALL) costs[end] = 1;
  }
  return (doc) => gridDoc(doc, { ...field, costs });
}

/** A stroke that begins on what it would paint erases instead. */
function painted(field: Field, trail: number[], cost: number): Rewritten {
  const costs = field.costs.slice();
  for (const cell of trail) costs[cell] = field.costs[trail[0]] === cost ? 1 : cost;
  return written({ ...field, costs });
}

export class GridEditor extends BoardEditor<GridRecording, Brush> {
  #cost = 5;

  constructor(host: EditorHost) {
    super(host, WALL, KEYS);
  }

  tools(scene: GridScene): TemplateResult {
    const text = gridText[scene.language];
    const size = `${scene.recording.rows} × ${scene.recording.columns}`;
    const list = (
      label: string,
      all: string[],
      chosen: string,
      choose: (value: string) => void,
    ): TemplateResult =>
      html`<select title=${label} aria-label=${label}
        @change=${({ target }: Event): void => choose((target as HTMLSelectElement).value)}>
        ${all.map((value) => html`<option .selected=${live(value === chosen)}>${value}</option>`)}
      </select>`;
    const resize = (wanted: string): void => {
      const [rows, columns] = wanted.split('×').map(Number);
      void rewrite<GridRecording>(this.host.session, (field) =>
        written(resized(field, rows, columns)),
      );
    };
    const chooseCost = (cost: string): void => {
      this.#cost = Number(cost);
      this.pick(this.#cost);
    };
    return html`<div class="board-tools board-wide grid-tools">
      ${list(text.size, [...new Set([...SIZES, size])], size, resize)}
      ${this.brushes(scene, text.brushes, [
        { brush: WALL, name: text.wall, face: html`<i class="grid-face grid-solid"></i>` },
        { brush: 1, name: text.floor, face: html`<i class="grid-face"></i>` },
        { brush: 'start', name: text.start, face: 'S' },
        { brush: 'goal', name: text.goal, face: 'G' },
        { brush: this.#cost, name: text.cost(this.#cost), face: this.#cost },
      ])}
      ${list(text.costBrush, DIGITS.filter((cost) => cost !== 1).map(String), String(this.#cost), chooseCost)}
    </div>`;
  }

  protected brushHints({ language }: GridScene): { pointer: string; keyboard: string } {
    const { pointer, keyboard } = gridText[language];
    return { pointer, keyboard };
  }

  protected drag(scene: GridScene, at: Point): Drag | null {
    const grid = gridOf(scene);
    const cell = grid.locate(at);
    const { starts, goal, costs } = scene.recording;
    const { brush } = this;
    const carries = cell === goal || starts.includes(cell);
    if (cell < 0 || (!carries && (costs.length > MOST_PAINTED || typeof brush !== 'number'))) {
      return null;
    }
    return stroke<GridRecording>(this.host.session, grid, at, (field, trail) => {
      const last = trail[trail.length - 1];
      if (cell === goal) return written({ ...field, goal: last });
      if (!carries) return painted(field, trail, brush as number);
      return written({ ...field, starts: starts.map((start) => (start === cell ? last : start)) });
    });
  }

  protected grid(scene: GridScene): Grid {
    return gridOf(scene);
  }

  protected home({ starts }: GridRecording): number {
    return starts[0] ?? 0;
  }

  /** The brushes of the ends add one, or take away the one that is there. */
  protected dab(field: GridRecording, cell: number, brush: Brush): Rewritten {
    if (brush === 'goal') return written({ ...field, goal: cell === field.goal ? -1 : cell });
    if (brush !== 'start') return painted(field, [cell], brush);
    const others = [...field.starts].filter((start) => start !== cell);
    const starts = others.length < field.starts.length ? others : [...others, cell];
    return starts.length > 0 ? written({ ...field, starts }) : null;
  }

  protected describe(scene: GridScene, cell: number): string {
    const { costs, starts, goal } = scene.recording;
    const text = gridText[scene.language];
    const distance = scene.replay.get('distance', cell);
    const facts = [
      starts.includes(cell) && text.start,
      cell === goal && text.goal,
      costs[cell] === WALL ? text.wall : text.cost(costs[cell]),
      isFiniteDistance(distance) && text.distance(printer(scene)(distance)),
    ];
    return `${gridOf(scene).label(cell)}: ${facts.filter(Boolean).join(', ')}`;
  }
}
