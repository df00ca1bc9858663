import source from 'worker:./worker.ts';
import { spelledOut } from '../../document/long-text.ts';
import { isFailure } from '../../player/latest.ts';
import type { Runner } from '../../player/session.ts';
import { EngineClient, runnerOn } from '../../worker/client.ts';
import type { PageJobs } from './worker.ts';

export const engine = new EngineClient<PageJobs>(source);

const run = runnerOn(engine);

/** A long text stays out of the page, unless it proves to be of a picture: an edit rewrites it. */
export const runner: Runner = async (doc, task) => {
  const outcome = await run(doc, task);
  if (isFailure(outcome) || outcome.isFilm) return outcome;
  return { ...outcome, doc: await spelledOut(outcome.doc) };
};
