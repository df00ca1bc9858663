// A file's text that is too long to hold as a string, and to copy to the worker as one.

import type { Doc } from './doc.ts';
import { MOST_LINK_BYTES } from './link.ts';

/** The start of a long text is itself too long for a link or for My work, so it never passes for the whole. */
const START = MOST_LINK_BYTES + 1;
/** A character of a string takes at most three bytes. */
const LONG_BYTES = 3 * START;

/** `blob` is UTF-8. */
export async function textIn(blob: Blob): Promise<Pick<Doc, 'input' | 'whole'>> {
  const start = await blob.slice(0, LONG_BYTES).text();
  if (blob.size <= LONG_BYTES) return { input: start };
  return { input: start.slice(0, START), whole: { blob, id: Math.random() } };
}

export const wholeText = async ({ whole, input }: Doc): Promise<string> =>
  whole ? whole.blob.text() : input;

/** The document with all of its text in `input`. */
export async function spelledOut(doc: Doc): Promise<Doc> {
  const { whole, ...rest } = doc;
  return whole ? { ...rest, input: await wholeText(doc) } : doc;
}
