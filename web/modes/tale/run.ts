import { placeVertices } from '../../layout/place.ts';
import type { Outcome } from '../../player/session.ts';
import { caseSuffix, shapeOf } from './shape.ts';

/** Lays out the graphs of a tale. A vertex that has a place keeps it. */
export function withPlaces(outcome: Outcome): Outcome {
  const { recording, doc } = outcome;
  if (recording.kind !== 'tale') return outcome;
  const positions = recording.grounds.flatMap((ground, number) => {
    if (ground.kind !== 'graph') return [];
    const hops = (): Float64Array =>
      Float64Array.from(ground.hops, (count) => (count < 0 ? Number.POSITIVE_INFINITY : count));
    return placeVertices(
      shapeOf(ground, caseSuffix(number)),
      doc.positions,
      doc.layout,
      ground.start ?? 0,
      hops,
    );
  });
  return { ...outcome, doc: { ...doc, positions } };
}
