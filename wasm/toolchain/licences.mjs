import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from './process.mjs';

/** Parts of these are linked into the WASM and its glue. */
const RUNTIME = [
  ['Emscripten', 'LICENSE'],
  ['musl', 'system/lib/libc/musl/COPYRIGHT'],
  ['libc++', 'system/lib/libcxx/LICENSE.TXT'],
];

/** The name and the licence of each part of the Emscripten in `home` that ends up in the build. */
export function runtimeLicences(home) {
  // Homebrew installs into libexec, and moves a licence from there to the folder above.
  const folders = basename(home) === 'libexec' ? [home, dirname(home)] : [home];
  return RUNTIME.map(([name, file]) => {
    const path = folders.map((folder) => join(folder, file)).find(existsSync);
    if (!path) throw new Failure(`it lacks the licence ${join(home, file)}`);
    return [name, readFileSync(path, 'utf8')];
  });
}
