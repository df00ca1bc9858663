// node scripts/test.mjs [engine] [native] [js] [tours] [webkit] [problems] [languages]
import { join } from 'node:path';
import { needPrograms } from '../wasm/toolchain/apt.mjs';
import { nativeProject, wasmProject } from '../wasm/toolchain/cmake.mjs';
import { hostCompiler } from '../wasm/toolchain/host-compiler.mjs';
import { run, step } from '../wasm/toolchain/process.mjs';
import { doctest } from '../wasm/toolchain/tools.mjs';
import { chosenParts, command, runChecks, runPackage } from './lib/command.mjs';
import { build } from './lib/parts.mjs';

async function compileTests(project, where) {
  const options = [`-DDOCTEST_INCLUDE_DIR=${await doctest()}`];
  await step(`Compiling the engine's tests ${where}`, () => project.build('engine_tests', options));
  return join(project.folder, 'engine_tests');
}

async function engine() {
  const tests = await compileTests(await wasmProject(), 'for Node');
  await step('Testing the engine under Node', () => run(process.execPath, [`${tests}.cjs`]));
}

async function native(compiler) {
  const tests = await compileTests(await nativeProject(compiler), 'with ASan and UBSan');
  await step('Testing the engine with ASan and UBSan', () => run(tests, []));
}

async function inBrowsers(mode) {
  await build();
  const { installBrowsers } = await import('./lib/browsers.mjs');
  await installBrowsers();
  await runPackage('vitest', ['run', '--mode', mode]);
}

const js = () => inBrowsers('quick');
const tours = () => inBrowsers('tours');

async function webkit() {
  await build();
  const { webkitPrograms } = await import('./lib/browsers.mjs');
  await webkitPrograms();
  await runPackage('vitest', ['run', '--mode', 'webkit']);
}

async function problems() {
  await build();
  await runPackage('vitest', ['run', '--mode', 'problems']);
}

async function languages() {
  await build();
  const { installBrowsers } = await import('./lib/browsers.mjs');
  await installBrowsers();
  await needPrograms({ python3: 'python3', 'g++': 'g++', javac: 'default-jdk-headless' });
  await runPackage('vitest', ['run', '--mode', 'languages']);
}

const USUAL = ['engine', 'native', 'js'];
/** These run only when they are named. */
const SLOW = ['tours', 'webkit', 'problems', 'languages'];

await command(async () => {
  let parts = process.argv.length > 2 ? chosenParts([...USUAL, ...SLOW]) : USUAL;
  const compiler = parts.includes('native') && hostCompiler();
  if (parts.includes('native') && !compiler) {
    console.log('> Skipping the native tests: no compiler here has C++23, ASan and UBSan');
    parts = parts.filter((part) => part !== 'native');
  }
  await runChecks(
    { engine, native: () => native(compiler), js, tours, webkit, problems, languages },
    parts,
  );
});
