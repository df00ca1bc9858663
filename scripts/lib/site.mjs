// Builds the static site.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../../wasm/toolchain/process.mjs';
import { behindFloor, classicText, writeAscii, writeClassicScript } from './bundle.mjs';
import { buildFigure } from './figure.mjs';
import { loweredCss } from './floor.mjs';
import { buildLessons } from './lessons.mjs';
import { writeSitemap } from './metadata.mjs';
import { writeNotices } from './notices.mjs';
import { writeServiceWorker } from './offline.mjs';
import { buildPlaygroundPages } from './playground-pages.mjs';
import { buildProblemPages } from './problem-pages.mjs';
import { copyRuntimes } from './runtimes.mjs';
import { site } from './server.mjs';

async function writeScript(entry, name) {
  writeAscii(join(site, name), await behindFloor(await classicText(entry)));
}

export async function buildSite() {
  // The service worker lists whatever is here, so nothing of an earlier build may stay.
  rmSync(site, { recursive: true, force: true });
  await Promise.all([
    writeScript('web/element/define.ts', 'pathlight.js'),
    writeScript('web/embed/saved.ts', 'embed.js'),
    writeScript('web/page/main.ts', 'page.js'),
    writeClassicScript('web/check/tools.ts', join(site, 'workbench.js')),
    writeClassicScript('web/share/slides/writers.ts', join(site, 'slides.js')),
    buildFigure(site),
  ]);

  // The check alone, for a browser that cannot even parse page.js.
  writeAscii(join(site, 'floor.js'), await behindFloor(''));

  const page = join(root, 'web/page');
  for (const name of readdirSync(page, { recursive: true })) {
    const [from, to] = [join(page, name), join(site, basename(name))];
    if (name.endsWith('.css')) writeFileSync(to, loweredCss(from));
    else if (/\.(png|svg)$/.test(name)) copyFileSync(from, to);
  }

  copyFileSync(join(root, 'web/embed/embed.html'), join(site, 'embed.html'));
  const embed = readFileSync(join(site, 'embed.js'), 'base64');
  writeFileSync(join(site, 'embed-text.js'), `document.currentScript.dataset.embed="${embed}";\n`);
  await copyRuntimes(site);
  await buildPlaygroundPages(site);
  await buildLessons(site);
  await buildProblemPages(site);
  writeSitemap(site);
  writeNotices(site);
  await writeServiceWorker(site);
}
