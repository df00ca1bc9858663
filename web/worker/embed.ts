import { run } from './run.ts';
import { serve } from './serve.ts';

serve({ run });
