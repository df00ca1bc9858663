import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../wasm/toolchain/process.mjs';
import { makeMachine, newCommand, refusal, setUp } from './machine.js';
import { emscriptenIn, script, versioned } from './stand-ins.js';

const conda = ['emscripten', 'cmake', 'ninja'];
const releases = ['emsdk', 'cmake'];

test('names all that is missing in one message, before any download', async () => {
  const machine = makeMachine({ programs: ['tar', 'gzip'], node: '18.19.0', gigabytes: 3 });
  expect(await refusal()).toBe(`This machine lacks:
  - Node 20 or later (this is 18.19.0; get a newer one from https://nodejs.org)
  - make or Ninja
  - Python 3.8 or later
  - xz
  - 4 GB of free space for ${machine.cache} (or set PATHLIGHT_CACHE to a folder on another disk)
To install the programs:
  Debian, Ubuntu:  sudo apt-get install make python3 xz-utils
  Fedora:          sudo dnf install make python3 xz
  macOS:           xcode-select --install`);
  expect(machine.downloads()).toEqual([]);
});

test.each(['start', 'build'])('npm run %s checks a new clone before it runs npm', (name) => {
  const machine = makeMachine();
  script(join(machine.bin, 'npm'), '');
  const clone = join(machine.folder, 'clone');
  for (const path of ['scripts', 'wasm/toolchain', 'package-lock.json']) {
    cpSync(join(root, path), join(clone, path), { recursive: true });
  }
  const options = { env: machine.env, encoding: 'utf8' };
  const { status, stderr } = spawnSync(
    process.execPath,
    [join(clone, `scripts/${name}.mjs`)],
    options,
  );
  expect(stderr).toContain('sudo apt-get install make tar');
  expect(status).toBe(1);
  expect(machine.downloads()).toEqual([]);
});

test('programs that are too old or do not run count as missing', async () => {
  const { bin } = makeMachine({ programs: ['tar', 'gzip', 'xz'] });
  versioned(join(bin, 'python3'), '3.6.8');
  script(join(bin, 'make'), 'exit 1');
  script(join(bin, 'ninja'), 'exit 127');
  expect(await refusal()).toContain('apt-get install make python3\n');
});

test('an Emscripten on PATH that will not do is found out by the first check', async () => {
  const machine = makeMachine({ programs: ['cmake', 'tar', 'gzip'] });
  emscriptenIn(machine.bin, { refuses: '-std=c++23' });
  expect(await refusal()).toContain('apt-get install make python3 xz-utils\n');
});

test('macOS needs no xz or gzip', async () => {
  makeMachine({ platform: 'darwin', programs: ['tar', 'make'] });
  expect(await refusal()).toContain('apt-get install python3\n');
});

test('Windows is sent to WSL, and told nothing else', async () => {
  makeMachine({ platform: 'win32' });
  expect(await refusal()).toMatch(/^This machine lacks:\n.*inside WSL\)$/);
});

test('a cache that cannot be written is named', async () => {
  const { cache } = makeMachine({ conda });
  writeFileSync(cache, '');
  expect(await refusal()).toContain(`The right to write to ${cache} (or set PATHLIGHT_CACHE`);
});

test('a full disk stops conda before it starts', async () => {
  const machine = makeMachine({ conda, gigabytes: 3.9 });
  expect(await refusal()).toContain('4 GB of free space');
  expect(machine.downloads()).toEqual([]);
});

test('tools that are installed need neither space nor conda', async () => {
  const first = makeMachine({ conda });
  const tools = await setUp();
  const second = makeMachine({ gigabytes: 0 });
  process.env.PATHLIGHT_CACHE = first.cache;
  expect(await setUp()).toEqual(tools);
  expect(second.downloads()).toEqual([]);
});

test.each([
  ['20.18.3', true],
  ['20.19.0', false],
  ['21.7.3', true],
  ['22.11.0', true],
  ['22.12.0', false],
  ['24.0.0', false],
])('Node %s is let through; warned about the tests: %s', async (node, warned) => {
  const { said } = makeMachine({ conda, node });
  await (await newCommand()).checkMachine();
  expect(said.join('\n').includes('the tests need 20.19+')).toBe(warned);
});

const bare = { programs: ['tar', 'gzip'], apt: ['make', 'python3', 'xz'], releases };

test('as root, apt installs all that is missing at once', async () => {
  const machine = makeMachine({ ...bare, isRoot: true });
  expect((await setUp()).generator).toEqual(['-GUnix Makefiles']);
  expect(machine.calls(/^apt-get .*install/)).toEqual([
    expect.stringMatching(/ make python3 xz-utils$/),
  ]);
});

test('apt is left alone by other users', async () => {
  const machine = makeMachine(bare);
  expect(await refusal()).toContain('sudo apt-get install make python3 xz-utils\n');
  expect(machine.downloads()).toEqual([]);
});

test('apt is left alone when it could not mend everything', async () => {
  const machine = makeMachine({ ...bare, isRoot: true, node: '18.19.0' });
  expect(await refusal()).toMatch(/Node 20[\s\S]*make python3 xz-utils/);
  expect(machine.downloads()).toEqual([]);
});

test('when apt fails, what is missing is still named', async () => {
  const { bin } = makeMachine({ ...bare, isRoot: true });
  script(join(bin, 'apt-get'), 'exit 100');
  expect(await refusal()).toContain('sudo apt-get install make python3 xz-utils\n');
});
