import * as v from 'valibot';
import { PathlightError } from '../../wasm/src/error.ts';
import type { Language } from '../../wasm/src/messages/index.ts';
import { type Doc, LAYOUT_NAMES, MODE_NAMES, newDoc } from './doc.ts';

export const VERSION = 1;

/** A document at one moment: what an autosave, a link or a file holds. */
export interface Stored {
  doc: Doc;
  step: number;
  language: Language;
}

const defaults = newDoc();
const coordinate = v.pipe(v.number(), v.minValue(-1e7), v.maxValue(1e7));

/** Every field but the input has a default, so that a field can be added without a new version. */
const schema = v.object({
  pathlight: v.literal(VERSION),
  mode: v.optional(v.picklist(MODE_NAMES), defaults.mode),
  input: v.string(),
  format: v.optional(v.string(), defaults.format),
  reading: v.optional(v.record(v.string(), v.string()), {}),
  directed: v.optional(v.boolean(), defaults.directed),
  algorithm: v.optional(v.string(), defaults.algorithm),
  source: v.optional(v.string(), defaults.source),
  target: v.optional(v.string(), defaults.target),
  layout: v.optional(v.picklist(LAYOUT_NAMES), defaults.layout),
  positions: v.optional(v.array(v.tuple([v.string(), coordinate, coordinate])), []),
  step: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  language: v.optional(v.picklist(['en', 'ko']), 'en'),
});

const newer = v.object({ pathlight: v.pipe(v.number(), v.gtValue(VERSION)) });

export function writeStored({ doc, step, language }: Stored): string {
  return JSON.stringify({ pathlight: VERSION, ...doc, step, language });
}

/** Throws `document-newer` or `document-damaged`. */
export function readStored(text: string): Stored {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  const result = v.safeParse(schema, json.output);
  if (!result.success) {
    const code = v.is(newer, json.output) ? 'document-newer' : 'document-damaged';
    throw new PathlightError({ code, line: 0, values: [] });
  }
  const { pathlight: _version, step, language, ...doc } = result.output;
  return { doc, step, language };
}
