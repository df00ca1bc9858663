// Runs too large to follow edge by edge: a map with the search spreading over it, or a summary.

import { formatDistance, INFINITY, MINUS_INFINITY } from '../../../wasm/src/distance.ts';
import type { FloodRecording } from '../../../wasm/src/recording.ts';
import { floodText } from '../../i18n/flood.ts';
import { stepText } from '../../i18n/graph-steps.ts';
import { panelText } from '../../i18n/panels.ts';
import { type Camera, centred, fitted, type Size } from '../../views/camera.ts';
import { chain } from '../../views/inspection.ts';
import type { LegendItem, Mode } from '../mode.ts';
import { chartOf, type FloodScene } from './chart.ts';
import { RouteEditor, vertexAt } from './editor.ts';
import styles from './flood.css';
import { paint } from './paint.ts';
import { summaryPanel, tablePanel } from './panels.ts';
import { picture, SQUARE } from './picture.ts';

/** In pixels. The mark of an end reaches beyond the map, and must not meet the buttons either. */
const MARGIN = { top: 14, left: 14, right: 14, bottom: 24 };

function fit(scene: FloodScene, { width, height }: Size): Camera {
  const { isMap, size } = chartOf(scene);
  if (isMap) return fitted(size, { width, height }, MARGIN, 1);
  const zoom = { x: Math.min(width - 48, 720) / SQUARE, y: Math.min(height - 110, 380) / SQUARE };
  return centred({ x: 0, y: 0, width: SQUARE, height: SQUARE }, { width, height }, zoom);
}

function legend(scene: FloodScene): LegendItem[] {
  if (!chartOf(scene).isMap) return [];
  const text = panelText[scene.language];
  const { algorithm, cycle } = scene.recording;
  return Object.entries({
    unseen: text.unseen,
    current: floodText[scene.language].front,
    settled: algorithm === 'bellman-ford' ? text.reached : text.settled,
    ...(cycle ? { refused: text.cycle } : { path: text.path }),
  }).map(([look, name]) => ({ look, text: name }));
}

function result(scene: FloodScene): string {
  const { distances, starts, target, cycle } = scene.recording;
  const [chart, text] = [chartOf(scene), stepText[scene.language]];
  const [from, own] = [chart.printed(starts[0]), floodText[scene.language]];
  if (target < 0) {
    if (cycle) return own.cycle(cycle.edges.length);
    return own.reaches(chart.reached, distances.length, chart.number(distances[chart.farthest]));
  }
  const distance = distances[target];
  if (distance === INFINITY) return text.unreachable(from, chart.printed(target));
  if (distance === MINUS_INFINITY) return text.bottomless(from, chart.printed(target));
  return own.route(chart.number(distance), chart.wayTo(target).length - 1);
}

function sentence(scene: FloodScene): string {
  const { line, weight, value } = scene.replay.step;
  const { algorithm, distances } = scene.recording;
  const [chart, text] = [chartOf(scene), floodText[scene.language]];
  const tell = algorithm === 'bellman-ford' ? text.reachedSoFar : text.settledSoFar;
  const work = tell(line === 'done' ? chart.reached : Number(weight), distances.length);
  if (line === 'start') return text.start;
  if (line === 'done') return chart.isMap ? `${result(scene)} ${work}` : result(scene);
  const isRound = algorithm !== 'a-star' && algorithm !== 'bellman-ford';
  return isRound ? `${work} ${text.radius(chart.number(value))}` : work;
}

function inspect(scene: FloodScene): string {
  const { pointed, replay, recording } = scene;
  const [chart, text] = [chartOf(scene), panelText[scene.language]];
  const way = chart.isMap && chart.steps[pointed] > replay.index ? [] : chart.wayTo(pointed);
  if (way.length === 0) {
    const isLeft = replay.atEnd && chart.isUnsettled(pointed);
    return `${chart.printed(pointed)}: ${isLeft ? floodText[scene.language].unsettled : text.noWay}`;
  }
  const names = chain(way.map((vertex) => chart.printed(vertex)));
  return `${names} · ${text.history} ${chart.number(recording.distances[pointed])}`;
}

/** As for a small graph or grid. */
function answer(recording: FloodRecording): string {
  const { distances, target, scale, ground } = recording;
  const chart = chartOf({ recording });
  const distance = (vertex: number): string => formatDistance(distances[vertex], scale);
  if (target >= 0 || ground.kind === 'cells') return distance(target < 0 ? chart.farthest : target);
  return Array.from(distances, (_, at) => `${chart.label(at)} ${distance(at)}`).join('\n');
}

export const floodMode: Mode<FloodRecording> = {
  styles,
  fit,
  backdrop: (scene) => (chartOf(scene).isMap ? paint.bind(null, scene) : null),
  picture,
  locate: vertexAt,
  legend,
  sentence,
  inspect,
  panels: (scene, actions) => [summaryPanel(scene), tablePanel(scene, actions)],
  result,
  answer,
  roundName: () => '',
  editor: (host) => new RouteEditor(host),
};
