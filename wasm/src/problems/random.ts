import { failure } from '../messages/error.ts';
import { keyword, type Native, unwrap } from '../native/native.ts';
import type { Algorithm } from '../recording/recording.ts';

/** Or the name of a problem that has random inputs. */
export type RandomKind = Exclude<Algorithm, 'a-star'> | 'negative-cycle' | (string & {});

export interface RandomOptions {
  /** A whole number below 2^32. The default is 1. */
  seed?: number;
  /** Vertices, blocking pieces, or the sea's side. The default suits a figure. */
  size?: number;
}

export interface RandomInput {
  kind: RandomKind;
  seed: number;
  size: number;
  leastSize: number;
  mostSize: number;
  text: string;
  directed: boolean;
  /** Labels; empty for a board. */
  source: string;
  target: string;
  /** A drawing without crossings, in which neighbours are about 1 apart; empty for a board. */
  places: { label: string; x: number; y: number }[];
}

export const LARGEST_SEED = 0xffff_ffff;

export function randomInput(
  native: Native,
  name: string,
  { seed = 1, size }: RandomOptions,
): RandomInput {
  if (seed !== seed >>> 0) throw failure('bad-seed', String(LARGEST_SEED));
  const kind = keyword(name) as RandomKind;
  // What a 32-bit integer cannot hold goes as -1, for the engine to refuse with the kind's range.
  const whole = size == null ? null : size === (size | 0) ? size : -1;
  const made = unwrap(native.randomInput(kind, seed, whole));
  const [source, target] = [0, -1].map((end) => made.places.at(end)?.label ?? '');
  return { kind, seed, ...made, source, target };
}
