import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMachine, newCommand, refusal, setUp } from './machine.js';
import { emscriptenIn, script, versioned } from './stand-ins.js';

const conda = ['emscripten', 'cmake', 'ninja'];
const releases = ['emsdk', 'cmake'];
const programs = ['make', 'python3', 'xz', 'tar', 'gzip'];
const withNinja = (path) => ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${path}`];

const fromConda = ({ cache }) => ({
  emscripten: join(cache, 'emscripten-4.0.9/bin'),
  cmake: join(cache, 'cmake-3/bin/cmake'),
  generator: withNinja(join(cache, 'ninja-1/bin/ninja')),
});

const withoutConda = ({ cache }) => ({
  emscripten: join(cache, 'emsdk-4.0.9/upstream/emscripten'),
  cmake: join(cache, 'cmake-3.31.6/bin/cmake'),
  generator: ['-GUnix Makefiles'],
});

test('conda alone is enough, and is asked for conda-forge only', async () => {
  const machine = makeMachine({ conda });
  expect(await setUp()).toEqual(fromConda(machine));
  const asked = expect.stringContaining(' -c conda-forge --override-channels ');
  expect(machine.downloads()).toEqual([asked, asked, asked]);
});

test('without conda, the official releases and make are used', async () => {
  const machine = makeMachine({ programs, releases });
  expect(await setUp()).toEqual(withoutConda(machine));
  expect(machine.calls(/^emsdk/)).toEqual(['emsdk install 4.0.9', 'emsdk activate 4.0.9']);
});

test('a CMake that is too old is passed over', async () => {
  const machine = makeMachine({ conda });
  versioned(join(machine.bin, 'cmake'), '3.16.3');
  expect(await setUp()).toEqual(fromConda(machine));
});

test('a conda that fails falls through, and leaves no half of a tool behind', async () => {
  const machine = makeMachine({ programs, conda: [], releases: [...releases, 'doctest'] });
  expect(await setUp()).toEqual(withoutConda(machine));
  expect(existsSync(join(machine.cache, 'emscripten-4.0.9'))).toBe(false);
  const { doctest } = await newCommand();
  expect(existsSync(join(await doctest(), 'doctest'))).toBe(true);
});

test('once a later route has installed a tool, conda is not asked for it again', async () => {
  const machine = makeMachine({ programs, conda: [], releases });
  await setUp();
  await setUp();
  expect(machine.calls(/^micromamba .* (emscripten|cmake)=/)).toHaveLength(2);
});

test('tools that conda installs but that do not work fall through', async () => {
  const machine = makeMachine({ programs, conda, releases });
  const channel = join(machine.folder, 'channel');
  emscriptenIn(join(channel, 'emscripten/bin'), { refuses: '-lembind' });
  for (const name of ['cmake', 'ninja']) script(join(channel, name, 'bin', name), 'exit 127');
  expect(await setUp()).toEqual(withoutConda(machine));
});

test('a fault of the pinned Emscripten is not held against it', async () => {
  const machine = makeMachine({ conda });
  const home = join(machine.folder, 'channel/emscripten/bin');
  emscriptenIn(home, { refuses: '-lembind' });
  expect(await refusal()).toContain("conda-forge: it cannot link with the project's flags");
  emscriptenIn(home);
  expect(await setUp()).toEqual(fromConda(machine));
});

test('an interrupted installation is done again', async () => {
  const machine = makeMachine({ conda });
  mkdirSync(join(machine.cache, 'emscripten-4.0.9'), { recursive: true });
  writeFileSync(join(machine.cache, 'emscripten-4.0.9.unfinished'), '');
  expect(await setUp()).toEqual(fromConda(machine));
});

test('when every route fails, the message gives the reason of each', async () => {
  makeMachine({ programs, conda: [] });
  expect((await refusal()).split('\n')).toEqual([
    'Could not get Emscripten.',
    expect.stringMatching(/^Tried conda-forge: .*micromamba failed/),
    expect.stringMatching(/^Tried its official release: Could not download .*status 404/),
  ]);
});

test('the needs of a later route are checked before its download', async () => {
  const machine = makeMachine({ programs: ['tar', 'gzip'], conda: [], releases });
  expect(await refusal()).toContain('sudo apt-get install python3 xz-utils\n');
  expect(machine.calls(/^fetch/)).toEqual([]);
});

const machines = fc.record({
  programs: fc.subarray([...programs, 'cmake', 'ninja'], { minLength: 3 }),
  conda: fc.option(fc.subarray(conda), { nil: undefined, freq: 3 }),
  releases: fc.subarray(releases, { minLength: 1 }),
  emcc: fc.constantFrom('none', 'sound', 'faulty'),
});

test.each(fc.sample(machines, { seed: 13, numRuns: 20 }))(
  'made-up machine %# gets each tool by its first route that works',
  async (given) => {
    const machine = makeMachine(given);
    if (given.emcc === 'sound') emscriptenIn(machine.bin);
    if (given.emcc === 'faulty') emscriptenIn(machine.bin, { refuses: '-lembind' });
    const has = (...names) => names.every((name) => given.programs.includes(name));
    const released = (name) => given.releases.includes(name) && has('tar', 'gzip');
    const pick = (tool, own, name, last) =>
      own ||
      (given.conda?.includes(name) && fromConda(machine)[tool]) ||
      (last && withoutConda(machine)[tool]);
    const onPath = (name) => has(name) && join(machine.bin, name);
    const emsdk = released('emsdk') && has('python3', 'xz');
    const wanted = {
      emscripten: pick('emscripten', given.emcc === 'sound' && machine.bin, 'emscripten', emsdk),
      cmake: pick('cmake', onPath('cmake'), 'cmake', released('cmake')),
      generator: pick(
        'generator',
        has('ninja') && withNinja(onPath('ninja')),
        'ninja',
        has('make'),
      ),
    };
    if (Object.values(wanted).every(Boolean)) expect(await setUp()).toEqual(wanted);
    else expect(await refusal()).toMatch(/^(This machine lacks:|Could not get )/);
  },
);
