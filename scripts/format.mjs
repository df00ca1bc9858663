// Rewrites every source file in the project's style.
import { clangFormat } from './lib/clang-format.mjs';
import { command, runPackage } from './lib/command.mjs';

await command(async () => {
  await clangFormat(['-i']);
  await runPackage('biome', ['check', '--write', '--linter-enabled=false']);
});
