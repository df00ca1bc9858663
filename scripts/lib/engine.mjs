// Compiles the engine, and writes the two modules behind `#engine` and `#engine-bytes`.
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { wasmProject } from '../../wasm/toolchain/cmake.mjs';
import { emscripten } from '../../wasm/toolchain/emscripten.mjs';
import { root, step } from '../../wasm/toolchain/process.mjs';

export const generated = join(root, 'build/wasm');

/** Parts of these are linked into the WASM and its glue. */
const RUNTIME = [
  ['Emscripten', 'LICENSE'],
  ['musl', 'system/lib/libc/musl/COPYRIGHT'],
  ['libc++', 'system/lib/libcxx/LICENSE.TXT'],
];

async function writeLicences() {
  const home = dirname(realpathSync(join((await emscripten()).bin, 'em++')));
  const texts = RUNTIME.map(([name, file]) => [name, readFileSync(join(home, file), 'utf8')]);
  writeFileSync(join(generated, 'licences.json'), JSON.stringify(texts));
}

export async function buildEngine() {
  const project = await wasmProject();
  await step('Compiling the engine', () => project.build('engine_module'));

  // A classic script has no import.meta. The glue reads it only to locate a .wasm file, which it
  // never fetches, as the library hands it the bytes.
  const glue = readFileSync(join(project.folder, 'engine_module.js'), 'utf8');
  const wasm = readFileSync(join(project.folder, 'engine_module.wasm'));
  const base64 = gzipSync(wasm, { level: 9 }).toString('base64');
  mkdirSync(generated, { recursive: true });
  await writeLicences();
  writeFileSync(join(generated, 'engine.js'), glue.replaceAll('import.meta.url', '"file:///"'));
  writeFileSync(join(generated, 'engine-bytes.js'), `export default '${base64}';\n`);
}
