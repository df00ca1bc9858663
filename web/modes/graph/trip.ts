import { INFINITY, MINUS_INFINITY } from '../../../wasm/src/web.ts';
import type { Trip } from '../mode.ts';
import { type GraphScene, printer } from './facts.ts';
import { fitsPicture } from './limits.ts';
import { placementOf } from './placement.ts';

/** The offer that this step makes along an edge. */
export function offerTrip(scene: GraphScene): Trip | undefined {
  const { shape, mistake, own } = scene.recording;
  const { kind, edge, to, value, weight } = scene.replay.step;
  const isOffer = kind === 'improve' || kind === 'keep';
  if (!isOffer || edge < 0 || !fitsPicture(shape)) return undefined;
  const line = placementOf(scene).edges[edge];
  if (!line || value === INFINITY || value === MINUS_INFINITY) return undefined;
  return {
    path: line.path,
    isBackwards: to % shape.labels.length !== shape.to[edge],
    // A wrong run's offer need not be the true sum.
    text: mistake || own ? '' : printer(scene)(value + weight),
    look: kind === 'improve' ? 'current' : 'unseen',
  };
}
