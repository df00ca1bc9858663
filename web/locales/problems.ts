// The words that problems bring in their own folders. They bypass the library's entry, since all
// that a figure takes from there goes into figure.js itself.

import { words } from '#problems';
import { learnWords, type WordsByProblem } from '../../wasm/src/web.ts';

learnWords(words as WordsByProblem);
