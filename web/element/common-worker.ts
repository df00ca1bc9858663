import { Engine, instantiate, loadPlainFormat } from '../../wasm/src/web.ts';
import { runCommon } from '../modes/run.ts';
import { serve } from '../worker/serve.ts';

serve({ run: runCommon }, async () => new Engine(await instantiate(), loadPlainFormat));
