// Any space whose states lie on cells: a board for each value of the rest of the state.

import { html } from 'lit';
import { INFINITY, type LayersRecording } from '../../../wasm/src/web.ts';
import { sources } from '../../listings/index.ts';
import { panelText } from '../../locales/figure.ts';
import type { Panel } from '../../views/panels/panel.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import { printed } from '../../views/picture/scene.ts';
import { inspection } from '../../views/sentences/inspection.ts';
import { sumOf } from '../../views/sentences/step-words.ts';
import boardStyles from '../board/board.css';
import cellStyles from '../board/cells.css';
import { searchLegend } from '../board/search.ts';
import { withMistakes } from '../mistaken.ts';
import type { Mode } from '../mode.ts';
import styles from './layers.css';
import { GOAL, markOn, picture } from './picture.ts';
import { cellCount, type LayersScene, labelOf, layerOf, layersReached, Spread } from './spread.ts';
import { layersText, told } from './words.ts';

const labeller =
  ({ recording }: LayersScene) =>
  (state: number): string =>
    labelOf(recording, state);

function result(scene: LayersScene): string {
  const { answer } = scene.recording;
  return answer === INFINITY ? told(scene, 'no-way') : told(scene, 'result', [String(answer)]);
}

function sentence(scene: LayersScene): string {
  const {
    recording,
    replay: { step },
    language,
  } = scene;
  const text = layersText[language];
  const [from, to] = [step.from, step.to].map(labeller(scene));
  const move = { from, to, mark: markOn(scene, step.to) };
  switch (step.kind) {
    case 'start':
      return text.start(from);
    case 'pop':
      return (recording.grounds[step.from] & GOAL ? text.popGoal : text.pop)(
        from,
        printed(step.value),
      );
    case 'improve': {
      const isLeap = layerOf(recording, step.from) !== layerOf(recording, step.to);
      return `${isLeap ? told(scene, 'change', move) : text.isNew(from, to)} ${text.discover(sumOf(step, printed))}`;
    }
    case 'keep':
      return text.seen(to, printed(step.before));
    case 'refuse':
      return told(scene, step.line, move);
    default:
      return result(scene);
  }
}

function layersPanel(scene: LayersScene): Panel {
  const { recording, replay, language } = scene;
  const cells = cellCount(recording);
  const chips = layersReached(recording).map((layer) => {
    const count = replay.countSeen(layer * cells, (layer + 1) * cells);
    return html`<li class="chip ${count > 0 ? 'settled' : 'unseen'}">
      <b>${told(scene, 'layer', [recording.layers[layer]])}</b> <span>· ${count}</span></li>`;
  });
  return {
    name: 'distances',
    title: layersText[language].layers,
    body: html`<ol class="chips">${chips}</ol>`,
  };
}

export const layersMode: Mode<LayersRecording> = withMistakes({
  styles: [boardStyles, cellStyles, styles],
  fit: (scene) => new Spread(scene).camera,
  picture,
  locate: (scene, at) => new Spread(scene).locate(at),
  legend: ({ language }) =>
    searchLegend(language, { look: 'path', text: panelText[language].path }),
  panels: (scene) => [
    queuePanel(scene, { label: labeller(scene), number: String }),
    layersPanel(scene),
  ],
  program: (_, language) => ({ sources: sources.bfs, input: layersText[language].input }),
  label: labelOf,
  number: (_, value) => printed(value),
  sentence,
  isSlip: ({ replay }) => replay.step.line === 'seen-in-another-layer',
  inspect: (scene) => inspection(scene, labeller(scene), (value) => printed(value)),
  result,
  answer: ({ answer }) => `${answer === INFINITY ? -1 : answer}\n`,
  roundName: ({ language }) => layersText[language].round,
});
