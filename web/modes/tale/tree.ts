// The states that a search finds, each beside the one that it was found from.

import { nothing, svg } from 'lit';
import { type NumberGround, type Trace, TraceReader } from '../../../wasm/src/web.ts';
import type { Point } from '../../views/picture/camera.ts';
import { type Layout, RADIUS, zoomFor } from './diagram.ts';
import { focusOf, type TaleScene } from './facts.ts';
import { labelOn, taleText } from './words.ts';

/** Each state with its parent, which comes before it; -1 for the root. */
type Family = Map<number, number>;

const MOST_STATES = 120;
/** Below this zoom a label cannot be read, and only the part around the search is drawn. */
const LEAST_ZOOM = 0.55;
const ANCESTORS = 2;
const ROW = 40;

const families = new WeakMap<Trace, Family>();

/** Of the whole run, so that nothing moves as the tree grows. It ends once it is too large to draw. */
function wholeFamily(trace: Trace): Family {
  const family = families.get(trace) ?? new Map();
  if (families.has(trace)) return family;
  const reader = new TraceReader(trace);
  for (let at = 0; at < reader.stepCount && family.size <= MOST_STATES; at++) {
    const { kind, from, to } = reader.step(at);
    if (kind === 'start') family.set(from, -1);
    if (kind === 'improve' && !family.has(to)) family.set(to, from);
  }
  families.set(trace, family);
  return family;
}

/** The last few steps of the way to the current state, and what has been found from it. */
function nearFamily(scene: TaleScene): Family {
  const { replay } = scene;
  const line = [replay.step.from >= 0 ? replay.step.from : focusOf(scene)];
  while (line.length <= ANCESTORS && replay.small('previous', line[0]) >= 0)
    line.unshift(replay.small('previous', line[0]));
  const family: Family = new Map(line.map((state, at) => [state, line[at - 1] ?? -1]));
  const tried: number[] = [];
  for (let at = replay.index; at >= 0 && tried.length < 8; at--) {
    const { kind, to } = replay.reader.step(at);
    if (kind !== 'improve' && kind !== 'keep' && kind !== 'refuse') break;
    if (to >= 0 && !family.has(to)) tried.unshift(to);
  }
  for (const state of tried) family.set(state, line[line.length - 1]);
  return family;
}

/** Leaves stand in rows of their own, and a parent level with the middle of its children. */
function arranged(family: Family, ground: NumberGround, isNear: boolean): Layout {
  const longest = Math.max(...Array.from(family.keys(), (state) => labelOn(ground, state).length));
  const reach = Math.max(RADIUS, 7 + 4.6 * longest);
  const pitch = 2 * reach + 44;
  const places = new Map<number, Point>();
  let leaves = 0;
  const place = (state: number, depth: number): number => {
    const below = [...family]
      .filter(([, parent]) => parent === state)
      .map(([child]) => place(child, depth + 1));
    const y = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : ROW * leaves++;
    places.set(state, { x: depth * pitch, y });
    return y;
  };
  for (const [state, parent] of family) if (parent < 0) place(state, 0);
  const deepest = isNear
    ? (ANCESTORS + 1) * pitch
    : Math.max(...Array.from(places.values(), ({ x }) => x));
  const spare = isNear ? Math.max(5 - leaves, 0) * ROW : 0;
  const box = {
    x: -reach - 8,
    y: -ROW / 2 - spare / 2,
    width: deepest + 2 * reach + 22,
    height: leaves * ROW + spare + 6,
  };
  return {
    places,
    box,
    reach,
    arch: (from, to) => (family.get(to) === from ? 0 : 24),
    backdrop: nothing,
  };
}

export function treeLayout(scene: TaleScene, ground: NumberGround): Layout {
  const family = wholeFamily(scene.recording.trace);
  const whole = family.size <= MOST_STATES && arranged(family, ground, false);
  if (whole && zoomFor(scene, whole.box) >= LEAST_ZOOM) {
    const found = [...whole.places].filter(([state]) => scene.replay.state(state) !== 'unseen');
    return { ...whole, places: new Map(found) };
  }
  const near = arranged(nearFamily(scene), ground, true);
  const { x, y, width } = near.box;
  return {
    ...near,
    backdrop: svg`<text class="tale-note" x=${x + width / 2} y=${y + 4}>${taleText[scene.language].near}</text>`,
  };
}
