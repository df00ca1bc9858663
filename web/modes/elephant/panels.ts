import { html } from 'lit';
import type { Panel } from '../../views/panels/panel.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import type { Actions } from '../../views/picture/scene.ts';
import { ALL_COUNTS, countOn, type ElephantScene, grid, label } from './board.ts';
import { elephantText } from './words.ts';

export function panels(scene: ElephantScene, actions: Actions): Panel[] {
  return [queuePanel(scene, { label, number: String }), countsPanel(scene, actions)];
}

/** How many points lie at each number of moves: the layers of the search. */
function countsPanel(scene: ElephantScene, actions: Actions): Panel {
  const text = elephantText[scene.language];
  const counts = grid.cells().map((cell) => countOn(scene, cell));
  const layers = Array.from({ length: Math.max(...counts) + 1 }, (_, moves) => moves);
  return {
    name: 'distances',
    title: text.counts,
    aside: html`<label class="elephant-option">
      <input type="checkbox" .checked=${scene.options.has(ALL_COUNTS)}
        @change=${() => actions.toggle(ALL_COUNTS)} />${text.allCounts}
    </label>`,
    body: html`<table class="elephant-layers">
      <tr>
        <th scope="row">${text.movesRow}</th>
        ${layers.map((moves) => html`<th scope="col">${moves}</th>`)}
      </tr>
      <tr>
        <th scope="row">${text.pointsRow}</th>
        ${layers.map((moves) => html`<td>${counts.filter((count) => count === moves).length}</td>`)}
      </tr>
    </table>`,
  };
}
