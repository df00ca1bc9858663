import source from 'worker:./worker.ts';
import type { Runner } from '../player/session.ts';
import { EngineClient, runnerOn } from '../worker/client.ts';
import type { PageJobs } from './worker.ts';

export const engine = new EngineClient<PageJobs>(source);

/** A fixed list of the engine's. It is empty until the engine has answered, and the page then redraws. */
export function listFrom<T>(job: 'problems' | 'mistakes'): (page: { changed(): void }) => T[] {
  let list: T[] | undefined;
  return (page) => {
    if (list) return list;
    list = [];
    void engine.ask(job, null).then((answer) => {
      if ('error' in answer) return;
      list = answer as T[];
      page.changed();
    });
    return list;
  };
}

export const runner: Runner = runnerOn(engine);
