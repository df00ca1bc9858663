import { html } from 'lit';
import type { GridRecording } from '../../../wasm/src/web.ts';
import { formatDistance, WALL } from '../../../wasm/src/web.ts';
import { Part } from '../../player/part.ts';
import type { Panel } from '../../views/panels/panel.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import { inspection } from '../../views/sentences/inspection.ts';
import boardStyles from '../board/board.css';
import cellStyles from '../board/cells.css';
import { distanceTo, searchLegend } from '../board/search.ts';
import { graphText } from '../graph/words.ts';
import { withMistakes } from '../mistaken.ts';
import type { Mode } from '../mode.ts';
import { type GridScene, gridOf, printer } from './facts.ts';
import styles from './grid.css';
import { sources } from './listings/index.ts';
import { result, sentence } from './narration.ts';
import { picture } from './picture.ts';
import { gridText } from './words.ts';

function labeller(scene: GridScene): (cell: number) => string {
  return (cell) => gridOf(scene).label(cell);
}

/** The distances are on the cells, so this panel counts the work, which is how searches differ. */
function workPanel({ replay: { step }, language }: GridScene): Panel {
  const text = gridText[language];
  const counts = ['pops', 'relaxations', 'improvements'] as const;
  return {
    name: 'distances',
    title: text.work,
    body: html`<table class="grid-work">
      <tr>${counts.map((name) => html`<th scope="col">${text[name]}</th>`)}</tr>
      <tr>${counts.map((name) => html`<td>${step[name]}</td>`)}</tr>
    </table>`,
  };
}

/** How bad it is for a note to cover a cell. */
function worth({ recording: { goal, costs }, replay }: GridScene, cell: number): number {
  if (costs[cell] === WALL) return 0.1;
  const distance = distanceTo(replay, cell);
  return cell === goal || distance === 0 ? 3 : Number(distance > 0 || costs[cell] !== 1);
}

export const gridMode: Mode<GridRecording> = withMistakes({
  styles: [boardStyles, cellStyles, styles],
  fit: (scene) => gridOf(scene).fit(scene.screen),
  picture,
  locate: (scene, at) => gridOf(scene).locate(at),
  spots: (scene) => gridOf(scene).spots(scene.zoom, (cell) => worth(scene, cell)),
  legend: ({ language }) =>
    searchLegend(language, { look: 'path', text: graphText[language].path }),
  program({ algorithm, moves }, language) {
    const { input, scaled } = gridText[language];
    return {
      sources: sources[algorithm],
      input: moves === 'eight' ? `${input}\n${scaled}` : input,
      variant: moves,
    };
  },
  label: (recording, cell) => gridOf({ recording }).label(cell),
  number: (recording, value) => printer({ recording })(value),
  sentence,
  // Sums of √2 are shown to one place on a cell.
  slack: 0.06,
  inspect: (scene) => inspection(scene, labeller(scene), printer(scene)),
  panels: (scene) => [
    queuePanel(scene, {
      label: labeller(scene),
      number: printer(scene),
    }),
    workPanel(scene),
  ],
  result,
  answer: ({ distance, scale }) => formatDistance(distance, scale),
  roundName: ({ language }) => gridText[language].round,
  editor: new Part(async () => {
    const { GridEditor } = await import('./editor.ts');
    return (host) => new GridEditor(host);
  }),
});
