// Differences that nobody means, and that the engine would take at face value.

/** Chinese and Japanese keyboards type these for a comma, a semicolon and a colon. */
function withPlainSeparators(text: string): string {
  const lines =
    text
      .slice(0, 20_000)
      .replace(/"[^"\n]*"/g, '_')
      .match(/\S.*/g) ?? [];
  if (2 * lines.filter((line) => /[，；：]/.test(line)).length <= lines.length) return text;
  return text.replace(/"[^"\n]*"|[，；：]/g, (found) =>
    found[0] === '"' ? found : found.normalize('NFKC').replace(':', ': '),
  );
}

/** Only where a text mixes the two ways to spell a letter, so that other labels stay as they were typed. */
function withOneSpelling(text: string): string {
  // Normalising copies a text at twice its size, and no letter below this has a mark to compose.
  if (!/[\u0300-\uffff]/.test(text)) return text;
  const composed = text.normalize('NFC');
  return composed === text || text.normalize('NFD') === text ? text : composed;
}

function withOneSpacing(text: string): string {
  const isMixed = /^\(\d+, \d|\) \(\d+, \d/m.test(text) && /\(\d+,\d+\)/.test(text);
  return isMixed ? text.replace(/(\(\d+),(?=\d+\))/g, '$1, ') : text;
}

export const tidied = (text: string): string =>
  withOneSpacing(withOneSpelling(withPlainSeparators(text)));
