// Rewrites a program that was written for g++ on 64 bits, so that it means the same to our Clang.
// No line moves.

import { enclosing, type Source } from '../../../wasm/src/web.ts';

/** Comments and literals come first, so that nothing inside them is taken for code. */
const PIECES =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|#\s*include.*|(?:\.|->|::)?\s*\w+(?:[ \t]+(?:long|double)\b)*/g;

const WIDER: Record<string, string> = {
  ...{ LONG_MAX: 'LLONG_MAX', LONG_MIN: 'LLONG_MIN', ULONG_MAX: 'ULLONG_MAX' },
  ...{ stol: 'stoll', atol: 'atoll', strtol: 'strtoll', labs: 'llabs' },
};

/** Here `long` has 32 bits. */
export function widened(code: string): string {
  return code.replace(PIECES, (piece) => {
    if (piece.startsWith('"')) return piece.replace(/%(\d*)l([dixu])/g, '%$1ll$2');
    if (/^['#/]/.test(piece) || /\blong\s+(long|double)\b/.test(piece)) return piece;
    return piece
      .replace(/\blong\b/, 'long long')
      .replace(/^(\s*(?:\d+|0x[\da-f]+)u?)l$/i, '$1LL')
      .replace(/\w+$/, (word) => (Object.hasOwn(WIDER, word) ? WIDER[word] : word));
  });
}

/** Lets target.cpp count the depth. A lambda that is handed itself is called by its parameter's name. */
export function markRecursion(source: Source): void {
  for (const { call, owner, name } of source.calls()) {
    const caller = enclosing(call, /^(FunctionDefinition|LambdaExpression)$/);
    const whole = caller?.name === 'LambdaExpression' ? caller.parent : caller;
    const head = source.text(whole).split('{', 1)[0];
    if (!owner && name !== 'main' && new RegExp(`\\b${name}\\s*[(=,]`).test(head))
      source.wrap(call, '_pathlight::deep([&] { return ', '; })');
  }
}

const ZEROED = /(\w+)((?:\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*;/g;
const CLASH =
  /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/g;

/** Takes away the causes of errors that g++ would not have. It is the same text if there are none. */
export function mended(code: string, errors: string): string {
  // All headers are included here, so a program's own name may be one of theirs.
  const clashing = Array.from(errors.matchAll(CLASH), ([, one, other]) => one ?? other);
  const renamed = code.replace(PIECES, (piece, at: number) => {
    const isTemplate = /^<[\w\s:,<>]*>\s*\w/.test(code.slice(at + piece.length));
    // `::size` is the program's own, and `std::size` is not.
    const name = /[\w>]/.test(code[at - 1] ?? '') ? piece : piece.replace(/^::/, '');
    return clashing.includes(name.trim()) && !isTemplate ? `${piece}_` : piece;
  });
  const lines = renamed.replace(/^main\s*\(/m, 'int $&').split('\n');
  for (const [, line] of errors.matchAll(/solution\.cpp:(\d+):\d+: error: variable-sized object/g))
    lines[Number(line) - 1] = lines[Number(line) - 1].replace(
      ZEROED,
      '$1$2; memset($1, 0, sizeof $1);',
    );
  return lines.join('\n');
}
