/**
 * The input that an element's text stands for: without the blank lines around it, and without the
 * indentation that all its lines share. A tab beyond that is an empty cell.
 */
export function elementInput(text: string): string {
  const lines = text.split('\n');
  const isFilled = (line: string): boolean => line.trim() !== '';
  const body = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
  let indent = /^[ \t]*/.exec(body[0] ?? '')?.[0] ?? '';
  for (const line of body.filter(isFilled))
    while (!line.startsWith(indent)) indent = indent.slice(0, -1);
  return body
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join('\n')
    .replace(/^[^\S\t]+/, '');
}

/** With the line ends that HTML gives a text, and none after the last line. */
export const endsAlike = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/\n\s*$/, '');
