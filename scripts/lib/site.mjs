// Builds the static site.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../wasm/toolchain/process.mjs';
import { bundle, classicScript } from './bundle.mjs';
import { site } from './server.mjs';

export async function buildSite() {
  const element = join(site, 'pathlight.js');
  await Promise.all([
    bundle('web/element/define.ts', { ...classicScript, outfile: element }),
    bundle('web/page/main.ts', { ...classicScript, outfile: join(site, 'page.js') }),
  ]);

  const page = join(root, 'web/page');
  for (const name of readdirSync(page)) {
    if (/\.(html|css|svg)$/.test(name)) copyFileSync(join(page, name), join(site, name));
  }

  const kilobytes = gzipSync(readFileSync(element)).length / 1000;
  console.log(`  pathlight.js is ${kilobytes.toFixed(1)} KB gzipped`);
}
