// What a document's mode means, for those who have no need of its picture.

import tales from '#tales';
import { FORMATS, factsNamed } from '../../wasm/src/web.ts';
import { type Doc, MODE_NAMES, newDoc } from '../document/doc.ts';
import { PICTURE_VERTICES } from './graph/limits.ts';

/** Empty unless it is a judge's input, whose form an edit on the picture could not keep. */
export const chosenProblem = ({ mode, format }: Doc): string => (mode === 'problem' ? format : '');

/** The problem that it is an input for, which may be a puzzle with a mode of its own; or empty. */
export function problemOf(doc: Doc): string {
  return doc.mode === 'graph' || doc.mode === 'grid' ? '' : chosenProblem(doc) || doc.mode;
}

/** Whether its problem is one of those that have an engine of their own in a figure. */
export const isTale = (doc: Doc): boolean =>
  tales.includes(chosenProblem(doc).trim().toLowerCase());

export function problemDoc(problem: string, input: string, mistake = ''): Doc {
  return newDoc({ mode: 'problem', format: problem, input, mistake });
}

/** Whether the worker reads its text from a file, so that the page need not hold it. */
export const takesLongText = ({ mode }: Doc): boolean => mode === 'graph';

/** Every other mode belongs to the playground. */
export const isForProblems = (mode: Doc['mode']): boolean => mode === 'problem';

/** Another text in the same mode and for the same problem. It inherits nothing else. */
export function docLike(doc: Doc, input: string): Doc {
  return newDoc({ mode: doc.mode, format: chosenProblem(doc) || 'auto', input });
}

/** No more lines than this, of two vertices each, can always be drawn. */
const PLAIN_LINES = PICTURE_VERTICES / 2;

/** Whether it needs a course's algorithms or findings, or plays a program's recorded run. */
export function isUncommon({ mode, algorithm, shows, run }: Doc): boolean {
  const { isDrawnOnly, steers } = factsNamed(algorithm);
  return mode !== 'grid' && Boolean(isDrawnOnly || steers || shows || run);
}

/** Whether it looks like a graph that can be drawn, without a mistake. A format may name a problem. */
export function seemsPlain(doc: Doc): boolean {
  const { mode, format, mistake, input, positions } = doc;
  const isGraph = ['auto', ...FORMATS].includes(format) && format !== 'grid' && format !== 'city';
  const isSmall = positions.length > 0 || input.split('\n', PLAIN_LINES + 1).length <= PLAIN_LINES;
  return mode === 'graph' && !isUncommon(doc) && mistake === '' && isGraph && isSmall;
}

/** What the element's attributes `problem` and `format` stand for. */
export function modeNamed(problem = 'graph', format = 'auto'): Pick<Doc, 'mode' | 'format'> {
  const mode = MODE_NAMES.find((name) => name === problem) ?? 'problem';
  return { mode, format: mode === 'problem' ? problem : format };
}

/** Those attributes for a document. An empty one is left out. */
export function modeAttributes(doc: Doc): Record<'problem' | 'format', string> {
  if (doc.mode === 'problem') return { problem: doc.format, format: '' };
  return {
    problem: doc.mode === 'graph' ? '' : doc.mode,
    format: doc.format === 'auto' ? '' : doc.format,
  };
}
