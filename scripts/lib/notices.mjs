// The licences of the code that the build puts into its output.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/process.mjs';
import { bundledPackages } from './bundle.mjs';
import { generated } from './engine.mjs';

function noticeOf(name) {
  const folder = join(root, 'node_modules', name);
  const { version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `Licensed under ${license}.`;
  return [`${name} ${version}`, text];
}

/** Covers every package that has been bundled since the last call. */
export function writeNotices(folder) {
  const runtime = JSON.parse(readFileSync(join(generated, 'licences.json'), 'utf8'));
  const notices = [...[...bundledPackages].sort().map(noticeOf), ...runtime];
  bundledPackages.clear();
  const parts = notices.map(([title, text]) => `${'='.repeat(72)}\n${title}\n\n${text.trim()}\n`);
  const heading = 'Pathlight includes the following software.\n';
  writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), [heading, ...parts].join('\n'));
}
