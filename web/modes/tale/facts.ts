// What the tables of a told problem say at one step. engine/check/teller.cpp writes them.

import {
  type BoardGround,
  type Ground,
  INFINITY,
  type Route,
  type TaleRecording,
} from '../../../wasm/src/web.ts';
import type { Scene } from '../../views/picture/scene.ts';

export type TaleScene = Scene<TaleRecording>;

const FACES = [
  'floor',
  'wall',
  'goal',
  'start',
  'water',
  'fire',
  'germ',
  'built',
  'chosen',
] as const;
export type Face = (typeof FACES)[number];

const STYLES = ['distances', 'regions', 'queue', 'stack'] as const;

/** The entries of the table `now`. */
const NOW = { ground: 0, act: 1, style: 2, how: 3, struck: 4 };

/** Undefined where there is nothing that can be drawn. */
export const groundOf = (scene: TaleScene): Ground | undefined =>
  scene.recording.grounds[groundNumber(scene)];

export const groundNumber = ({ replay }: TaleScene): number => replay.small('now', NOW.ground);

export const styleOf = ({ replay }: TaleScene): (typeof STYLES)[number] =>
  STYLES[replay.small('now', NOW.style)];

export const nameNow = ({ recording, replay }: TaleScene, entry: 'act' | 'how'): string =>
  recording.names[replay.small('now', NOW[entry])] ?? '';

/** An entry of a table in which 0 is a blank. */
export function kept({ replay }: TaleScene, table: string, index: number): bigint | undefined {
  const value = replay.get(table, index);
  return value === 0n ? undefined : value === INFINITY ? value : value - 1n;
}

export const struckEdge = (scene: TaleScene): number =>
  Number(kept(scene, 'now', NOW.struck) ?? -1);

export function faceOf(scene: TaleScene, state: number): Face {
  const ground = groundOf(scene) as Partial<BoardGround>;
  const face = FACES[Number(kept(scene, 'face', state) ?? ground.faces?.[state] ?? 0)];
  if (face === 'wall' && ground.hasWaterForWalls) return 'water';
  if (face !== 'floor') return face;
  return state === ground.start ? 'start' : state === ground.goal ? 'goal' : face;
}

/** The number or the letter on a state, or nothing. */
export function markOn(scene: TaleScene, state: number): string {
  const ground = groundOf(scene);
  const given = ground?.kind === 'graph' ? undefined : ground?.marks?.[state];
  const mark = Number(kept(scene, 'mark', state) ?? given ?? -1);
  return mark < -1 ? String.fromCharCode(-mark) : mark < 0 ? '' : String(mark);
}

/** Regions go by letters, unless the cells do. */
export function regionName(scene: TaleScene, region: number): string {
  if (region <= 0) return '';
  if ((groundOf(scene)?.marks?.[0] ?? 0) < -1) return String(region);
  const round = Math.floor((region - 1) / 26);
  return String.fromCharCode(65 + ((region - 1) % 26)) + (round > 0 ? round + 1 : '');
}

export const REGION_LOOKS = [0, 1, 2, 3, 4].map((tint) => `tale-region-${tint}`);

/** Neighbouring regions are mostly found one after the other, so a few tints do. */
export function regionLook({ replay }: TaleScene, state: number): string | undefined {
  return REGION_LOOKS[(replay.small('region', state) - 1) % REGION_LOOKS.length];
}

/** The way to what is pointed at, or else those that the problem shows. */
export function wayOf(scene: TaleScene): Route {
  const way: Route = { vertices: [], edges: [] };
  if (scene.pointed >= 0) return scene.replay.wayTo(scene.pointed) ?? way;
  for (let at = 0; kept(scene, 'way', at) !== undefined; at++) {
    way.vertices.push(Number(kept(scene, 'way', at)));
    way.edges.push(Number(kept(scene, 'way-edge', at) ?? -1));
  }
  return way;
}

/** The state that a picture keeps in sight. */
export function focusOf(scene: TaleScene): number {
  const { from, to, kind } = scene.replay.step;
  if (kind === 'improve') return to;
  if (from >= 0 || to >= 0) return from >= 0 ? from : to;
  return wayOf(scene).vertices.at(-1) ?? groundOf(scene)?.start ?? 0;
}
