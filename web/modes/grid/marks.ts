// What an exported grid's key says besides the colours of the search.

import { type SVGTemplateResult, svg } from 'lit';
import { WALL } from '../../../wasm/src/web.ts';
import { endMark } from '../board/marks.ts';
import type { KeyItem } from '../page-mode.ts';
import type { GridScene } from './facts.ts';

const words = {
  en: {
    wall: 'wall',
    dearer: 'darker costs more',
    corner: 'in a corner: cost, if not 1',
    start: 'start',
    goal: 'goal',
  },
  ko: {
    wall: '벽',
    dearer: '진할수록 비싼 칸',
    corner: '귀퉁이 숫자: 1이 아닌 비용',
    start: '출발',
    goal: '도착',
  },
};

const square = (look: string, opacity = 1): SVGTemplateResult =>
  svg`<rect class=${look} opacity=${opacity} x="-7" y="-7" width="14" height="14" />`;

export function marks({ recording: { costs, goal }, language }: GridScene): KeyItem[] {
  const [text, origin] = [words[language], { x: 0, y: 0 }];
  const kinds = new Set(costs);
  const hasWalls = kinds.delete(WALL);
  const other = [...kinds].find((cost) => cost !== 1);
  const digit = svg`<text class="grid-costs" font-size="12" text-anchor="middle" dy=".35em">${other}</text>`;
  return [
    { swatch: endMark(origin, 'S', 0.45), text: text.start },
    goal >= 0 && { swatch: endMark(origin, 'G', 0.45), text: text.goal },
    hasWalls && { swatch: square('grid-wall'), text: text.wall },
    kinds.size > 1 && { swatch: square('grid-cost', 0.26), text: text.dearer },
    other !== undefined && { swatch: digit, text: text.corner },
  ].filter((item) => item !== false);
}
