// Compiles the engine, and writes for each WASM module the two scripts behind `#engine` and `#engine-bytes`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { wasmProject } from '../../wasm/toolchain/cmake.mjs';
import { emscripten } from '../../wasm/toolchain/emscripten.mjs';
import { runtimeLicences } from '../../wasm/toolchain/licences.mjs';
import { root, step } from '../../wasm/toolchain/process.mjs';

export const generated = join(root, 'build/wasm');

export async function buildEngine() {
  const project = await wasmProject();
  await step('Compiling the engine', () => project.build('modules'));
  mkdirSync(generated, { recursive: true });
  const licences = runtimeLicences((await emscripten()).home);
  writeFileSync(join(generated, 'licences.json'), JSON.stringify(licences));
  for (const name of ['library', 'full_figure', 'common_figure', 'tale_figure', 'plain_figure']) {
    // A classic script has no import.meta. The glue reads it only to locate a .wasm file, which it
    // never fetches, as the library hands it the bytes.
    const glue = readFileSync(join(project.folder, `${name}.js`), 'utf8');
    const wasm = readFileSync(join(project.folder, `${name}.wasm`));
    const base64 = gzipSync(wasm, { level: 9, memLevel: 9 }).toString('base64');
    writeFileSync(join(generated, `${name}.js`), glue.replaceAll('import.meta.url', '"file:///"'));
    writeFileSync(join(generated, `${name}-bytes.js`), `export default '${base64}';\n`);
  }
}
