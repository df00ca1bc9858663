// Differences that nobody means, and that the engine would take at face value.

/** Chinese and Japanese keyboards type these for a comma and a semicolon. */
function withPlainSeparators(text: string): string {
  const lines =
    text
      .slice(0, 20_000)
      .replace(/"[^"\n]*"/g, '_')
      .match(/\S.*/g) ?? [];
  if (2 * lines.filter((line) => /[，；]/.test(line)).length <= lines.length) return text;
  return text.replace(/"[^"\n]*"|[，；]/g, (found) =>
    found[0] === '"' ? found : found.normalize('NFKC'),
  );
}

/** Only where a text mixes the two ways to spell a letter, so that other labels stay as they were typed. */
function withOneSpelling(text: string): string {
  const composed = text.normalize('NFC');
  return composed === text || text.normalize('NFD') === text ? text : composed;
}

export const tidied = (text: string): string => withOneSpelling(withPlainSeparators(text));
