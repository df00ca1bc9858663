// Builds the static site.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../wasm/toolchain/process.mjs';
import { writeClassicScript } from './bundle.mjs';
import { writeNotices } from './notices.mjs';
import { site } from './server.mjs';

/** Rendering on a server imports the element too, where there is nothing to define. */
const onlyInBrowsers = { banner: { js: 'if(globalThis.customElements){' }, footer: { js: '}' } };

const leanEngine = {
  alias: { '#engine': './build/wasm/lean.js', '#engine-bytes': './build/wasm/lean-bytes.js' },
};

export async function buildSite() {
  const element = join(site, 'pathlight.js');
  await Promise.all([
    writeClassicScript('web/element/define.ts', element, { ...leanEngine, ...onlyInBrowsers }),
    writeClassicScript('web/embed/main.ts', join(site, 'embed.js'), leanEngine),
    writeClassicScript('web/page/main.ts', join(site, 'page.js')),
  ]);

  const page = join(root, 'web/page');
  for (const name of readdirSync(page)) {
    if (/\.(html|css|svg)$/.test(name)) copyFileSync(join(page, name), join(site, name));
  }

  copyFileSync(join(root, 'web/embed/embed.html'), join(site, 'embed.html'));
  const embed = readFileSync(join(site, 'embed.js'), 'base64');
  writeFileSync(join(site, 'embed-text.js'), `document.currentScript.dataset.embed="${embed}";\n`);
  writeNotices(site);

  const kilobytes = gzipSync(readFileSync(element)).length / 1000;
  console.log(`  pathlight.js is ${kilobytes.toFixed(1)} KB gzipped`);
}
