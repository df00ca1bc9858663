import { CODE_LANGUAGES, type CodeLanguage } from '../document/view.ts';
import { Part } from '../player/part.ts';

type Text = { default: string };

/** One program in every language. Each is a part, so that a figure fetches only what it shows. */
export type Sources = Record<CodeLanguage, Part<Text>>;

/** The code behind a run. */
export interface Program {
  sources: Sources;
  /** What it reads, for the comment on top. */
  input: string;
  /** One of those that `linesOf` knows. */
  variant?: string;
}

/** Takes the imports in the order of `CODE_LANGUAGES`. */
export function sourcesOf(...imports: (() => Promise<Text>)[]): Sources {
  const parts = CODE_LANGUAGES.map((language, at) => [language, new Part(imports[at])]);
  return Object.fromEntries(parts);
}
