// The library's sentences for errors and notices. A figure loads them when it first has one to show.

import { algorithmName, describe } from '../../wasm/src/web.ts';
import { learnSentences } from './figure.ts';

learnSentences({ algorithmName, describe });
