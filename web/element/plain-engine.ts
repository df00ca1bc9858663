import source from 'worker:./plain-worker.ts?plain_figure';
import { EngineClient, runnerOn } from '../worker/client.ts';

/** Runs a graph that can be drawn, without a mistake. */
export const runner = runnerOn(new EngineClient(source));
