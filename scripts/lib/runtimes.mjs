// Puts Python and Clang into the site, as web/check/runtimes.ts lists them.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root, step } from '../../wasm/toolchain/process.mjs';
import { imported } from './bundle.mjs';

const clangPackage = join(root, 'node_modules/@yowasp/clang/gen');

async function precompiled() {
  const { FLAGS, SOURCES } = await imported('web/check/cpp/flags.ts');
  const { runClang } = await import('@yowasp/clang');
  const values = ['clang++', ...FLAGS, '-x', 'c++-header', 'target.hpp', '-o', 'target.pch'];
  await runClang(null, {}, { fetchProgress() {} });
  return (await runClang(values, SOURCES))['target.pch'];
}

function clangFile(name) {
  if (name.endsWith('.pch'))
    return step('Precompiling the header for C++ in the page', precompiled);
  if (name !== 'clang.mjs') return readFileSync(join(clangPackage, name));
  // It is imported from a data: address, against which no other can be resolved.
  return readFileSync(join(clangPackage, 'bundle.js'), 'utf8').replaceAll(
    'import.meta.url',
    '"memory:/"',
  );
}

/** Packing takes half a minute, and a name changes with its content. */
async function packed(folder, name) {
  const file = join(root, 'build', folder, name);
  if (!existsSync(file)) {
    mkdirSync(join(file, '..'), { recursive: true });
    writeFileSync(`${file}.part`, gzipSync(await clangFile(name.replace(/\.bin$/, ''))));
    renameSync(`${file}.part`, file);
  }
  return file;
}

export async function copyRuntimes(site) {
  const { PYTHON, CLANG } = await imported('web/check/runtimes.ts');
  for (const [{ folder, names }, language, find] of [
    [PYTHON, 'python', (_, name) => join(root, 'node_modules/pyodide', name)],
    [CLANG, 'cpp', packed],
  ]) {
    mkdirSync(join(site, folder), { recursive: true });
    for (const name of names) copyFileSync(await find(folder, name), join(site, folder, name));
    copyFileSync(join(root, 'web/check', language, 'notice.txt'), join(site, folder, 'NOTICE.txt'));
  }
}
