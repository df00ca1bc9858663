// clang-tidy on every compiled file, as Emscripten sees it. A file takes seconds, so one that has
// passed is checked again only when it, a header that it includes, or a setting has changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { cache } from '../../wasm/toolchain/cache.mjs';
import { wasmProject } from '../../wasm/toolchain/cmake.mjs';
import { emscripten } from '../../wasm/toolchain/emscripten.mjs';
import { Failure, output, root, run } from '../../wasm/toolchain/process.mjs';
import { boostHeaders, clangTool, doctest } from '../../wasm/toolchain/tools.mjs';

const passed = join(cache, 'clang-tidy-passed');

/** The text of `file` and of the project's headers that it includes, however indirectly. */
function sourceTexts(file, texts = new Map()) {
  if (texts.has(file)) return texts;
  texts.set(file, readFileSync(file, 'utf8'));
  const folders = [dirname(file), join(root, 'engine'), join(root, 'tests/engine')];
  for (const [, name] of texts.get(file).matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)) {
    const header = folders.map((folder) => join(folder, name)).find(existsSync);
    if (header) sourceTexts(header, texts);
  }
  return texts;
}

/** What em++ adds to clang's command line: the target, and where the standard library is. */
async function targetFlags() {
  const { bin, env } = await emscripten();
  const ask = (flag) => output(join(bin, 'em++'), [flag], { env: { ...process.env, ...env } });
  // The first compilation puts the system headers in place.
  await run(join(bin, 'em++'), ['-fsyntax-only', '-xc++', '-'], { env, quiet: true });
  const flags = ask('--cflags').trim().split(/\s+/);
  return [...flags, `-resource-dir=${ask('-print-resource-dir').trim()}`];
}

/** The page's listings, and what goes before a student's program, are unknown to CMake. */
function listingUnits() {
  return ['web', 'wasm/src']
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
    )
    .filter((file) => file.endsWith('.cpp'))
    .map((file) => ({ file, command: '', flags: ['--', '-std=c++17'] }));
}

/** So are the benchmark's peers. */
async function peerUnits() {
  const folder = join(root, 'tests/bench/peers');
  const flags = ['--', '-std=c++20', '-isystem', await boostHeaders()];
  return readdirSync(folder)
    .filter((name) => name.endsWith('.cpp'))
    .map((name) => ({ file: join(folder, name), command: '', flags }));
}

export async function clangTidy() {
  const tidy = await clangTool('clang-tidy');
  const project = await wasmProject();
  await project.configure([`-DDOCTEST_INCLUDE_DIR=${await doctest()}`]);
  const units = JSON.parse(readFileSync(join(project.folder, 'compile_commands.json'), 'utf8'));
  units.push(...listingUnits(), ...(await peerUnits()));
  const extra = (await targetFlags()).map((flag) => `--extra-arg=${flag}`);
  const version = output(tidy, ['--version']);
  mkdirSync(passed, { recursive: true });

  const failed = [];
  async function check({ file, command, flags = [] }) {
    const settings = output(tidy, ['--dump-config', file]);
    const inputs = [version, settings, extra, command.replaceAll(root, '')];
    const key = createHash('sha256').update(
      JSON.stringify([inputs, ...sourceTexts(file).values()]),
    );
    const mark = join(passed, key.digest('hex'));
    if (existsSync(mark)) return;
    console.log(`  ${relative(root, file)}`);
    await run(tidy, ['--quiet', '-p', project.folder, ...extra, file, ...flags], {
      quiet: true,
    }).then(
      () => writeFileSync(mark, ''),
      () => failed.push(relative(root, file)),
    );
  }
  async function worker() {
    while (units.length > 0) await check(units.pop());
  }
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (failed.length > 0) throw new Failure(`clang-tidy has findings in ${failed.join(', ')}.`);
}
