export type CodeLanguage = 'python' | 'cpp';

/** The code behind a run. */
export interface Program {
  sources: Record<CodeLanguage, string>;
  /** What it reads, for the comment on top. */
  input: string;
  isUndirected?: boolean;
}

export interface ListingLine {
  text: string;
  /** The trace ids that light it. */
  ids: string[];
}

/**
 * A line may end in `#@` or `//@` and trace ids. The id `undirected` instead marks a line that only
 * an undirected graph needs.
 */
export function linesOf(source: string, isUndirected = false): ListingLine[] {
  return source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text, ids] = line.split(/ +(?:#|\/\/)@ /);
      return { text, ids: ids?.split(' ') ?? [] };
    })
    .filter(({ ids }) => isUndirected || !ids.includes('undirected'));
}

export function listing(
  { sources, input, isUndirected }: Program,
  language: CodeLanguage,
): ListingLine[] {
  const comment = { text: `${language === 'cpp' ? '//' : '#'} ${input}`, ids: [] };
  return [comment, ...linesOf(sources[language], isUndirected)];
}

export function programText(lines: ListingLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}
