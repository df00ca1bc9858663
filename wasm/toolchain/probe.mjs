// Whether an Emscripten can build the project, found out by building and running probe.cpp.
// Like CMake, this calls the compiler in Emscripten's `home`, which lacks what a wrapper sets.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cache } from './cache.mjs';
import { runtimeLicences } from './licences.mjs';
import { Failure, output, root, run, step } from './process.mjs';

const source = join(root, 'wasm/toolchain/probe.cpp');

// A figure's flags in CMakeLists.txt, so the system libraries that get compiled are needed anyway.
const shared = ['-Oz', '-msimd128', '-fno-rtti'];
const compileFlags = [
  ...shared,
  '-std=c++23',
  '-flto',
  '-fno-exceptions',
  '-DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0',
];
export const linkFlags = [
  ...shared,
  '-lembind',
  '--no-entry',
  '-sALLOW_MEMORY_GROWTH=1',
  '-sMAXIMUM_MEMORY=4GB',
  '-sINCOMING_MODULE_JS_API=instantiateWasm',
  '-sTEXTDECODER=2',
  '-sMODULARIZE=1',
  '-sEXPORT_ES6=1',
  '-sENVIRONMENT=web,worker',
  '-sFILESYSTEM=0',
  '-sDYNAMIC_EXECUTION=0',
  '-sMALLOC=emmalloc',
  '-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=30',
];

/** Loads the module as the library does. */
const caller = `
import { readFileSync } from 'node:fs';
import create from './probe.mjs';
const module = new WebAssembly.Module(readFileSync('probe.wasm'));
const probe = await create({
  instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports), module),
});
console.log(probe.answer('wide?'));`;

/** What is wrong with what this Emscripten builds, or '' if nothing is. */
async function findFault({ home, env }) {
  const cwd = mkdtempSync(join(tmpdir(), 'pathlight-'));
  const fails = (args) =>
    run(join(home, 'em++'), args, { cwd, env, quiet: true }).then(
      () => false,
      () => true,
    );
  try {
    if (await fails([...compileFlags, '-c', source, '-o', 'probe.o'])) {
      return 'it cannot compile C++23 with embind';
    }
    if (await fails([...linkFlags, 'probe.o', '-o', 'probe.mjs'])) {
      return "it cannot link with the project's flags";
    }
    const answer = output(process.execPath, ['--input-type=module', '-e', caller], { cwd });
    return answer.trim() === '7 bits' ? '' : 'what it builds does not run';
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * Fails, with the reason, unless `emscripten` can build the project. A pass is remembered until it
 * or the probe changes, and so is a fault if `rememberFault`.
 */
export async function probe(emscripten, { rememberFault = false } = {}) {
  const { bin, home, env } = emscripten;
  const about = output(join(home, 'em++'), ['--version'], { env: { ...process.env, ...env } });
  const [version, major] = /(\d+)\.\d+\.\d+/.exec(about) ?? [];
  if (!version) throw new Failure('its em++ does not run');
  if (Number(major) < 4) throw new Failure(`it is ${version}, and the project needs 4 or later`);
  if (!existsSync(join(bin, 'emcmake'))) throw new Failure('it has no emcmake');
  runtimeLicences(home);

  // PATH is left out, as npm changes it from one command to the next.
  const settings = { ...env, PATH: undefined };
  const inputs = [home, about, settings, compileFlags, linkFlags, readFileSync(source, 'utf8')];
  const key = createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);
  const verdict = join(cache, 'emscripten-verdicts', key);
  if (!existsSync(verdict)) {
    console.log(`> Found Emscripten ${version} in ${bin}`);
    const title = 'Trying it, which compiles any system libraries that it lacks';
    const fault = await step(title, () => findFault(emscripten));
    if (fault && !rememberFault) throw new Failure(fault);
    mkdirSync(dirname(verdict), { recursive: true });
    writeFileSync(verdict, fault);
  }
  const fault = readFileSync(verdict, 'utf8');
  if (fault) throw new Failure(`${fault} (delete ${verdict} to try it again)`);
}
