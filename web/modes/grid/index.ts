import { html } from 'lit';
import { formatDistance } from '../../../wasm/src/distance.ts';
import type { GridRecording } from '../../../wasm/src/recording.ts';
import { graphText } from '../../i18n/graph.ts';
import { gridText } from '../../i18n/grid.ts';
import { inspection } from '../../views/inspection.ts';
import { queueKind, queuePanel } from '../../views/panels/queue.ts';
import { searchLegend } from '../board/search.ts';
import type { Mode, Panel } from '../mode.ts';
import { GridEditor } from './editor.ts';
import { type GridScene, gridOf, printer } from './facts.ts';
import styles from './grid.css';
import { result, sentence } from './narration.ts';
import { picture } from './picture.ts';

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
    body: html`<table>
      <tr>${counts.map((name) => html`<th scope="col">${text[name]}</th>`)}</tr>
      <tr>${counts.map((name) => html`<td>${step[name]}</td>`)}</tr>
    </table>`,
  };
}

export const gridMode: Mode<GridRecording> = {
  styles,
  fit: (scene, screen) => gridOf(scene).fit(screen),
  picture,
  locate: (scene, at) => gridOf(scene).locate(at),
  legend: ({ language }) =>
    searchLegend(language, { look: 'path', text: graphText[language].path }),
  sentence,
  inspect: (scene) => inspection(scene, labeller(scene), printer(scene)),
  panels: (scene) => [
    queuePanel(scene, {
      kind: queueKind(scene.recording.algorithm),
      label: labeller(scene),
      number: printer(scene),
    }),
    workPanel(scene),
  ],
  result,
  answer: ({ distance, scale }) => formatDistance(distance, scale),
  roundName: ({ language }) => gridText[language].round,
  editor: (host) => new GridEditor(host),
};
