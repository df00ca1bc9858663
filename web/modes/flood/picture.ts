// What is drawn over a map, and what stands in for one where there are no coordinates.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import { isFiniteDistance } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import { apart, endMark, polyline } from '../board/marks.ts';
import { type Chart, chartOf, type FloodScene } from './chart.ts';
import { floodText } from './words.ts';

/** The histogram's side in the picture's units. */
export const SQUARE = 1000;
const MOST_BARS = 32;
const MOST_POINTS = 4000;
const MOST_STARTS = 20;
/** The scale of the marks of the ends. */
const END = 0.62;

function pixelOf(scene: FloodScene, vertex: number): Point {
  const { x, y } = chartOf(scene).point(vertex);
  return { x: x * scene.zoom.x, y: y * scene.zoom.y };
}

export function endOnMap(scene: FloodScene, vertex: number, letter: 'S' | 'G'): SVGTemplateResult {
  return endMark(pixelOf(scene, vertex), letter, END);
}

function line(scene: FloodScene, way: number[], look: string): SVGTemplateResult {
  const stride = Math.ceil(way.length / MOST_POINTS);
  const kept = way.filter((_, at) => at % stride === 0 || at === way.length - 1);
  const path = polyline(kept.map((vertex) => pixelOf(scene, vertex)));
  return svg`<path class="flood-halo" d=${path} /><path class="flood-way ${look}" d=${path} />`;
}

function overMap(scene: FloodScene): SVGTemplateResult {
  const { replay, pointed, recording } = scene;
  const { starts, target, cycle } = recording;
  const chart = chartOf(scene);
  const pointsAtSettled = pointed >= 0 && chart.steps[pointed] <= replay.index;
  return svg`${pointsAtSettled ? line(scene, chart.wayTo(pointed), 'candidate') : nothing}
    ${replay.atEnd ? line(scene, cycle?.vertices ?? chart.wayTo(target), cycle ? 'refused' : 'path') : nothing}
    ${
      starts.length > MOST_STARTS
        ? nothing
        : apart(
            Array.from(starts, (start) => pixelOf(scene, start)),
            32 * END,
          ).map((at) => endMark(at, 'S', END))
    }
    ${target < 0 ? nothing : endOnMap(scene, target, 'G')}`;
}

interface Bars {
  counts: number[];
  least: bigint;
  each: bigint;
}

const histograms = new WeakMap<Chart, Bars>();

/** Plain loops, since `filter` would hold millions of BigInts at once. */
function barsOf({ recording: { distances }, farthest }: Chart): Bars {
  let least = 0n;
  for (const distance of distances)
    if (distance < least && isFiniteDistance(distance)) least = distance;
  const span = (isFiniteDistance(distances[farthest]) ? distances[farthest] : 0n) - least;
  const each = span / BigInt(MOST_BARS) + 1n;
  const counts: number[] = new Array(Number(span / each) + 1).fill(0);
  for (const distance of distances)
    if (isFiniteDistance(distance)) counts[Number((distance - least) / each)]++;
  return { counts, least, each };
}

/** How many vertices lie at each distance. The target's bar has the look of the path. */
function histogram(scene: FloodScene): SVGTemplateResult {
  const chart = chartOf(scene);
  const bars = histograms.get(chart) ?? barsOf(chart);
  histograms.set(chart, bars);
  const { counts, least, each } = bars;
  const { distances, target, starts } = scene.recording;
  const text = floodText[scene.language];
  const [width, height] = [SQUARE * scene.zoom.x, SQUARE * scene.zoom.y];
  const [tallest, pitch] = [Math.max(...counts, 1), width / counts.length];
  const marked = target < 0 ? -1 : Number((distances[target] - least) / each);
  const bar = (count: number, at: number): SVGTemplateResult => {
    const tall = (count / tallest) * height;
    return svg`<rect class="shape flood-bar ${at === marked ? 'path' : 'settled'}" x=${at * pitch + 1} y=${height - tall}
      width=${Math.max(pitch - 2, 1)} height=${tall} />`;
  };
  const word = (x: number, y: number, anchor: string, words: string): SVGTemplateResult =>
    svg`<text class="flood-word" x=${x} y=${y} text-anchor=${anchor}>${words}</text>`;
  return svg`${counts.map(bar)}<path class="flood-axis" d="M0 ${height}H${width}M0 0H${width}" />
    ${word(width / 2, -26, 'middle', text.histogram(chart.printed(starts[0])))}
    ${word(0, -6, 'start', tallest.toLocaleString(scene.language))}
    ${word(0, height + 18, 'start', chart.number(least))}
    ${word(width, height + 18, 'end', chart.number(least + each * BigInt(counts.length) - 1n))}`;
}

export function picture(scene: FloodScene): SVGTemplateResult {
  return chartOf(scene).isMap ? overMap(scene) : histogram(scene);
}
