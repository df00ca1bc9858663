import { serve, type Trial } from '../serve.ts';
import { runCompiled } from './run.ts';

serve(async (wasm: BufferSource) => {
  const module = await WebAssembly.compile(wasm);
  return (trial: Trial) => runCompiled(module, trial);
});
