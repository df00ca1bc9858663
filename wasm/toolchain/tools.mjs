// The tools around the compiler: the user's own where they will do, else a copy in the cache.
import { join } from 'node:path';
import { condaPackage } from './cache.mjs';
import { make } from './needs.mjs';
import { Failure, hasVersion, versionOf, which } from './process.mjs';
import { choose, condaRoute, releaseRoute } from './routes.mjs';

/** An installer can succeed and leave a program that this machine cannot run. */
function working(program) {
  if (!hasVersion(program, 1)) throw new Failure(`${program} does not run.`);
  return program;
}

function cmakeRelease() {
  const mac = process.platform === 'darwin';
  const system = mac ? 'macos-universal' : `linux-${process.arch === 'x64' ? 'x86_64' : 'aarch64'}`;
  return releaseRoute({
    name: 'cmake-3.31.6',
    url: `https://github.com/Kitware/CMake/releases/download/v3.31.6/cmake-3.31.6-${system}.tar.gz`,
    gigabytes: 0.5,
    use: (folder) => working(join(folder, mac ? 'CMake.app/Contents/bin/cmake' : 'bin/cmake')),
  });
}

export const cmakeTool = {
  name: 'CMake',
  own: () => hasVersion(which('cmake'), 3, 20) && which('cmake'),
  routes: () => [
    condaRoute({
      name: 'cmake',
      version: '3',
      gigabytes: 0.5,
      use: (folder) => working(join(folder, 'bin/cmake')),
    }),
    cmakeRelease(),
  ],
};

const withNinja = (ninja) => ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${ninja}`];

export const buildTool = {
  name: 'Ninja',
  own: () => hasVersion(which('ninja'), 1) && withNinja(which('ninja')),
  routes: () => [
    condaRoute({
      name: 'ninja',
      version: '1',
      gigabytes: 0.1,
      use: (folder) => withNinja(working(join(folder, 'bin/ninja'))),
    }),
    { name: 'make in its place', needs: [make], get: () => ['-GUnix Makefiles'] },
  ],
};

const doctestVersion = '2.5.2';

const doctestTool = {
  name: 'doctest',
  routes: () => [
    condaRoute({
      name: 'doctest',
      version: doctestVersion,
      gigabytes: 0.1,
      use: (folder) => join(folder, 'include'),
    }),
    releaseRoute({
      name: `doctest-source-${doctestVersion}`,
      url: `https://github.com/doctest/doctest/archive/refs/tags/v${doctestVersion}.tar.gz`,
      gigabytes: 0.1,
      use: (folder) => folder,
    }),
  ],
};

export const cmake = () => choose(cmakeTool);

/** CMake's arguments for Ninja, or for Make where Ninja cannot be had. */
export const generator = () => choose(buildTool);

/** The folder that holds doctest/doctest.h. */
export const doctest = () => choose(doctestTool);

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
