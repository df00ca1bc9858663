import source from 'worker:./full-worker.ts?tale_figure';
import words from '#tale-words';
import { learnWords, type WordsByProblem } from '../../wasm/src/web.ts';
import { EngineClient, runnerOn } from '../worker/client.ts';

learnWords(words as WordsByProblem);

/** Runs the problems that are tales. */
export const runner = runnerOn(new EngineClient(source));
