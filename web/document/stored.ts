import * as v from 'valibot';
import { ALGORITHMS, PathlightError, readText } from '../../wasm/src/web.ts';
import { LAYOUT_NAMES, MODE_NAMES, newDoc } from './doc.ts';
import { MOST_LINK_BYTES, type Stored, VERSION } from './link.ts';
import { notesIn } from './notes.ts';
import { CODE_LANGUAGES, DEFAULT_VIEW, THEMES } from './view.ts';

const defaults = newDoc();
const coordinate = v.pipe(v.number(), v.minValue(-1e7), v.maxValue(1e7));

const stepNumber = v.pipe(v.number(), v.integer(), v.minValue(0));

const viewSchema = v.object({
  panels: v.optional(v.array(v.string()), DEFAULT_VIEW.panels),
  steps: v.optional(v.nullable(v.tuple([stepNumber, stepNumber])), null),
  theme: v.optional(v.picklist(THEMES), DEFAULT_VIEW.theme),
  code: v.optional(v.picklist(CODE_LANGUAGES), DEFAULT_VIEW.code),
  autoplay: v.optional(v.boolean(), false),
  editable: v.optional(v.boolean(), false),
  predict: v.optional(v.boolean(), false),
  bare: v.optional(v.boolean()),
});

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
  mistake: v.optional(v.string(), defaults.mistake),
  asks: v.optional(v.boolean(), false),
  estimates: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  shows: v.optional(v.string()),
  run: v.optional(v.string()),
  program: v.optional(v.string()),
  caption: v.optional(v.string()),
  notes: v.optional(v.unknown()),
  step: v.optional(stepNumber, 0),
  view: v.optional(viewSchema),
  rival: v.optional(v.picklist(ALGORITHMS)),
  language: v.optional(v.picklist(['en', 'ko']), 'en'),
});

const newer = v.object({ pathlight: v.pipe(v.number(), v.gtValue(VERSION)) });

export const refusal = (code: string): PathlightError =>
  new PathlightError({ code, line: 0, values: [] });

/** Throws `document-newer`, `document-damaged` or `bad-notes`. */
export function readStored(text: string): Stored {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  const result = v.safeParse(schema, json.output);
  if (!result.success) {
    throw refusal(v.is(newer, json.output) ? 'document-newer' : 'document-damaged');
  }
  const {
    pathlight: _version,
    step,
    language,
    view,
    rival,
    notes: list,
    ...fields
  } = result.output;
  const notes = list === undefined ? list : notesIn(list);
  if (notes === null) throw refusal('bad-notes');
  const doc = { ...fields, ...(notes && { notes }) };
  return { doc, step, language, ...(view && { view }), ...(rival && { rival }) };
}

/** Whether a file's text is a saved document rather than a graph. */
export function isStored(text: string): boolean {
  return /^\s*\{\s*"pathlight"\s*:\s*\d/.test(text.slice(0, 100));
}

/** What `packed` was given. Throws `document-damaged` or `document-too-large`. */
export async function unpacked(text: string): Promise<string> {
  try {
    // A sentence's last mark often sticks to a link.
    const base64 = /^[\w-]*/.exec(text)?.[0].replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64 ?? ''), (character) => character.charCodeAt(0));
    return await readText(new Blob([bytes]).stream(), MOST_LINK_BYTES);
  } catch (error) {
    const tooLarge = error instanceof PathlightError && error.code === 'text-too-long';
    throw refusal(tooLarge ? 'document-too-large' : 'document-damaged');
  }
}

/** The document in an address's `#d=`. Throws as `readStored` and `unpacked` do. */
export async function readFragment(fragment: string): Promise<Stored> {
  return readStored(await unpacked(/^#d=(.*)/.exec(fragment)?.[1] ?? ''));
}
