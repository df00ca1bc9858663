import source from 'worker:./full-worker.ts?full_figure';
import '../locales/problems.ts';
import { EngineClient, runnerOn } from '../worker/client.ts';

/** Runs any document that a figure can hold. */
export const runner = runnerOn(new EngineClient(source));
