// node scripts/fuzz.mjs [SECONDS]
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { condaPackage } from '../wasm/toolchain/cache.mjs';
import { fuzzProject } from '../wasm/toolchain/cmake.mjs';
import { root, run, step } from '../wasm/toolchain/process.mjs';
import { command } from './lib/command.mjs';

await command(async () => {
  const clang = await condaPackage('clangxx', '21', ['compiler-rt']);
  const project = await fuzzProject(join(clang, 'bin/clang++'));
  await step('Compiling the fuzzer', () => project.build('fuzz_readers'));
  const corpus = join(root, 'build/fuzz-corpus');
  mkdirSync(corpus, { recursive: true });
  await run(join(project.folder, 'fuzz_readers'), [
    corpus,
    `-dict=${join(root, 'tests/fuzz/words.dict')}`,
    `-artifact_prefix=${project.folder}/`,
    `-max_total_time=${process.argv[2] ?? 120}`,
    '-max_len=400',
    '-timeout=5',
  ]);
});
