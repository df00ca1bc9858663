import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { python, xz } from './needs.mjs';
import { probe } from './probe.mjs';
import { Failure, output, root, run, which } from './process.mjs';
import { choose, condaRoute, releaseRoute } from './routes.mjs';

const version = '4.0.9';

/** Enough for the other tools, the npm packages and the build as well, which often share a disk. */
const gigabytes = 4;

function inConda(folder) {
  const bin = join(folder, 'bin');
  const env = { PATH: bin + delimiter + process.env.PATH };
  // conda-forge pairs Emscripten with a Binaryen that is too old for it. The npm package is not yet
  // there when a new clone checks the machine.
  const binaryen = join(root, 'node_modules/binaryen');
  if (existsSync(binaryen)) env.EM_BINARYEN_ROOT = realpathSync(binaryen);
  return { bin, env };
}

function inEmsdk(folder) {
  return {
    bin: join(folder, 'upstream/emscripten'),
    env: { EM_CONFIG: join(folder, '.emscripten') },
  };
}

async function probed({ bin, env }, options) {
  // The programs in `bin` may be wrappers, far from Emscripten's files, as Homebrew's are.
  const variables = { env: { ...process.env, ...env } };
  const home = output(join(bin, 'em-config'), ['EMSCRIPTEN_ROOT'], variables).trim();
  if (!home) throw new Failure('its em-config does not say where its files are');
  const found = { bin, home, env };
  await probe(found, options);
  return found;
}

async function own() {
  const emcc = which('emcc');
  if (!emcc) return undefined;
  const bin = dirname(emcc);
  const found = existsSync(join(bin, '../conda-meta')) ? inConda(dirname(bin)) : { bin, env: {} };
  return probed(found, { rememberFault: true }).catch((error) => {
    if (!(error instanceof Failure)) throw error;
    console.log(`> Not using ${emcc}: ${error.message}`);
  });
}

export const emscriptenTool = {
  name: 'Emscripten',
  own,
  routes: () => [
    condaRoute({
      name: 'emscripten',
      version,
      gigabytes,
      use: (folder) => probed(inConda(folder)),
    }),
    releaseRoute({
      name: `emsdk-${version}`,
      url: `https://github.com/emscripten-core/emsdk/archive/refs/tags/${version}.tar.gz`,
      gigabytes,
      toInstall: [xz],
      toRun: [python],
      async setUp(folder) {
        await run(join(folder, 'emsdk'), ['install', version]);
        await run(join(folder, 'emsdk'), ['activate', version], { quiet: true });
      },
      use: (folder) => probed(inEmsdk(folder)),
    }),
  ],
};

/**
 * The folders of Emscripten's programs (`bin`) and files (`home`), and the variables that it needs.
 * Give `env` to it only: it can put Emscripten's own node, python and clang ahead of the user's.
 */
export const emscripten = () => choose(emscriptenTool);
