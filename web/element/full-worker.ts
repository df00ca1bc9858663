import { Engine, instantiate, loadPlainFormat } from '../../wasm/src/web.ts';
import { run } from '../modes/run.ts';
import { serve } from '../worker/serve.ts';

serve({ run }, async () => new Engine(await instantiate(), loadPlainFormat));
