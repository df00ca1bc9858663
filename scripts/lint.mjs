// node scripts/lint.mjs [clang-format] [biome] [tsc] [imports] [browsers] [clang-tidy]
import { join } from 'node:path';
import { condaPackage } from '../wasm/toolchain/cache.mjs';
import { run, step, which } from '../wasm/toolchain/process.mjs';
import { clangFormat } from './lib/clang-format.mjs';
import { clangTidy } from './lib/clang-tidy.mjs';
import { chosenParts, command, runChecks, runPackage } from './lib/command.mjs';

async function actionlint() {
  const program =
    which('actionlint') ?? join(await condaPackage('actionlint', '1'), 'bin/actionlint');
  await run(program, ['.github/workflows/pages.yml']);
}

async function browsers() {
  const { lintCompatibility } = await import('./lib/compatibility.mjs');
  lintCompatibility();
}

const checks = {
  actionlint: () => step('actionlint', actionlint),
  'clang-format': () => step('clang-format', () => clangFormat(['--dry-run', '--Werror'])),
  biome: () => step('Biome', () => runPackage('biome', ['check', '--error-on-warnings'])),
  tsc: () => step('tsc', () => runPackage('tsc', [])),
  imports: () => step('dependency-cruiser', () => runPackage('depcruise', ['web', 'wasm/src'])),
  browsers: () => step('The oldest browsers', browsers),
  'clang-tidy': () => step('clang-tidy', clangTidy),
};

await command(() => runChecks(checks, chosenParts(Object.keys(checks))));
