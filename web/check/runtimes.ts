// The large files that run Python and compile C++. The build copies them, and the page fetches them
// when they are first needed.

import { devDependencies } from '../../package.json';
import { PRECOMPILED } from './cpp/flags.ts';

export interface Runtime {
  folder: string;
  names: string[];
  /** Of all its files, for the progress bar. */
  megabytes: number;
}

export const PYTHON: Runtime = {
  folder: `python-${devDependencies.pyodide}`,
  names: [
    'pyodide.mjs',
    'pyodide.asm.mjs',
    'pyodide.asm.wasm',
    'python_stdlib.zip',
    'pyodide-lock.json',
  ],
  megabytes: 13,
};

/** Gzipped, since some hosts take no file of over 25 MiB. None would unpack a `.bin` by itself. */
export const CLANG: Runtime = {
  folder: `clang-${devDependencies['@yowasp/clang']}`,
  names: [
    ...['clang.mjs', 'llvm-resources.tar', PRECOMPILED],
    ...['', '2', '3', '4'].map((part) => `llvm.core${part}.wasm`),
  ].map((name) => `${name}.bin`),
  megabytes: 42,
};
