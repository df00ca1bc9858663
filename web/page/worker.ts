import { run } from '../worker/run.ts';
import { serve } from '../worker/serve.ts';

/** The page's worker does all that an embed's does, and the jobs that only the page offers. */
const jobs = { run };
export type PageJobs = typeof jobs;

serve(jobs);
