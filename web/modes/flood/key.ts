// The key of an exported map or histogram.

import { svg } from 'lit';
import { WALL } from '../../../wasm/src/web.ts';
import { boardKeyText, endMarks } from '../board/key.ts';
import { costText } from '../grid/key.ts';
import type { KeyMark, Named } from '../page-mode.ts';
import { square, squareOf } from '../swatches.ts';
import { chartOf, type FloodScene } from './chart.ts';

const BARS = {
  en: { all: 'number of vertices', target: 'with the target among them' },
  ko: { all: '정점 수', target: '도착점이 속한 구간' },
};

/** A map's pixels cannot be looked for among its shapes, so these are always there. */
function paints({ recording: { ground }, language }: FloodScene, named: Named): KeyMark[] {
  const isGrid = ground.kind === 'cells';
  const paint = (name: string, opacity: number, text: string): KeyMark => ({
    swatch: isGrid
      ? square(`flood-${name}`, opacity)
      : svg`<rect class="flood-${name}" x="-9" y="-1.5" width="18" height="3" />`,
    text,
  });
  const costs = new Set(isGrid ? ground.costs : []);
  const hasWalls = costs.delete(WALL);
  const shades = svg`<rect class="flood-settled" opacity=".35" x="-7" y="-7" width="7" height="14" />
    <rect class="flood-settled" opacity=".62" y="-7" width="7" height="14" />`;
  return [
    paint('unseen', 0.2, named.unseen),
    paint('front', 0.8, named.current),
    paint('settled', 0.4, named.settled),
    ...(hasWalls ? [paint('wall', 0.8, boardKeyText[language].wall)] : []),
    ...(costs.size > 1 ? [{ swatch: shades, text: costText[language].dearer }] : []),
  ];
}

export function key(scene: FloodScene, named: Named): KeyMark[] {
  const { language } = scene;
  if (!chartOf(scene).isMap)
    return [
      squareOf('shape flood-bar settled', BARS[language].all),
      squareOf('shape flood-bar path', BARS[language].target),
    ];
  const way = (look: string): KeyMark => ({
    drawn: `.flood-way.${look}`,
    swatch: svg`<path class="flood-halo" d="M-7 0H7" /><path class="flood-way ${look}" d="M-7 0H7" />`,
    text: named[look],
  });
  return [...paints(scene, named), way('path'), way('refused'), ...endMarks(language)];
}
