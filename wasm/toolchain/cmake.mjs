// Configures and builds CMakeLists.txt, in one folder under build/ for each compiler.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
// Importing availableParallelism by name would stop an old Node before it is told that it is too old.
import os from 'node:os';
import { join } from 'node:path';
import { emscripten } from './emscripten.mjs';
import { withLock } from './lock.mjs';
import { root, run, which } from './process.mjs';
import { cmake, generator } from './tools.mjs';

// Hashing relative paths lets clones and worktrees in other folders share ccache's results.
const ccacheSettings = { CCACHE_BASEDIR: root, CCACHE_NOHASHDIR: '1' };

async function project(name, { wrapper = [], options = [], env = {} }) {
  const folder = join(root, 'build', name);
  const program = await cmake();
  const ccache = which('ccache') ?? '';
  const command = [...wrapper, program, '-S', root, '-B', folder, ...(await generator())];
  command.push(...options, `-DCMAKE_CXX_COMPILER_LAUNCHER=${ccache}`);

  async function configure(extra) {
    const stamp = join(folder, 'configured-with.json');
    const wanted = JSON.stringify(command);
    // CMake cannot change the compiler or the generator of a folder that it has configured.
    const same = existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
    if (!same) rmSync(folder, { recursive: true, force: true });
    await run(command[0], [...command.slice(1), ...extra], { env, quiet: true });
    writeFileSync(stamp, wanted);
  }

  return {
    folder,
    /** Writes compile_commands.json. `extra` are further arguments for CMake. */
    configure: (extra = []) => withLock(folder, () => configure(extra)),
    build: (target, extra = []) =>
      withLock(folder, async () => {
        await configure(extra);
        const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(os.availableParallelism());
        const args = ['--build', folder, '--target', target, '--parallel', jobs];
        await run(program, args, { env: { ...env, ...ccacheSettings } });
      }),
  };
}

export async function wasmProject() {
  const { bin, env } = await emscripten();
  return project('emscripten', { wrapper: [join(bin, 'emcmake')], env });
}

export function fuzzProject(clang) {
  return project('fuzz', { options: [`-DCMAKE_CXX_COMPILER=${clang}`, '-DFUZZ=ON'] });
}

export function nativeProject(compiler) {
  return project('native', { options: [`-DCMAKE_CXX_COMPILER=${compiler}`] });
}
