import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '../../wasm/toolchain/process.mjs';
import { writeCatalogue } from './catalogue.mjs';
import { buildEngine, generated } from './engine.mjs';

export const buildParts = ['engine', 'library', 'site'];

/** Builds these parts. The others use the engine as last built, so it is built if it never was. */
export async function build(parts = buildParts) {
  if (parts.includes('engine') || !existsSync(join(generated, 'library-bytes.js'))) {
    await buildEngine();
  }
  await writeCatalogue(generated);
  if (parts.includes('library')) {
    const { buildLibrary } = await import('./library.mjs');
    await step('Bundling the library and the command', buildLibrary);
  }
  if (parts.includes('site')) {
    const { buildSite } = await import('./site.mjs');
    await step('Bundling the site', buildSite);
  }
}
