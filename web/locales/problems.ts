// The words that problems bring in their own folders.

import { words } from '#problems';
import { learnWords, type WordsByProblem } from '../../wasm/src/web.ts';

learnWords(words as WordsByProblem);
