import { svg } from 'lit';
import { formatDistance } from '../../../wasm/src/distance.ts';
import type { GraphRecording } from '../../../wasm/src/recording.ts';
import { graphText } from '../../i18n/graph.ts';
import { panelText } from '../../i18n/panels.ts';
import { inspection } from '../../views/inspection.ts';
import { queueKind, queuePanel } from '../../views/panels/queue.ts';
import type { Actions } from '../../views/scene.ts';
import type { LegendItem, Mode, Panel } from '../mode.ts';
import { GraphEditor } from './editor.ts';
import {
  fromSource,
  type GraphScene,
  isAllPairs,
  labeller,
  printer,
  rowOf,
  targetOf,
} from './facts.ts';
import styles from './graph.css';
import { fitsPicture } from './limits.ts';
import { graphResult, graphSentence } from './narration.ts';
import { graphPicture } from './picture.ts';
import { fitGraph, vertexAt } from './placement.ts';
import { distancePanel, edgeOrderPanel, matrixPanel } from './tables.ts';

function isEmpty({ recording }: GraphScene): boolean {
  return recording.shape.labels.length === 0;
}

function panels(scene: GraphScene, actions: Actions): Panel[] {
  const { algorithm } = scene.recording;
  if (isEmpty(scene)) return [];
  if (isAllPairs(scene)) return [matrixPanel(scene, actions)];
  const kind = queueKind(algorithm);
  const order =
    algorithm === 'bellman-ford'
      ? edgeOrderPanel(scene)
      : queuePanel(scene, { kind, label: labeller(scene), number: printer(scene) });
  return [order, distancePanel(scene, actions)];
}

function legend(scene: GraphScene): LegendItem[] {
  const [text, own] = [panelText[scene.language], graphText[scene.language]];
  const { algorithm, cycle } = scene.recording;
  const states = isAllPairs(scene)
    ? { current: text.pivot, queued: own.ends, settled: own.usedPivot }
    : {
        unseen: text.unseen,
        queued: algorithm === 'bellman-ford' ? text.reached : text.queued,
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

export const graphMode: Mode<GraphRecording> = {
  styles,
  fit: (scene, screen) =>
    fitsPicture(scene.recording.shape)
      ? fitGraph(scene, screen)
      : { zoom: { x: 1, y: 1 }, offset: { x: screen.width / 2, y: screen.height / 2 } },
  picture(scene) {
    const { shape } = scene.recording;
    if (fitsPicture(shape)) return graphPicture(scene);
    return svg`<g class="graph"><text class="tag">${graphText[scene.language].tooLarge(shape.labels.length, shape.from.length)}</text></g>`;
  },
  locate(scene, at) {
    const vertex = fitsPicture(scene.recording.shape) ? vertexAt(scene, at) : -1;
    return vertex < 0 ? -1 : fromSource(scene, vertex);
  },
  legend,
  sentence: (scene) => (isEmpty(scene) ? graphText[scene.language].empty : graphSentence(scene)),
  inspect: (scene) =>
    inspection(scene, labeller(scene), printer(scene), rowOf(scene, scene.pointed)),
  panels,
  result: (scene) => (isEmpty(scene) ? '' : graphResult(scene)),
  answer,
  roundName(scene) {
    const { pop, pass, pivot } = graphText[scene.language].rounds;
    return isAllPairs(scene) ? pivot : scene.recording.algorithm === 'bellman-ford' ? pass : pop;
  },
  editor: (host) => new GraphEditor(host),
};
