// Builds the static site.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../../wasm/toolchain/process.mjs';
import { writeClassicScript } from './bundle.mjs';
import { buildFigure } from './figure.mjs';
import { buildLessons } from './lessons.mjs';
import { writeNotices } from './notices.mjs';
import { writeServiceWorker } from './offline.mjs';
import { site } from './server.mjs';

/** Rendering on a server imports the element too, where there is nothing to define. */
const onlyInBrowsers = { banner: { js: 'if(globalThis.customElements){' }, footer: { js: '}' } };

/** The page fetches these only when code is checked. web/check/python.ts lists the same. */
function copyPython() {
  const source = join(root, 'node_modules/pyodide');
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  const folder = join(site, `python-${version}`);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(source)) {
    if (/\.(mjs|wasm|zip)$|-lock\.json$/.test(name))
      copyFileSync(join(source, name), join(folder, name));
  }
  copyFileSync(join(root, 'web/check/python-notice.txt'), join(folder, 'NOTICE.txt'));
}

export async function buildSite() {
  // The service worker lists whatever is here, so nothing of an earlier build may stay.
  rmSync(site, { recursive: true, force: true });
  await Promise.all([
    writeClassicScript('web/element/define.ts', join(site, 'pathlight.js'), onlyInBrowsers),
    writeClassicScript('web/embed/saved.ts', join(site, 'embed.js')),
    writeClassicScript('web/page/main.ts', join(site, 'page.js')),
    buildFigure(site),
  ]);

  const page = join(root, 'web/page');
  for (const name of readdirSync(page, { recursive: true })) {
    if (/\.(html|css|svg)$/.test(name)) copyFileSync(join(page, name), join(site, basename(name)));
  }

  copyFileSync(join(root, 'web/embed/embed.html'), join(site, 'embed.html'));
  const embed = readFileSync(join(site, 'embed.js'), 'base64');
  writeFileSync(join(site, 'embed-text.js'), `document.currentScript.dataset.embed="${embed}";\n`);
  copyPython();
  await buildLessons(site);
  writeNotices(site);
  await writeServiceWorker(site);
}
