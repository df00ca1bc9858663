import { PathlightError } from '../../wasm/src/error.ts';
import type { Message } from '../../wasm/src/messages/index.ts';

/** Where an algorithm refuses, the picture stays alive with one that fits, and a notice says why. */
export function orAutomatic<R>(
  algorithm: string,
  notices: Message[],
  record: (algorithm: string) => R,
): R {
  try {
    return record(algorithm);
  } catch (error) {
    if (!(error instanceof PathlightError && error.code.startsWith('needs-'))) throw error;
    notices.push(error.detail);
    return record('auto');
  }
}
