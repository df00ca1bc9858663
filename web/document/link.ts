// Writing a document. Reading one needs the schema in stored.ts, which the element goes without.

import type { Algorithm, Language } from '../../wasm/src/web.ts';
import type { Doc } from './doc.ts';
import { DEFAULT_VIEW, type View } from './view.ts';

export const VERSION = 1;

/** Past this length some messengers and editors cut a link short. */
export const LONG_LINK = 8000;
/** Of a link's document, once inflated. */
export const MOST_LINK_BYTES = 5_000_000;

/** A document at one moment: what an autosave, a link, a file or an embed holds. */
export interface Stored {
  doc: Doc;
  step: number;
  language: Language;
  view?: View;
  /** An algorithm that the playground shows beside the document's own. */
  rival?: Algorithm;
}

/** The view of a link to the playground, which heeds only this of it. */
export function linkView(predict: boolean): View | undefined {
  return predict ? { ...DEFAULT_VIEW, predict } : undefined;
}

export function writeStored({ doc, ...rest }: Stored): string {
  return JSON.stringify({ pathlight: VERSION, ...doc, ...rest });
}

/** For a link: gzipped, so that damage shows in the checksum, and in base64url. */
export async function packed(text: string | Blob): Promise<string> {
  const zipped = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip')));
  const bytes = new Uint8Array(await zipped.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** `#d=` and the document. Null if it is too large. */
export async function fragmentFor(stored: Stored): Promise<string | null> {
  if (stored.doc.input.length > MOST_LINK_BYTES) return null;
  const json = new Blob([writeStored(stored)]);
  return json.size > MOST_LINK_BYTES ? null : `#d=${await packed(json)}`;
}
