// Runs too large to follow edge by edge: a map with the search spreading over it, or a summary.

import type { FloodRecording } from '../../../wasm/src/web.ts';
import { factsOf, formatDistance, INFINITY, MINUS_INFINITY } from '../../../wasm/src/web.ts';
import { panelText, stepText } from '../../locales/figure.ts';
import { Part } from '../../player/part.ts';
import { type Camera, centred, fitted } from '../../views/picture/camera.ts';
import { chain } from '../../views/sentences/inspection.ts';
import cellStyles from '../board/cells.css';
import type { LegendItem, Mode } from '../mode.ts';
import { chartOf, type FloodScene, vertexAt } from './chart.ts';
import styles from './flood.css';
import { paint } from './paint.ts';
import { summaryPanel, tablePanel } from './panels.ts';
import { picture, SQUARE } from './picture.ts';
import { mapSpots } from './spots.ts';
import { floodText } from './words.ts';

/** In pixels. The mark of an end reaches beyond the map, and must not meet the buttons either. */
const MARGIN = { top: 14, left: 14, right: 14, bottom: 24 };

function fit(scene: FloodScene): Camera {
  const { width, height } = scene.screen;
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
    settled: factsOf(algorithm).frontier === 'none' ? text.reached : text.settled,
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
  const { algorithm, distances, target } = scene.recording;
  const [chart, text] = [chartOf(scene), floodText[scene.language]];
  const { frontier, scope } = factsOf(algorithm);
  const tell = frontier === 'none' ? text.reachedSoFar : text.settledSoFar;
  // A search with a frontier is played only as far as its target, and the count is the picture's.
  const isWhole = line === 'done' && (frontier === 'none' || target < 0);
  const work = tell(isWhole ? chart.reached : Number(weight), distances.length);
  if (line === 'start') return text.start;
  if (line === 'done') return chart.isMap ? `${result(scene)} ${work}` : result(scene);
  const isRound = scope === 'source' && frontier !== 'none';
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
  styles: [cellStyles, styles],
  fit,
  backdrop: (scene) => (chartOf(scene).isMap ? paint.bind(null, scene) : null),
  picture,
  locate: vertexAt,
  spots: mapSpots,
  legend,
  label: (recording, vertex) => chartOf({ recording }).printed(vertex),
  number: (recording, value) => chartOf({ recording }).number(value),
  sentence,
  inspect,
  panels: (scene, actions) => [summaryPanel(scene), tablePanel(scene, actions)],
  result,
  answer,
  roundName: () => '',
  editor: new Part(async () => {
    const { RouteEditor } = await import('./editor.ts');
    return (host) => new RouteEditor(host);
  }),
};
