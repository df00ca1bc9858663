import type { Message } from './table.ts';

/** The blocks of the scripts that run from right to left, and the marks that set a direction. */
const TURNS =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** A label that cannot reorder the words and numbers around it. It is for the eye, never for data. */
export function isolated(label: string): string {
  // An isolate of the label's own could end ours early, or keep it from ending.
  return TURNS.test(label) ? `\u2068${label.replace(/[\u2066-\u2069]/g, '')}\u2069` : label;
}

/** A message for the eye. Where a value names an edge, each end is a label of its own. */
export function withIsolatedValues(message: Message): Message {
  const apart = (value: string): string =>
    value
      .split(/( [→—] )/)
      .map(isolated)
      .join('');
  return { ...message, values: message.values.map(apart) };
}
