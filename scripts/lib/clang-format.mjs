import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../../wasm/toolchain/process.mjs';
import { clangTool } from '../../wasm/toolchain/tools.mjs';

/** Runs clang-format with `flags` on every C++ file. */
export async function clangFormat(flags) {
  const files = ['engine', 'wasm', 'web', 'tests']
    .map((name) => join(root, name))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.[ch]pp$/.test(path) && !path.includes('/node_modules/'));
  await run(await clangTool('clang-format'), [...flags, ...files]);
}
