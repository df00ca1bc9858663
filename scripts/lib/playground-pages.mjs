// Writes the playground's page once for each language, since a crawler runs no script.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/process.mjs';
import { imported } from './bundle.mjs';
import { metadata } from './metadata.mjs';

export const PLAYGROUND = { en: 'index.html', ko: 'ko.html' };

export async function buildPlaygroundPages(site) {
  const template = readFileSync(join(root, 'web/page/index.html'), 'utf8');
  for (const [language, path] of Object.entries(PLAYGROUND)) {
    const { title, description } = (await imported(`web/locales/${language}/page.ts`))[language];
    const page = template
      .replace('<html lang="en">', `<html lang="${language}">`)
      .replace(
        '<title>Pathlight</title>',
        metadata({ path, versions: PLAYGROUND, title, description }),
      );
    writeFileSync(join(site, path), page);
  }
}
