import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linkFlags } from '../../wasm/toolchain/probe.mjs';
import { root } from '../../wasm/toolchain/process.mjs';
import { makeMachine, newCommand, setUp } from './machine.js';
import { emscriptenIn } from './stand-ins.js';

const withConda = () => makeMachine({ programs: ['cmake', 'ninja'], conda: ['emscripten'] });
const pinned = ({ cache }) => join(cache, 'emscripten-4.0.9/bin');

test('an Emscripten on PATH that builds the probe is used, and probed once', async () => {
  const machine = withConda();
  emscriptenIn(machine.bin, { version: '5.0.1' });
  expect((await setUp()).emscripten).toBe(machine.bin);
  expect((await setUp()).emscripten).toBe(machine.bin);
  expect(machine.calls(/probe\.cpp/)).toHaveLength(1);
  expect(machine.downloads()).toEqual([]);
});

test.each([
  ['it is 3.1.6, and the project needs 4 or later', { version: '3.1.6' }],
  ['it cannot compile C++23 with embind', { refuses: '-std=c++23' }],
  ["it cannot link with the project's flags", { refuses: '-sTEXTDECODER=2' }],
  ['what it builds does not run', { answer: 'nonsense' }],
  ['its em++ does not run', {}, 'em++'],
  ['it has no emcmake', {}, 'emcmake'],
  ['its em-config does not say', {}, 'em-config'],
  ['it lacks the licence', {}, 'system/lib/libcxx/LICENSE.TXT'],
])('the pinned one is used when %s', async (reason, options, absent) => {
  const machine = withConda();
  emscriptenIn(machine.bin, options);
  if (absent) rmSync(join(machine.bin, absent));
  expect((await setUp()).emscripten).toBe(pinned(machine));
  expect(machine.said.join('\n')).toContain(`Not using ${join(machine.bin, 'emcc')}: ${reason}`);
});

test('a fault is remembered until the version changes', async () => {
  const machine = withConda();
  emscriptenIn(machine.bin, { refuses: '-lembind' });
  await setUp();
  emscriptenIn(machine.bin);
  expect((await setUp()).emscripten).toBe(pinned(machine));
  emscriptenIn(machine.bin, { version: '4.0.10' });
  expect((await setUp()).emscripten).toBe(machine.bin);
});

test('deleting the file that the message names gives a mended one another try', async () => {
  const machine = withConda();
  emscriptenIn(machine.bin, { refuses: '-lembind' });
  await setUp();
  emscriptenIn(machine.bin);
  rmSync(/delete (.+) to try it again/.exec(machine.said.join('\n'))[1]);
  expect((await setUp()).emscripten).toBe(machine.bin);
});

test("Homebrew's layout is used: wrappers on PATH, and a licence above libexec", async () => {
  const machine = withConda();
  const keg = join(machine.folder, 'Cellar/emscripten/4.0.9');
  emscriptenIn(machine.bin, { home: join(keg, 'libexec') });
  renameSync(join(keg, 'libexec/LICENSE'), join(keg, 'LICENSE'));
  const { emscripten, runtimeLicences } = await newCommand();
  expect((await emscripten()).bin).toBe(machine.bin);
  expect(runtimeLicences((await emscripten()).home)).toEqual([
    ['Emscripten', 'of Emscripten'],
    ['musl', 'of musl'],
    ['libc++', 'of libc++'],
  ]);
});

test('one that works only through its wrapper is passed over, as CMake does not call that', async () => {
  const machine = withConda();
  emscriptenIn(machine.bin);
  emscriptenIn(machine.bin, { home: join(machine.folder, 'libexec'), refuses: '-lembind' });
  expect((await setUp()).emscripten).toBe(pinned(machine));
});

test("one in the user's conda environment gets the npm package's Binaryen", async () => {
  const machine = withConda();
  emscriptenIn(machine.bin);
  mkdirSync(join(machine.folder, 'conda-meta'));
  const { bin, env } = await (await newCommand()).emscripten();
  expect(bin).toBe(machine.bin);
  expect(env.EM_BINARYEN_ROOT).toMatch(/binaryen$/);
});

test('the probe links with the settings that CMakeLists.txt gives the modules', () => {
  const text = readFileSync(join(root, 'CMakeLists.txt'), 'utf8');
  const forModules = text.replace(/^.*engine_tests.*$/gm, '');
  const settings = (flags) => new Set(flags.match(/-s[A-Z][\w=,]+/g));
  expect(settings(linkFlags.join(' '))).toEqual(settings(forModules));
});
