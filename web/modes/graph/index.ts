import { svg } from 'lit';
import type { GraphRecording } from '../../../wasm/src/web.ts';
import { factsOf, formatDistance } from '../../../wasm/src/web.ts';
import { sources } from '../../listings/index.ts';
import { codeText, panelText } from '../../locales/figure.ts';
import { Part } from '../../player/part.ts';
import type { Panel } from '../../views/panels/panel.ts';
import { queuePanel } from '../../views/panels/queue.ts';
import { type Actions, printed } from '../../views/picture/scene.ts';
import { inspection } from '../../views/sentences/inspection.ts';
import { withMistakes } from '../mistaken.ts';
import type { LegendItem, Mode } from '../mode.ts';
import {
  fromSource,
  type GraphScene,
  isAllPairs,
  labeller,
  labelOf,
  printer,
  rowOf,
  targetOf,
} from './facts.ts';
import styles from './graph.css';
import { fitsPicture } from './limits.ts';
import { graphResult, graphSentence } from './narration.ts';
import { graphPicture } from './picture.ts';
import { fitGraph, hasLeftSight, vertexAt } from './placement.ts';
import { withShows } from './shows.ts';
import { graphSpots } from './spots.ts';
import { distancePanel, edgeOrderPanel, matrixPanel } from './tables.ts';
import { offerTrip } from './trip.ts';
import { graphText } from './words.ts';

function isEmpty({ recording }: GraphScene): boolean {
  return recording.shape.labels.length === 0;
}

export function plainPanels(scene: GraphScene, actions: Actions): Panel[] {
  const { algorithm } = scene.recording;
  if (isEmpty(scene)) return [];
  if (isAllPairs(scene)) return [matrixPanel(scene, actions)];
  const order =
    factsOf(algorithm).frontier === 'none'
      ? edgeOrderPanel(scene)
      : queuePanel(scene, { label: labeller(scene), number: printer(scene) });
  return [order, distancePanel(scene, actions)];
}

function legend(scene: GraphScene): LegendItem[] {
  const [text, own] = [panelText[scene.language], graphText[scene.language]];
  const { algorithm, cycle } = scene.recording;
  const states = isAllPairs(scene)
    ? { current: text.pivot, queued: own.ends, settled: own.usedPivot }
    : {
        unseen: text.unseen,
        queued: factsOf(algorithm).frontier === 'none' ? text.reached : text.queued,
        current: text.current,
        settled: text.settled,
      };
  const ending = cycle ? { refused: text.cycle } : { path: own.path };
  return Object.entries({ ...states, ...ending }).map(([look, name]) => ({ look, text: name }));
}

/** The target's distance, or without a target a line `label distance` for each vertex. */
function answer({ distances, shape }: GraphRecording, scene: GraphScene): string {
  const distance = (vertex: number): string =>
    formatDistance(distances[fromSource(scene, vertex)], shape.scale);
  const target = targetOf(scene);
  return target >= 0
    ? distance(target)
    : shape.labels.map((label, vertex) => `${label} ${distance(vertex)}`).join('\n');
}

export const graphMode: Mode<GraphRecording> = withMistakes({
  styles: [styles],
  fit(scene) {
    const { width, height } = scene.screen;
    if (fitsPicture(scene.recording.shape)) return fitGraph(scene);
    return { zoom: { x: 1, y: 1 }, offset: { x: width / 2, y: height / 2 } };
  },
  outgrown: hasLeftSight,
  picture(scene) {
    const { shape } = scene.recording;
    if (fitsPicture(shape)) return graphPicture(scene);
    return svg`<g class="graph"><text class="tag">${graphText[scene.language].tooLarge(shape.labels.length, shape.from.length)}</text></g>`;
  },
  locate(scene, at) {
    const vertex = fitsPicture(scene.recording.shape) ? vertexAt(scene, at) : -1;
    return vertex < 0 ? -1 : fromSource(scene, vertex);
  },
  trip: offerTrip,
  spots: graphSpots,
  legend,
  program({ algorithm, shape }, language) {
    const { scope, steers } = factsOf(algorithm);
    return {
      sources: sources[algorithm],
      input: codeText[language].inputs[steers ? 'estimates' : scope === 'order' ? 'source' : scope],
      variant: shape.directed ? '' : 'undirected',
    };
  },
  label: labelOf,
  number: ({ shape }, value) => printed(value, shape.scale),
  sentence: (scene) => (isEmpty(scene) ? graphText[scene.language].empty : graphSentence(scene)),
  inspect: (scene) =>
    inspection(scene, labeller(scene), printer(scene), rowOf(scene, scene.pointed)),
  panels: (scene, actions) => withShows(scene, actions, plainPanels(scene, actions)),
  result: (scene) => (isEmpty(scene) ? '' : graphResult(scene)),
  answer,
  roundName: ({ recording, language }) =>
    graphText[language].rounds[factsOf(recording.algorithm).round.split(' ')[0] as 'pop'],
  editor: new Part(async () => {
    const { GraphEditor } = await import('./editor.ts');
    return (host) => new GraphEditor(host);
  }),
});
