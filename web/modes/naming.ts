// Vertices and distances as any kind of run prints them.

import { isolated } from '../../wasm/src/messages/bidi.ts';
import type { Recording } from '../../wasm/src/recording.ts';
import { printed } from '../views/scene.ts';
import { Grid } from './board/grid.ts';
import { label as elephantLabel } from './elephant/board.ts';
import { chartOf } from './flood/chart.ts';
import { printer } from './grid/facts.ts';

/** For reading: it may have marks of direction, which a document or a program must not get. */
export function labelOf(recording: Recording, vertex: number): string {
  if (recording.kind === 'graph') return isolated(recording.shape.labels[vertex]);
  if (recording.kind === 'flood') return chartOf({ recording }).printed(vertex);
  if (recording.kind === 'elephant') return elephantLabel(vertex);
  return new Grid(0, recording.kind === 'grid' ? recording.columns : recording.side).label(vertex);
}

export function numberOf(recording: Recording, value: bigint): string {
  if (recording.kind === 'graph') return printed(value, recording.shape.scale);
  return recording.kind === 'grid' ? printer({ recording })(value) : printed(value);
}
