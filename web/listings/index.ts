import type { Language } from '../../wasm/src/messages/index.ts';
import type { Recording } from '../../wasm/src/recording.ts';
import { codeText } from '../i18n/code.ts';
import aStarCpp from './a-star.cpp';
import aStarPython from './a-star.py';
import bellmanFordCpp from './bellman-ford.cpp';
import bellmanFordPython from './bellman-ford.py';
import bfsCpp from './bfs.cpp';
import bfsPython from './bfs.py';
import dijkstraCpp from './dijkstra.cpp';
import dijkstraPython from './dijkstra.py';
import elephantCpp from './elephant.cpp';
import elephantPython from './elephant.py';
import floydWarshallCpp from './floyd-warshall.cpp';
import floydWarshallPython from './floyd-warshall.py';
import sharkCpp from './shark.cpp';
import sharkPython from './shark.py';
import zeroOneBfsCpp from './zero-one-bfs.cpp';
import zeroOneBfsPython from './zero-one-bfs.py';

export type CodeLanguage = 'python' | 'cpp';

/** By algorithm or problem. */
export const sources: Record<string, Record<CodeLanguage, string>> = {
  bfs: { python: bfsPython, cpp: bfsCpp },
  'zero-one-bfs': { python: zeroOneBfsPython, cpp: zeroOneBfsCpp },
  dijkstra: { python: dijkstraPython, cpp: dijkstraCpp },
  'bellman-ford': { python: bellmanFordPython, cpp: bellmanFordCpp },
  'floyd-warshall': { python: floydWarshallPython, cpp: floydWarshallCpp },
  'a-star': { python: aStarPython, cpp: aStarCpp },
  elephant: { python: elephantPython, cpp: elephantCpp },
  shark: { python: sharkPython, cpp: sharkCpp },
};

export interface ListingLine {
  text: string;
  /** The trace ids that light it. */
  ids: string[];
}

/**
 * A line may end in `#@` or `//@` and trace ids. The id `undirected` instead marks a line that only
 * an undirected graph needs.
 */
export function listing(name: string, language: CodeLanguage, directed = true): ListingLine[] {
  return sources[name][language]
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text, ids] = line.split(/ +(?:#|\/\/)@ /);
      return { text, ids: ids?.split(' ') ?? [] };
    })
    .filter(({ ids }) => !(directed && ids.includes('undirected')));
}

/** The program behind a run, under a comment on what it reads. Null where there is none. */
export function listingFor(
  recording: Recording,
  language: CodeLanguage,
  spoken: Language = 'en',
): ListingLine[] | null {
  const name = 'algorithm' in recording ? recording.algorithm : recording.kind;
  const directed = recording.kind !== 'graph' || recording.shape.directed;
  if (!(name in sources) || recording.kind === 'flood' || recording.mistake) return null;
  const inputs: Record<string, string> = codeText[spoken].inputs;
  const own = name === 'floyd-warshall' ? 'allPairs' : name === 'a-star' && 'aStar';
  const input = inputs[own || recording.kind];
  const comment = { text: `${language === 'cpp' ? '//' : '#'} ${input}`, ids: [] };
  return [comment, ...listing(name, language, directed)];
}

export function programText(lines: ListingLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}
