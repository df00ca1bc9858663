import source from 'worker:./worker.ts';
import type { Runner } from '../../player/session.ts';
import { EngineClient, runnerOn } from '../../worker/client.ts';
import type { PageJobs } from './worker.ts';

export const engine = new EngineClient<PageJobs>(source);

export const runner: Runner = runnerOn(engine);
