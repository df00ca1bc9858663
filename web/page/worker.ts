import type { Engine, Limits, Problem, RandomInput, RandomOptions } from '../../wasm/src/engine.ts';
import { createEngine } from '../../wasm/src/index.ts';
import { run } from '../worker/run.ts';
import { serve } from '../worker/serve.ts';
import { advise } from './advise.ts';

function random(engine: Engine, options: RandomOptions & { kind: string }): RandomInput {
  return engine.randomInput(options.kind, options);
}

/** The page's worker does all that an embed's does, and the jobs that only the page offers. */
const jobs = {
  run,
  advise,
  random,
  limits: (engine: Engine, _: null): Limits => engine.limits,
  problems: (engine: Engine, _: null): Problem[] => engine.problems,
};
export type PageJobs = typeof jobs;

serve(jobs, createEngine);
