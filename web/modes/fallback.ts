import type { Message } from '../../wasm/src/web.ts';
import { PathlightError } from '../../wasm/src/web.ts';

/** Runs `record` with the choice, or where that is refused with `fallback` and a notice. */
function orElse<R>(
  choice: string,
  fallback: string,
  notices: Message[],
  record: (choice: string) => R,
): R {
  try {
    return record(choice);
  } catch (error) {
    const refused = error instanceof PathlightError && error.code.startsWith('needs-');
    if (!refused || choice === fallback) throw error;
    // If the fallback is refused too, the choice was not at fault, and the notice is not ours.
    const result = record(fallback);
    notices.unshift(error.detail);
    return result;
  }
}

/** A mistake that does not belong to this input gives way to the right run, and a notice. */
export function orWithoutMistake<R>(
  mistake: string,
  notices: Message[],
  record: (mistake: string) => R,
): R {
  return orElse(mistake, '', notices, record);
}

/** Where an algorithm refuses, the picture stays alive with one that fits, and a notice says why. */
export function orAutomatic<R>(
  algorithm: string,
  notices: Message[],
  record: (algorithm: string) => R,
): R {
  return orElse(algorithm, 'auto', notices, record);
}
