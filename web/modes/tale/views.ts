import { svg } from 'lit';
import { boardView } from './board.ts';
import { diagramView } from './diagram.ts';
import { groundOf, type TaleScene } from './facts.ts';
import { graphView } from './graph.ts';
import { lineLayout } from './line.ts';
import { treeLayout } from './tree.ts';
import type { View } from './view.ts';
import { taleText } from './words.ts';

export function viewIn(scene: TaleScene): View {
  const [ground, { width, height }] = [groundOf(scene), scene.screen];
  if (ground?.kind === 'board') return boardView(scene, ground);
  if (ground?.kind === 'graph') return graphView(scene, ground);
  if (ground)
    return diagramView(scene, (ground.kind === 'line' ? lineLayout : treeLayout)(scene, ground));
  return {
    camera: () => ({ zoom: { x: 1, y: 1 }, offset: { x: width / 2, y: height / 2 } }),
    draw: () =>
      svg`<text class="tale-title" text-anchor="middle">${taleText[scene.language].tooLarge}</text>`,
    locate: () => -1,
    spots: () => [],
    centre: () => undefined,
  };
}
