// A machine with nothing but what a test gives it: its own PATH, cache, disk and downloads.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { which } from '../../wasm/toolchain/process.mjs';
import { aptIn, condaAt, emscriptenIn, script, versioned } from './stand-ins.js';

const real = { tar: which('tar'), gzip: which('gzip'), PATH: process.env.PATH };

const VERSIONS = { make: '4.3', ninja: '1.11', cmake: '3.25', python3: '3.11', xz: '5.4' };

/** What conda-forge and the official releases hold, by the name of the tool. */
const PACKAGES = {
  emscripten: (folder) => emscriptenIn(join(folder, 'bin')),
  cmake: (folder) => versioned(join(folder, 'bin/cmake'), '3.31'),
  ninja: (folder) => versioned(join(folder, 'bin/ninja'), '1.13'),
  doctest: (folder) => fs.mkdirSync(join(folder, 'include'), { recursive: true }),
};
const RELEASES = {
  emsdk(folder) {
    script(join(folder, 'emsdk'), '');
    emscriptenIn(join(folder, 'upstream/emscripten'));
  },
  cmake: PACKAGES.cmake,
  doctest: (folder) => fs.mkdirSync(join(folder, 'doctest'), { recursive: true }),
};

function pretend(object, name, value) {
  const before = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { ...before, value });
  onTestFinished(() => Object.defineProperty(object, name, before));
}

/**
 * `programs` are on PATH. With `conda`, so is a client that has those packages; with `apt`, an apt
 * that has those programs. `releases` are the archives that can be downloaded.
 */
export function makeMachine(options = {}) {
  const { programs = [], conda, apt, releases = [], gigabytes = 100, isRoot = false } = options;
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'pathlight machine ')));
  const [bin, cache, log] = ['bin', 'cache', 'calls'].map((name) => join(folder, name));
  fs.mkdirSync(bin);
  fs.writeFileSync(log, '');

  for (const name of programs) {
    if (name in VERSIONS) versioned(join(bin, name), VERSIONS[name]);
    else script(join(bin, name), `exec '${real[name]}' "$@"`);
  }
  if (conda) condaAt(join(bin, 'micromamba'), join(folder, 'channel'));
  for (const name of conda ?? []) PACKAGES[name](join(folder, 'channel', name));
  if (apt) aptIn(bin, join(folder, 'debian'));
  for (const name of apt ?? []) {
    versioned(join(folder, 'debian', name === 'xz' ? 'xz-utils' : name, name), VERSIONS[name]);
  }

  const env = { PATH: bin, PATHLIGHT_CACHE: cache, CALLS: log, MAMBA_EXE: '', CONDA_EXE: '' };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  pretend(process, 'platform', options.platform ?? 'linux');
  pretend(process.versions, 'node', options.node ?? '22.12.0');
  pretend(process, 'getuid', () => (isRoot ? 0 : 1000));
  pretend(fs, 'statfsSync', () => ({ bavail: gigabytes * 1e6, bsize: 1000 }));
  const said = [];
  pretend(console, 'log', (line) => said.push(line));
  pretend(globalThis, 'fetch', async (url) => {
    const name = new URL(url).pathname.split('/')[2].toLowerCase();
    fs.appendFileSync(log, `fetch ${name}\n`);
    if (!releases.includes(name)) return new Response('', { status: 404 });
    RELEASES[name](join(folder, name));
    return new Response(execFileSync(real.tar, ['-cz', name], { cwd: folder, env: real }));
  });
  onTestFinished(() => {
    vi.unstubAllEnvs();
    fs.rmSync(folder, { recursive: true });
  });

  const calls = (pattern) =>
    fs
      .readFileSync(log, 'utf8')
      .split('\n')
      .filter((line) => pattern.test(line));
  return {
    folder,
    bin,
    cache,
    env,
    said,
    calls,
    downloads: () => calls(/^(fetch|micromamba|apt-get|npm) /),
  };
}

/** The toolchain as a new command finds it, with no choice made yet. */
export async function newCommand() {
  vi.resetModules();
  return {
    ...(await import('../../wasm/toolchain/emscripten.mjs')),
    ...(await import('../../wasm/toolchain/licences.mjs')),
    ...(await import('../../wasm/toolchain/machine.mjs')),
    ...(await import('../../wasm/toolchain/tools.mjs')),
  };
}

/** All that a build gets, in its order. */
export async function setUp() {
  const command = await newCommand();
  await command.checkMachine();
  return {
    emscripten: (await command.emscripten()).bin,
    cmake: await command.cmake(),
    generator: await command.generator(),
  };
}

/** The message with which `setUp` fails, or '' if it succeeds. */
export function refusal() {
  return setUp().then(
    () => '',
    (error) => error.message,
  );
}
