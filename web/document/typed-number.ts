const NUMBER = /^[-+]?(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

/**
 * A number as someone types it into a box, in its plain form; null if it is none, or is unfinished.
 * Commas group thousands where they can, as in English and Korean, and are otherwise a decimal mark.
 */
export function typedNumber(typed: string): string | null {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  const plain = GROUPED.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  return NUMBER.test(plain) ? plain : null;
}
