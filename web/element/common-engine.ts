import source from 'worker:./common-worker.ts?common_figure';
import words from '#other-words';
import { learnWords, type WordsByProblem } from '../../wasm/src/web.ts';
import { EngineClient, runnerOn } from '../worker/client.ts';

learnWords(words as WordsByProblem);

/** Runs any document that a figure can hold, but for a tale and one that `isUncommon`. */
export const runner = runnerOn(new EngineClient(source));
