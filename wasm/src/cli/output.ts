const CONTROL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const WIDE = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}！-｠]/gu;

/** Spells out what a terminal would obey. The escapes are JSON's, so JSON keeps its meaning. */
export function visible(text: string): string {
  return text.replace(
    CONTROL,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The terminal columns that `text` takes when printed. */
export function width(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return [...visible(text).normalize('NFC').replace(/\p{M}/gu, '').replace(WIDE, '  ')].length;
}

/** The spaces that bring `text` to a number of columns. */
export function padding(text: string, columns: number): string {
  return ' '.repeat(Math.max(0, columns - width(text)));
}

function write(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

/** All output goes through here, in batches, so that millions of lines never pile up. */
export async function print(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${visible(line)}\n`;
    if (batch.length < 1 << 16) continue;
    await write(batch);
    batch = '';
  }
  await write(batch);
}
