import type { Message } from '../messages/index.ts';
import type { Algorithm } from '../recording/recording.ts';
import type { Counts } from '../recording/trace.ts';

/** How one algorithm fares on a graph. */
export interface Advice {
  algorithm: Exclude<Algorithm, 'a-star'>;
  fits: boolean;
  /** The one that `auto` takes: of those that fit, it has the lowest bound on its time. */
  cheapest: boolean;
  /** Why it does not fit. Where an edge is the cause, the first values are its ends and weight. */
  objection: Message | null;
  /** The work of a whole run; null where it does not fit, or would take too long to count. */
  counts: Counts | null;
}
