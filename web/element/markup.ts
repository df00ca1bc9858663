import { CHOICES, kebab } from '../../wasm/src/web.ts';
import { type Doc, LAYOUT_NAMES, newDoc, type Position } from '../document/doc.ts';
import { elementInput } from '../document/element-text.ts';
import { type FigureNote, notesIn } from '../document/notes.ts';
import { modeNamed } from '../modes/documents.ts';

const READING = Object.keys(CHOICES);

/** The attributes that say what to run. */
export const INPUT_ATTRIBUTES: string[] = [
  'problem',
  'algorithm',
  'source',
  'target',
  'format',
  'undirected',
  'layout',
  'positions',
  'mistake',
  'estimates',
  'shows',
  'run',
  'program',
  'caption',
  'notes',
  ...READING.map(kebab),
];

/** `[["A", x, y], …]`. Where it is malformed, the vertices are laid out afresh. */
function positionsIn(json = '[]'): Position[] {
  const isPosition = ([label, x, y]: Position): boolean =>
    typeof label === 'string' &&
    [x, y].every((at) => typeof at === 'number' && Math.abs(at) <= 1e7);
  try {
    return JSON.parse(json).filter(isPosition);
  } catch {
    return [];
  }
}

/** `{"A": 3, …}`. */
function estimatesIn(json = ''): Doc['estimates'] {
  try {
    return Object.entries(JSON.parse(json)).map(([label, value]) => [label, String(value)]);
  } catch {
    return undefined;
  }
}

/** Null where the attribute is malformed. */
export function notesOf(element: Element): FigureNote[] | null | undefined {
  const json = element.getAttribute('notes')?.trim();
  try {
    return json ? notesIn(JSON.parse(json)) : undefined;
  } catch {
    return null;
  }
}

/** `3-12`, or with an open end. */
export function rangeIn(text: string | null): [first: number, last: number] {
  const [, first, last] = /^\s*(\d*)\s*[-–]\s*(\d*)\s*$/.exec(text ?? '') ?? [];
  return [Number(first || 0), last ? Number(last) : Number.POSITIVE_INFINITY];
}

/** The document that an element's own text and attributes describe. */
export function docFromMarkup(element: Element): Doc {
  const attribute = (name: string): string | undefined =>
    element.getAttribute(name)?.trim() || undefined;
  const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const given = READING.filter((option) => attribute(kebab(option)));
  return newDoc({
    ...modeNamed(attribute('problem')?.toLowerCase(), attribute('format')),
    reading: Object.fromEntries(given.map((option) => [option, attribute(kebab(option))])),
    input: elementInput(texts.map((node) => node.textContent).join('')),
    directed: !element.hasAttribute('undirected'),
    algorithm: attribute('algorithm') ?? 'auto',
    positions: positionsIn(attribute('positions')),
    // A figure takes its first guess, and so must the playground when it is opened from one.
    asks: false,
    mistake: attribute('mistake') ?? '',
    estimates: estimatesIn(attribute('estimates')),
    shows: attribute('shows')?.toLowerCase(),
    run: attribute('run'),
    program: element.getAttribute('program') ?? undefined,
    caption: attribute('caption'),
    notes: notesOf(element) ?? undefined,
    source: attribute('source') ?? '',
    target: attribute('target') ?? '',
    layout: LAYOUT_NAMES.find((name) => name === attribute('layout')?.toLowerCase()) ?? 'force',
  });
}
