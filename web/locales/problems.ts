// The words that problems bring in their own folders.

import { learnProblemWords } from '../../wasm/src/web.ts';

learnProblemWords();
