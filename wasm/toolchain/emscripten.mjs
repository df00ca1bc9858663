import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cached, condaHas, condaPackage, unpackRelease } from './cache.mjs';
import { root, run, versionOf, which } from './process.mjs';

const version = '4.0.9';

function fromConda(folder) {
  return {
    bin: join(folder, 'bin'),
    env: {
      PATH: join(folder, 'bin') + delimiter + process.env.PATH,
      // conda-forge pairs Emscripten with a Binaryen that is too old for it.
      EM_BINARYEN_ROOT: realpathSync(join(root, 'node_modules/binaryen')),
    },
  };
}

async function fromEmsdk() {
  const folder = await cached(`emsdk-${version}`, async (folder) => {
    const url = `https://github.com/emscripten-core/emsdk/archive/refs/tags/${version}.tar.gz`;
    await unpackRelease(url, folder);
    await run(join(folder, 'emsdk'), ['install', version]);
    await run(join(folder, 'emsdk'), ['activate', version], { quiet: true });
  });
  return {
    bin: join(folder, 'upstream/emscripten'),
    env: { EM_CONFIG: join(folder, '.emscripten') },
  };
}

/**
 * The folder of Emscripten 4's programs, and the variables that they need. Give `env` to those
 * programs only: it can put Emscripten's own node, python and clang ahead of the user's.
 */
export async function emscripten() {
  const emcc = which('emcc');
  if (versionOf(emcc).major >= 4) {
    const prefix = dirname(dirname(emcc));
    if (existsSync(join(prefix, 'conda-meta'))) return fromConda(prefix);
    return { bin: dirname(emcc), env: {} };
  }
  if (condaHas('emscripten', version)) return fromConda(await condaPackage('emscripten', version));
  return fromEmsdk();
}
