import { Engine, loadPlainFormat } from '../../wasm/src/engine.ts';
import { instantiate } from '../../wasm/src/instantiate.ts';
import { run } from './run.ts';
import { serve } from './serve.ts';

serve({ run }, async () => new Engine(await instantiate(), loadPlainFormat));
