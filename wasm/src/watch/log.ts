// What a probed program writes to standard error, a line for each thing that it does:
// MARK VERB LINE NAME FIELD… The probes in ../programs write the same.

export const MARK = '\x1e';

export type Field = number | string;

interface AnyEvent {
  line: number;
  /** Tells one queue, or one table, from another. */
  name: string;
  fields: Field[];
}

export interface Put extends AnyEvent {
  verb: 'put';
  end: 'back' | 'front' | 'heap';
  /** The queue was empty, whatever was put in before. */
  isFirst: boolean;
}

/** Its fields are the indices. */
export interface Write extends AnyEvent {
  verb: 'write';
  value: Field;
  /** The value is spelled out in the source, as a mark or an infinity is. */
  isFixed: boolean;
}

/** A statement that prints, or that returns from the search or from `solution`. */
export interface Out extends AnyEvent {
  verb: 'out';
  /** It only hands on a variable or the result of a call. */
  isPlain: boolean;
}

export type Event = Put | Write | Out | (AnyEvent & { verb: 'take' });

export interface Log {
  events: Event[];
  /** It ends before the run does. */
  isCut: boolean;
}

const ENDS: Record<string, Put['end']> = { '+': 'back', '<': 'front', '^': 'heap' };

const fieldOf = (word: string): Field => (Number.isFinite(Number(word)) ? Number(word) : word);

function eventOf(text: string): Event[] {
  const [verb, line, name = '', ...words] = text.trim().split(/ +/);
  const [first, ...rest] = words.map(fieldOf);
  const common = { line: Number(line), name, fields: rest };
  if (!/^\d{1,6}$/.test(line)) return [];
  if (Object.hasOwn(ENDS, verb))
    return [{ ...common, verb: 'put', end: ENDS[verb], isFirst: first === 0 }];
  if (verb === '-') return [{ ...common, verb: 'take', fields: words.map(fieldOf) }];
  if (verb === '=' || verb === '*')
    return [{ ...common, verb: 'write', value: first, isFixed: verb === '*' }];
  return verb === '!' || verb === '~' ? [{ ...common, verb: 'out', isPlain: verb === '~' }] : [];
}

/** Takes the lines without their marks. */
export function readLog(text: string): Log {
  return { events: text.split('\n').flatMap(eventOf), isCut: /^#/m.test(text) };
}
