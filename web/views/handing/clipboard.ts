/** Firefox takes only text before version 127. */
export const copiesImages = (): boolean => 'ClipboardItem' in window;

/**
 * Copies what may still be being made. The clipboard is claimed at once, since a browser allows that
 * only during the press.
 */
export async function copy(content: Promise<string | Blob>, type = 'text/plain'): Promise<void> {
  const blob = content.then((made) => new Blob([made], { type }));
  if (copiesImages()) await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  else await navigator.clipboard.writeText(await (await blob).text());
}
