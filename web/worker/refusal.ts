import { PathlightError } from '../../wasm/src/error.ts';
import type { Message } from '../../wasm/src/messages/index.ts';

/** A mistake that does not belong to this input gives way to the right run, and a notice. */
export function orRight<R>(mistake: string, notices: Message[], record: (mistake: string) => R): R {
  return orAutomatic(mistake, notices, (name) => record(name === 'auto' ? '' : name));
}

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
