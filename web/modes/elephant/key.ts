// The key of an exported step on the elephant's board.

import { svg } from 'lit';
import { arrowMark, moveMarks } from '../board/key.ts';
import { scaled } from '../board/marks.ts';
import type { KeyItem, KeyMark, Named } from '../page-mode.ts';
import { disc, ORIGIN } from '../swatches.ts';
import type { ElephantScene, Piece } from './board.ts';
import { drawPiece, radiusOf } from './janggi.ts';

const en = {
  elephant: 'elephant',
  king: 'king',
  piece: 'blocker',
  count: 'moves from the start',
  unseen: 'not searched',
  path: 'path',
  tree: 'moves so far',
  way: 'way to the current point',
  branches: 'moves from it',
};

const ko: typeof en = {
  elephant: '상',
  king: '왕',
  piece: '막는 기물',
  count: '숫자: 이동 횟수',
  unseen: '탐색하지 않은 자리',
  path: '경로',
  tree: '지금까지 둔 수',
  way: '현재 자리까지 온 길',
  branches: '현재 자리에서 둔 수',
};

export function pieceItem(piece: Piece, language: ElephantScene['language']): KeyItem {
  const size = 10 / radiusOf(piece);
  const swatch = scaled({ x: size, y: size }, drawPiece(piece, ORIGIN));
  return { swatch, text: { en, ko }[language][piece] };
}

export function key(scene: ElephantScene, named: Named): KeyMark[] {
  const text: Named = { ...{ en, ko }[scene.language], ...named };
  const count = (look: string): KeyMark => ({
    drawn: `.elephant-count.${look}`,
    swatch: disc(look),
    text: text[look],
  });
  const lines = (name: string): KeyMark => ({
    drawn: `.elephant-${name}`,
    swatch: svg`<path class="elephant-${name}" d="M-9 4h8l10-8" />`,
    text: text[name],
  });
  const sample = svg`<g class="unseen"><text class="on-shape" font-size="13" font-weight="600" dy=".35em">3</text></g>`;
  return [
    ...(['elephant', 'king', 'piece'] as const).map((piece) => ({
      ...pieceItem(piece, scene.language),
      drawn: `[data-piece=${piece}]`,
    })),
    ...['unseen', 'queued', 'current', 'settled', 'path'].map(count),
    arrowMark('path', text.path),
    { drawn: '.elephant-count', swatch: sample, text: text.count },
    lines('tree'),
    arrowMark('settled', text.way),
    lines('branches'),
    ...moveMarks(scene),
  ];
}
