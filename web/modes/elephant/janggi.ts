// The board and the pieces as a Janggi set has them.
import { type SVGTemplateResult, svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { polyline } from '../board/marks.ts';
import { grid, type Piece } from './board.ts';

const PIECES = {
  elephant: { glyph: '象', radius: 20 },
  king: { glyph: '漢', radius: 23 },
  piece: { glyph: '兵', radius: 17 },
};

function line(...ends: [row: number, column: number][]): string {
  return polyline(ends.map(([row, column]) => grid.centre(row * grid.columns + column)));
}

const ranks = Array.from({ length: 8 }, (_, i) => line([i + 1, 0], [i + 1, 8]));
const files = Array.from({ length: 7 }, (_, i) => line([0, i + 1], [9, i + 1]));
const palaces = [0, 7].map((top) => line([top, 3], [top + 2, 5]) + line([top, 5], [top + 2, 3]));
const floors = [0, 7].map((top) => `${line([top, 3], [top, 5], [top + 2, 5], [top + 2, 3])}Z`);

export const emptyBoard: SVGTemplateResult = svg`
  <rect class="elephant-wood" width=${grid.width} height=${grid.height} rx="5" />
  <path class="elephant-palaces" d=${floors.join('')} />
  <path class="elephant-lines" d=${[...ranks, ...files, ...palaces].join('')} />
  <path class="elephant-lines elephant-rim" d="${line([0, 0], [0, 8], [9, 8], [9, 0])}Z" />`;

function octagon(radius: number): string {
  const corners = Array.from({ length: 8 }, (_, i) => {
    const angle = ((i + 0.5) * Math.PI) / 4;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return `${polyline(corners)}Z`;
}

export function radiusOf(piece: Piece): number {
  return PIECES[piece].radius;
}

export function drawPiece(piece: Piece, { x, y }: Point): SVGTemplateResult {
  const { glyph, radius } = PIECES[piece];
  return svg`<g class="elephant-man" data-piece=${piece} transform="translate(${x} ${y})">
    <path class="elephant-face" d=${octagon(radius)} />
    <path class="elephant-bevel" d=${octagon(radius - 3.5)} />
    <text dy=".35em" font-size=${radius * 1.1}>${glyph}</text>
  </g>`;
}
