import { Engine, instantiate, loadPlainFormat } from '../../wasm/src/web.ts';
import { runPlain } from '../modes/run.ts';
import { serve } from '../worker/serve.ts';

serve({ run: runPlain }, async () => new Engine(await instantiate(), loadPlainFormat));
