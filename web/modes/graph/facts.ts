import type { GraphRecording, Route } from '../../../wasm/src/web.ts';
import { isolated, scopeOf } from '../../../wasm/src/web.ts';
import { shortNames } from '../../layout/text.ts';
import { printed, type Scene } from '../../views/picture/scene.ts';
import { sumOf } from '../../views/sentences/step-words.ts';

/** What a problem or a later algorithm draws otherwise than a plain search does. */
export interface Dress {
  tag?(vertex: number): string;
  /** Empty for no badge. */
  badge?(vertex: number): string;
  /** Classes to add, each after a blank. */
  vertexLook?(vertex: number): string;
  /** Takes the place of the edge's own, if there is one. */
  edgeLook?(edge: number): string | undefined;
  weight?(edge: number): string | undefined;
  /** Where the tables hold several searches: the index at which each that is on show starts. */
  rows?: number[];
}

export type GraphScene = Scene<GraphRecording> & { dress?: Dress };

export function isAllPairs({ recording }: GraphScene): boolean {
  return scopeOf(recording.algorithm) === 'pairs';
}

/** A search from the target numbers its vertices after those of the search from the source. */
export const labelOf = ({ shape: { labels } }: GraphRecording, vertex: number): string =>
  isolated(labels[vertex % labels.length]) + (vertex >= labels.length ? '′' : '');

export function labeller({ recording }: GraphScene): (vertex: number) => string {
  return (vertex) => labelOf(recording, vertex);
}

const namesByLabels = new WeakMap<string[], string[]>();

/** The labels where room is short: on a vertex, or at the head of a column. */
export function namesOf({ recording }: GraphScene): string[] {
  const { labels } = recording.shape;
  const names = namesByLabels.get(labels) ?? shortNames(labels).map(isolated);
  namesByLabels.set(labels, names);
  return names;
}

export function printer({ recording }: GraphScene): (value: bigint) => string {
  return (value) => printed(value, recording.shape.scale);
}

export function offerOf(scene: GraphScene): string {
  return sumOf(scene.replay.step, printer(scene));
}

export function targetOf({ recording }: GraphScene): number {
  return recording.target;
}

/** Where the row that holds `index` starts in the distance table. One source has one row. */
export function rowOf({ recording }: GraphScene, index: number): number {
  return index - (index % recording.shape.labels.length);
}

/** The index in the distance table of the way from the source to `vertex`. */
export function fromSource(scene: GraphScene, vertex: number): number {
  const { source, shape } = scene.recording;
  return isAllPairs(scene) ? source * shape.labels.length + vertex : vertex;
}

/** The way so far to an index of the distance table. */
export function wayAt(scene: GraphScene, index: number): Route | null {
  const row = rowOf(scene, index);
  return scene.replay.wayTo(index - row, row);
}

export function totalOf({ recording }: GraphScene, { edges }: Route): bigint {
  return edges.reduce((sum, edge) => sum + recording.shape.weights[edge], 0n);
}

/** The negative cycle, from the step that finds it on. */
export function cycleNow({ recording, replay }: GraphScene): Route | null {
  return ['cycle', 'spread', 'done'].includes(replay.step.line) ? recording.cycle : null;
}
