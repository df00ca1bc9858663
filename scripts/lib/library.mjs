// Builds the library, its types and the command.
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/process.mjs';
import { bundle } from './bundle.mjs';
import { runPackage } from './command.mjs';
import { writeNotices } from './notices.mjs';

async function writeTypes() {
  const folder = join(root, 'dist/types');
  rmSync(folder, { recursive: true, force: true });
  await runPackage('tsc', ['-p', 'tsconfig.types.json']);
  // tsc keeps the sources' ".ts" in imports; every consumer's compiler understands ".js".
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.endsWith('.d.ts')) continue;
    const text = readFileSync(join(folder, name), 'utf8');
    writeFileSync(join(folder, name), text.replace(/(['"]\.\.?\/[^'"]*)\.ts(['"])/g, '$1.js$2'));
  }
}

export async function buildLibrary() {
  await bundle('wasm/src/index.ts', { format: 'esm', outfile: 'dist/index.mjs' });

  const cli = join(root, 'dist/cli.mjs');
  await bundle('wasm/src/cli/main.ts', { format: 'esm', platform: 'node', outfile: cli });
  writeFileSync(cli, readFileSync(cli, 'utf8').replace(/^(#!.*\n)?/, '#!/usr/bin/env node\n'));
  chmodSync(cli, 0o755);

  await writeTypes();
  copyFileSync(join(root, 'web/element/types.d.ts'), join(root, 'dist/types/element.d.ts'));
  writeNotices(join(root, 'dist'));
}
