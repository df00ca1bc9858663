// A program's run as a document stores it. It is a stored format.

import { PathlightError } from '../messages/error.ts';
import type { Message } from '../messages/index.ts';

export const VERBS = ['search', 'put', 'take', 'write', 'fault', 'end'] as const;

/**
 * The number of a verb, a line of the source, and then for
 * `search`: the number of the right search whose scenery it has;
 * `put`: the state, the state that it is found from, the edge, and its distance;
 * `take`: the number of the put;
 * `write`: the state, the state that it is found from, the edge, and the value;
 * `fault`: the two ends of its arrow. -1 is none. All but `search` are steps.
 */
export type Act = [verb: number, line: number, ...values: number[]];

export interface OwnRun {
  version: 1;
  /** `fingerprint`s of the input and of the program. */
  input: number;
  source: number;
  /** The name of the program's table of distances. Without one, they come with the puts. */
  table: string;
  /** Whether the distances are the program's own, and not just counted for it. */
  hasValues: boolean;
  acts: Act[];
  isCut: boolean;
  output: string;
  fault: Message | null;
}

/** Spacing does not count. Java's `hashCode`, which Check.java has at hand. */
export function fingerprint(text: string): number {
  const bare = text.replace(/[^!-~]+/g, '');
  let hash = 0;
  for (let at = 0; at < bare.length; at++) hash = (Math.imul(hash, 31) + bare.charCodeAt(at)) | 0;
  return hash;
}

/** Line feeds count, since lines are lit by their numbers. */
export const sourcePrint = (code: string): number =>
  fingerprint(code.trimEnd().replaceAll('\n', ';'));

/** The step that shows the fault, or 0. */
export function faultStep({ acts }: OwnRun): number {
  const steps = acts.map(([verb]) => VERBS[verb]).filter((verb) => verb !== 'search');
  return Math.max(steps.indexOf('fault'), 0);
}

export const refusal = (code = 'document-damaged'): Error =>
  new PathlightError({ code, line: 0, values: [] });

const isText = (value: unknown): boolean => typeof value === 'string';

/** Throws `document-newer` or `document-damaged`. */
export function readOwnRun(text: string): OwnRun {
  let run: OwnRun | undefined;
  try {
    run = JSON.parse(text) as OwnRun;
    const { fault, acts } = run;
    const texts = [run.table, run.output, ...(fault ? [fault.code, ...fault.values] : [])];
    const isAct = (act: Act): boolean => act[0] in VERBS && act.every(Number.isSafeInteger);
    if (run.version === 1 && texts.every(isText) && acts.every(isAct)) return run;
  } catch {
    // It lacks a part.
  }
  throw refusal(Number(run?.version) > 1 ? 'document-newer' : undefined);
}
