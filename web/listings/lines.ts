import type { CodeLanguage } from '../document/view.ts';

export interface ListingLine {
  text: string;
  /** The trace ids that light it. */
  ids: string[];
}

/** An undirected graph, and a grid's kinds of moves. */
const VARIANT = /^(undirected|four|eight|king|knight)$/;

/**
 * A line may end in `#@` or `//@` and trace ids. If variants are among those, the line is there
 * only in them.
 */
export function linesOf(source: string, variant = ''): ListingLine[] {
  return source
    .trimEnd()
    .split(/\r?\n/)
    .flatMap((line) => {
      const [text, marker] = line.split(/ +(?:#|\/\/)@ /);
      const marks = marker?.split(' ') ?? [];
      const ids = marks.filter((mark) => !VARIANT.test(mark));
      return ids.length === marks.length || marks.includes(variant) ? { text, ids } : [];
    });
}

/** Pseudocode reads no input: it names its parameters. */
export function listing(
  source: string,
  language: CodeLanguage,
  { input, variant }: { input: string; variant?: string },
): ListingLine[] {
  const comment = input.replace(/^/gm, language === 'python' ? '# ' : '// ');
  return linesOf(language === 'pseudocode' ? source : `${comment}\n${source}`, variant);
}

export function programText(lines: ListingLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}
