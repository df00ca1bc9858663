import type { LoadOptions } from '../index.ts';
import type { Context, Values } from './command.ts';
import { readInput } from './input.ts';

/** The flags that overrule a guess, for every command that reads a graph. */
export const readingFlags = {
  encoding: { type: 'string' },
  format: { type: 'string' },
  directed: { type: 'boolean' },
  undirected: { type: 'boolean' },
  separator: { type: 'string' },
  skip: { type: 'string' },
  header: { type: 'string' },
  'first-number': { type: 'string' },
  decimal: { type: 'string' },
  'no-edge': { type: 'string' },
  from: { type: 'string' },
  to: { type: 'string' },
  weight: { type: 'string' },
  shape: { type: 'string' },
  digits: { type: 'string' },
  moves: { type: 'string' },
  case: { type: 'string' },
  coordinates: { type: 'string' },
} as const;

export async function loadOptions(
  flags: Values<typeof readingFlags>,
  context: Context,
): Promise<LoadOptions> {
  return {
    ...flags,
    directed: flags.undirected ? false : flags.directed,
    firstNumber: flags['first-number'],
    noEdge: flags['no-edge'],
    coordinates: flags.coordinates && (await readInput(flags.coordinates, context)),
  };
}
