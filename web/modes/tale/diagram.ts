// States as labelled pills with arrows between them: a number line, or a tree that grows.

import { nothing, type SVGTemplateResult, svg } from 'lit';
import { type Box, centred, type Point } from '../../views/picture/camera.ts';
import { printed } from '../../views/picture/scene.ts';
import { spotAt } from '../../views/picture/spot.ts';
import { arrow, scaled } from '../board/marks.ts';
import { distanceTo } from '../board/search.ts';
import { faceOf, groundOf, markOn, type TaleScene, wayOf } from './facts.ts';
import type { View } from './view.ts';
import { labelIn, labelOn } from './words.ts';

export const RADIUS = 15;

export interface Layout {
  /** The states on show. */
  places: Map<number, Point>;
  box: Box;
  /** Half of a pill's width. */
  reach: number;
  /** How far the arrow of a move arches to the left of its way. */
  arch(from: number, to: number): number;
  /** Drawn under all else. */
  backdrop: unknown;
}

export const zoomFor = ({ screen }: TaleScene, box: Box): number =>
  Math.max(Math.min((screen.width - 12) / box.width, (screen.height - 44) / box.height, 1.7), 0.05);

function link(
  { places, arch, reach }: Layout,
  start: number,
  end: number,
  look: string,
): SVGTemplateResult | typeof nothing {
  const [from, to] = [places.get(start), places.get(end)];
  if (!from || !to || start === end) return nothing;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const rise = (4 * arch(start, end)) / Math.hypot(across, down);
  const points = Array.from({ length: 41 }, (_, at) => {
    const [share, bulge] = [at / 40, (rise * at * (40 - at)) / 1600];
    return { x: from.x + across * share + down * bulge, y: from.y + down * share - across * bulge };
  });
  const gap = (point: Point, pill: Point): number =>
    Math.hypot(Math.max(Math.abs(point.x - pill.x) - reach + RADIUS, 0), point.y - pill.y) - RADIUS;
  const clear = points.filter((point) => gap(point, from) > 0 && gap(point, to) > 1);
  const tip = clear.at(-1) ?? to;
  return arrow(
    [...clear.filter(({ x, y }) => Math.hypot(x - tip.x, y - tip.y) > 11), tip],
    look,
    0,
  );
}

function pill(
  scene: TaleScene,
  { reach }: Layout,
  state: number,
  { x, y }: Point,
  isOnWay: boolean,
): SVGTemplateResult {
  const { replay } = scene;
  const isCurrent = state === replay.step.from && replay.step.kind !== 'start';
  const look = isOnWay ? 'path' : isCurrent ? 'current' : replay.state(state);
  const outline = (grow: number, name: string): SVGTemplateResult =>
    svg`<rect class=${name} x=${-reach - grow} y=${-RADIUS - grow} width=${2 * (reach + grow)} height=${2 * (RADIUS + grow)} rx=${RADIUS + grow} />`;
  const distance = distanceTo(replay, state) < 0 ? '' : printed(replay.get('distance', state));
  const half = 4.5 + 3.5 * distance.length;
  return svg`<g class=${look} data-state=${state} transform="translate(${x} ${y})">
    ${faceOf(scene, state) === 'goal' ? outline(4.5, 'tale-goal') : nothing}${outline(0, 'shape')}
    <text class="on-shape" dy=".35em" font-size="14" font-weight="600">${labelIn(scene, state)}</text>
    ${distance && svg`<g class="tale-badge" transform="translate(${reach - 3} ${RADIUS + 1})"><rect x=${-half} y="-7.5" width=${2 * half} height="15" rx="4" /><text dy=".35em" font-size="11.5">${distance}</text></g>`}
    <text class="tale-mark" y=${RADIUS + 23} font-size="11.5">${markOn(scene, state) && `×${markOn(scene, state)}`}</text>
  </g>`;
}

export function diagramView(scene: TaleScene, layout: Layout): View {
  const { replay, screen } = scene;
  const { places, box, reach } = layout;
  const zoom = zoomFor(scene, box);
  const draw = (): SVGTemplateResult => {
    const way = wayOf(scene).vertices;
    const { from, to, kind } = replay.step;
    const look = kind === 'refuse' ? 'refused' : kind === 'keep' ? 'board-idle' : 'current';
    return scaled(scene.zoom, [
      layout.backdrop,
      [...places.keys()].map((state) =>
        link(
          layout,
          replay.small('previous', state),
          state,
          way.includes(state) ? 'path' : 'tale-faint',
        ),
      ),
      link(layout, from, to, look),
      Array.from(places, ([state, at]) => pill(scene, layout, state, at, way.includes(state))),
    ]);
  };
  return {
    camera: () =>
      centred(box, { width: screen.width, height: screen.height - 20 }, { x: zoom, y: zoom }),
    draw,
    locate: (at) =>
      [...places].find(
        ([, { x, y }]) => Math.abs(at.x - x) < reach + 6 && Math.abs(at.y - y) < RADIUS + 6,
      )?.[0] ?? -1,
    spots: () =>
      Array.from(places, ([state, at]) =>
        spotAt(labelOn(groundOf(scene), state), at, RADIUS, scene.zoom),
      ),
    centre: (state) => places.get(state),
  };
}
