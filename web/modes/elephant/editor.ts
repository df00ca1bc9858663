import { html, type TemplateResult } from 'lit';
import type { ElephantRecording } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import { BoardEditor } from '../board/editor.ts';
import type { Grid } from '../board/grid.ts';
import { rewrite, stroke } from '../board/strokes.ts';
import type { Drag, EditorHost } from '../mode.ts';
import {
  type ElephantScene,
  grid,
  label,
  type Piece,
  pieceOn,
  type Setup,
  setupText,
} from './board.ts';
import { drawPiece } from './janggi.ts';
import { movesTo } from './narration.ts';
import { elephantText } from './words.ts';

type Brush = Piece | 'empty';

const KEYS = new Map<string, Brush>([
  ['e', 'elephant'],
  ['k', 'king'],
  ['b', 'piece'],
  ['Delete', 'empty'],
  ['Backspace', 'empty'],
]);

/** The piece on the trail's first point goes to the last free point of it. */
function carry(before: Setup, trail: number[]): string | null {
  const [from] = trail;
  const piece = pieceOn(before, from);
  if (!piece) return null;
  const to = trail.filter((cell) => cell === from || !pieceOn(before, cell)).at(-1) ?? from;
  if (piece !== 'piece') return setupText({ ...before, [piece]: to });
  return setupText({ ...before, pieces: before.pieces.map((cell) => (cell === from ? to : cell)) });
}

export class ElephantEditor extends BoardEditor<ElephantRecording, Brush> {
  constructor(host: EditorHost) {
    super(host, 'piece', KEYS);
  }

  tools(scene: ElephantScene): TemplateResult {
    const { language, recording } = scene;
    const text = elephantText[language];
    const buttons = (['elephant', 'king', 'piece'] as const).map((piece) => ({
      brush: piece,
      name: text[piece],
      face: html`<svg class="board" width="26" height="26" viewBox="-23 -23 46 46" aria-hidden="true">
        ${drawPiece(piece, { x: 0, y: 0 })}
      </svg>`,
    }));
    const clear = (): unknown =>
      rewrite<ElephantRecording>(this.host.session, (board) => setupText({ ...board, pieces: [] }));
    return html`<div class="board-tools elephant-tools">
      ${this.brushes(scene, text.brushes, buttons)}
      <button type="button" title=${text.clearTitle} ?disabled=${recording.pieces.length === 0}
        @click=${clear}>${text.clear}</button>
    </div>`;
  }

  protected brushHints({ language }: ElephantScene): { pointer: string; keyboard: string } {
    const { pointer, pointerPlace, keyboard } = elephantText[language];
    return { pointer: this.brush === 'piece' ? pointer : pointerPlace, keyboard };
  }

  protected drag({ recording }: ElephantScene, at: Point): Drag | null {
    if (!pieceOn(recording, grid.locate(at))) return null;
    return stroke<ElephantRecording>(this.host.session, grid, at, carry);
  }

  protected grid(): Grid {
    return grid;
  }

  protected home(board: ElephantRecording): number {
    return board.elephant;
  }

  protected dab(board: ElephantRecording, cell: number, brush: Brush): string | null {
    const there = pieceOn(board, cell);
    if (there === 'elephant' || there === 'king') return null;
    const pieces = board.pieces.filter((other) => other !== cell);
    if (brush === 'elephant' || brush === 'king')
      return setupText({ ...board, pieces, [brush]: cell });
    if (there) return setupText({ ...board, pieces });
    return brush === 'piece' ? setupText({ ...board, pieces: [...pieces, cell] }) : null;
  }

  protected describe(scene: ElephantScene, cell: number): string {
    const piece = pieceOn(scene.recording, cell) ?? 'empty';
    const moves = piece === 'piece' ? '' : `, ${movesTo(scene, cell)}`;
    return `${label(cell)}: ${elephantText[scene.language][piece]}${moves}`;
  }
}
