// The estimates that a user gives to A*.

import { failure } from '../messages/error.ts';

export type GivenEstimates = Record<string, number | string>;

const MOST_DIGITS = 17;

/** Each label with the digits of its estimate before and after the point. */
function digitsOf(given: GivenEstimates): [label: string, whole: string, fraction: string][] {
  return Object.entries(given).map(([label, value]) => {
    const [matched, whole, fraction = ''] =
      /^(?=.*\d)(\d*)(?:\.(\d*?)0*)?$/.exec(String(value).trim()) ?? [];
    if (!matched) throw failure('bad-estimate', label, String(value));
    return [label, whole, fraction];
  });
}

/** The decimal places that they need. */
export const placesIn = (given: GivenEstimates): number =>
  digitsOf(given).reduce((most, [, , fraction]) => Math.max(most, fraction.length), 0);

/** Times 10^scale. Requires a scale that holds them. */
export function scaledEstimates(given: GivenEstimates, scale: number): [string, bigint][] {
  return digitsOf(given).map(([label, whole, fraction]) => {
    const value = BigInt(whole + fraction.padEnd(scale, '0'));
    if (String(value).length > MOST_DIGITS)
      throw failure('bad-estimate', label, String(given[label]));
    return [label, value];
  });
}
