// The eight moves as one diagram.

import { svg } from 'lit';
import type { Point } from '../../views/picture/camera.ts';
import { CELL } from '../board/grid.ts';
import { arrowItem } from '../board/key.ts';
import { arrow, cross, scaled, towards } from '../board/marks.ts';
import type { Diagram } from '../page-mode.ts';
import { ORIGIN } from '../swatches.ts';
import type { ElephantScene } from './board.ts';
import { drawPiece } from './janggi.ts';
import { pieceItem } from './key.ts';

const en = {
  name: 'The eight moves',
  title: 'The elephant’s eight moves',
  caption:
    'One step straight, then two diagonally outward. A piece on either point that a move passes blocks it. A point next to the elephant blocks two moves.',
  landing: 'landing, in the order tried',
  blocks: 'a piece here blocks the move',
  move: 'move',
};

const ko: typeof en = {
  name: '여덟 가지 행마',
  title: '상의 여덟 가지 행마',
  caption:
    '곧게 한 칸 간 다음 바깥쪽 대각선으로 두 칸 갑니다. 지나는 두 자리(멱) 중 하나에라도 기물이 있으면 갈 수 없습니다. 상 바로 옆의 멱은 두 수를 한꺼번에 막습니다.',
  landing: '도착하는 자리(살펴보는 순서)',
  blocks: '멱: 기물이 있으면 막히는 자리',
  move: '가는 길',
};

const words = { en, ko };

const ZOOM = 1.35;
const SIDE = 7 * CELL;

/** From the elephant, which stands in the middle. */
const pointAt = ([down, right]: [number, number]): Point => ({
  x: (right + 3.5) * CELL,
  y: (down + 3.5) * CELL,
});

function movesDiagram({ recording: { ways }, language }: ElephantScene): Diagram {
  const text = words[language];
  const [centre, routes] = [pointAt([0, 0]), ways.map((way) => way.map(pointAt))];
  const lines = Array.from({ length: 7 }, (_, at) => (at + 0.5) * CELL).map(
    (at) => `M0 ${at}H${SIDE}M${at} 0V${SIDE}`,
  );
  const layers = svg`<rect class="elephant-wood" width=${SIDE} height=${SIDE} rx="5" />
    <path class="elephant-lines" d=${lines.join('')} />
    ${routes.map((route) => arrow([towards(centre, route[0], 18), ...route], 'settled', 15))}
    ${routes.map((route) => route.slice(0, -1).map((point) => cross(point, 5)))}
    ${routes.map(
      (
        [, , { x, y }],
        at,
      ) => svg`<g class="elephant-count settled" transform="translate(${x} ${y})">
        <circle class="shape" r="13" /><text class="on-shape" dy=".35em">${at + 1}</text></g>`,
    )}
    ${drawPiece('elephant', centre)}`;
  return {
    title: text.title,
    size: { width: SIDE * ZOOM, height: SIDE * ZOOM },
    picture: scaled({ x: ZOOM, y: ZOOM }, layers),
    key: [
      pieceItem('elephant', language),
      arrowItem('settled', text.move),
      { swatch: svg`<circle class="shape settled" r="6" />`, text: text.landing },
      { swatch: cross(ORIGIN, 4), text: text.blocks },
    ],
    caption: text.caption,
  };
}

export function diagram(scene: ElephantScene): { name: string; draw(): Diagram } {
  return { name: words[scene.language].name, draw: () => movesDiagram(scene) };
}
