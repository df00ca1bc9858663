/** An author's own words on a place of the picture. */
export interface FigureNote {
  /** A vertex's label, an edge as `A->B`, or a cell as `row,column`. */
  at: string;
  text: string;
  /** One step or a range, as `4`, `4-6` or `4-`. Without it the note is always there. */
  steps?: string;
}

/** Null for a text that is no range of steps. */
export function noteRange(steps = ''): [first: number, last: number] | null {
  const match = /^(\d*)\s*(?:[-–~]\s*(\d*))?$/.exec(steps.trim());
  if (!match) return null;
  const [, first, last = first] = match;
  const range: [number, number] = [Number(first), last ? Number(last) : Number.POSITIVE_INFINITY];
  return range[0] <= range[1] ? range : null;
}

/** Numbers may stand for texts, since vertices and steps are often written without quotes. */
function noteIn(entry: unknown): FigureNote | null {
  const fields: Record<string, unknown> = Object(entry);
  const [at, text, steps] = [fields.at, fields.text, fields.steps ?? ''].map((field) =>
    typeof field === 'number' ? String(field) : field,
  );
  if (typeof at !== 'string' || typeof text !== 'string' || typeof steps !== 'string') return null;
  return noteRange(steps) && { at, text, ...(steps && { steps }) };
}

/** Null unless it is a list of nothing but notes. */
export function notesIn(list: unknown): FigureNote[] | null {
  const notes = Array.isArray(list) ? list.map(noteIn) : [null];
  return notes.includes(null) ? null : (notes as FigureNote[]);
}

export const edgeName = (from: string, to: string): string => `${from}->${to}`;
