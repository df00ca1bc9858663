// The key of an exported grid.

import { svg } from 'lit';
import { WALL } from '../../../wasm/src/web.ts';
import { boardKeyText, cellMarks, moveMarks, writingMark } from '../board/key.ts';
import type { KeyMark, Named } from '../page-mode.ts';
import { square } from '../swatches.ts';
import type { GridScene } from './facts.ts';

export const costText = {
  en: { dearer: 'darker costs more', corner: 'in a corner: cost, if not 1' },
  ko: { dearer: '진할수록 비싼 칸', corner: '귀퉁이 숫자: 1이 아닌 비용' },
};

export function key(scene: GridScene, named: Named): KeyMark[] {
  const [{ recording, language }, text] = [scene, costText[scene.language]];
  const cost = recording.costs.find((one) => one !== 1 && one !== WALL) ?? 1;
  const [queued, ...cells] = cellMarks(scene, named);
  return [
    { ...queued, drawn: '.grid-tile.queued' },
    {
      drawn: '.grid-front',
      swatch: svg`${square('grid-fill queued')}<circle class="grid-front queued" r="4.5" />`,
      text: named.queued,
    },
    ...cells,
    { drawn: '.grid-cost', swatch: square('grid-cost', 0.26), text: text.dearer },
    writingMark('grid-costs', cost, text.corner),
    writingMark('grid-distances', 3, boardKeyText[language].distance),
    ...moveMarks(scene),
  ];
}
