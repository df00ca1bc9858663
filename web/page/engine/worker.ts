import type {
  Engine,
  Limits,
  RandomInput,
  RandomOptions,
  RemoteTester,
} from '../../../wasm/src/web.ts';
import { createEngine, type ExportFormat, exportGraph, watch } from '../../../wasm/src/web.ts';
import type { Doc } from '../../document/doc.ts';
import { deal } from '../../modes/dealing.ts';
import { loadGraph, run } from '../../modes/run.ts';
import { serve } from '../../worker/serve.ts';
import { advise } from './advise.ts';

function random(engine: Engine, options: RandomOptions & { kind: string }): RandomInput {
  return engine.randomInput(options.kind, options);
}

async function convert(engine: Engine, doc: Doc & { to: ExportFormat }): Promise<Blob> {
  // Without the mark, Excel reads Korean labels in another encoding.
  const mark = doc.to === 'matrix' ? '\uFEFF' : '';
  return new Blob([mark, exportGraph((await loadGraph(engine, doc)).shape(), doc.to)]);
}

function tester(
  engine: Engine,
  {
    problem,
    method,
    values,
  }: { problem: string; method: keyof RemoteTester | 'asGiven'; values: unknown[] },
): { result: unknown } {
  const own = engine.tester(problem);
  return { result: Reflect.apply(own[method], own, values) };
}

/** The page's worker does all that an embed's does, and the jobs that only the page offers. */
const jobs = {
  run,
  advise,
  random,
  deal,
  convert,
  tester,
  watch,
  limits: (engine: Engine, _: null): Limits => engine.limits,
};
export type PageJobs = typeof jobs;

serve(jobs, createEngine);
