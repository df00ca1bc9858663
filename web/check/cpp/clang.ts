// Compiles a program with Clang in WebAssembly.

import type { Command } from '@yowasp/clang';
import { CPP_LEVELS, cppError, cppText, type Ran, type Solution } from '../../../wasm/src/web.ts';
import { FLAGS, SOURCES } from './flags.ts';
import { markRecursion, mended, widened } from './target.ts';

/** A judge gives a large stack. It comes first, so that overflowing it is a fault and harms no data. */
const LINKING = `-Wl,--stack-first,-z,stack-size=${256 << 20},--max-memory=${1 << 30},--strip-all`;
/** Without LTO a large array is written out in zeros, which takes this Clang's files minutes. */
const USING = ['-flto', '-include-pch', 'target.pch', '-Xclang', '-fno-validate-pch'];

/** Headers that only g++ or Linux has, and what they declare. */
const FOREIGN = /'((ext|bits|sys|tr1)\/[^']+)' file not found|\/usr\/.*error: ("?WASI|Thread)/;

export type Compiled = { wasm: Uint8Array } | Ran;

export function compiler(
  clang: Command,
  precompiled: Uint8Array,
): (solution: Solution) => Promise<Compiled> {
  const compile = async (text: string): Promise<Uint8Array | string> => {
    let errors = '';
    const decoder = new TextDecoder();
    const stderr = (bytes: Uint8Array | null): void => {
      if (bytes) errors += decoder.decode(bytes, { stream: true });
    };
    const files = { ...SOURCES, 'target.pch': precompiled, 'all.cpp': text };
    const values = ['clang++', ...FLAGS, ...USING, LINKING, 'all.cpp', '-o', 'solution'];
    try {
      return (await clang(values, files, { stderr }))?.solution as Uint8Array;
    } catch (error) {
      return errors || String(error);
    }
  };
  return async ({ code, isFunction }) => {
    let [text, errors] = [widened(code), ''];
    for (const level of CPP_LEVELS) {
      for (let before = ''; before !== text; [before, text] = [text, mended(text, errors)]) {
        const more = level === 'nothing' ? undefined : markRecursion;
        const made = await compile(cppText(text, isFunction, level, more));
        if (typeof made !== 'string') return { wasm: made };
        errors = made;
      }
    }
    const [foreign, header] = FOREIGN.exec(errors) ?? [];
    const failure = foreign ? 'our-limit' : 'not-compiled';
    return {
      output: '',
      failure,
      ...cppError(errors),
      ...(foreign && { error: `header ${header ?? ''}` }),
    };
  };
}
