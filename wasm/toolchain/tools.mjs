// The tools around the compiler: the user's own where they will do, else a copy in the cache.
import { join } from 'node:path';
import { cached, condaHas, condaPackage, unpackRelease } from './cache.mjs';
import { versionOf, which } from './process.mjs';

export async function cmake() {
  const own = which('cmake');
  const { major, minor } = versionOf(own);
  if (major > 3 || (major === 3 && minor >= 20)) return own;
  if (condaHas('cmake', '3')) return join(await condaPackage('cmake', '3'), 'bin/cmake');

  const mac = process.platform === 'darwin';
  const system = mac ? 'macos-universal' : `linux-${process.arch === 'x64' ? 'x86_64' : 'aarch64'}`;
  const url = `https://github.com/Kitware/CMake/releases/download/v3.31.6/cmake-3.31.6-${system}.tar.gz`;
  const folder = await cached('cmake-3.31.6', (folder) => unpackRelease(url, folder));
  return join(folder, mac ? 'CMake.app/Contents/bin/cmake' : 'bin/cmake');
}

/** CMake's arguments for Ninja, or for Make where Ninja cannot be had. */
export async function generator() {
  const own = which('ninja');
  if (!own && !condaHas('ninja', '1') && which('make')) return ['-GUnix Makefiles'];
  const ninja = own ?? join(await condaPackage('ninja', '1'), 'bin/ninja');
  return ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${ninja}`];
}

/** The folder that holds doctest/doctest.h. */
export async function doctest() {
  const version = '2.5.2';
  if (condaHas('doctest', version)) return join(await condaPackage('doctest', version), 'include');
  const url = `https://github.com/doctest/doctest/archive/refs/tags/v${version}.tar.gz`;
  return cached(`doctest-source-${version}`, (folder) => unpackRelease(url, folder));
}

/** clang-format or clang-tidy. One major version only, as each formats and warns differently. */
export async function clangTool(name) {
  const own = which(`${name}-21`, name);
  if (versionOf(own).major === 21) return own;
  return join(await condaPackage('clang-tools', '21'), 'bin', name);
}

/** For the benchmark's peers. */
export async function boostHeaders() {
  return join(await condaPackage('libboost-headers', '1.86'), 'include');
}
