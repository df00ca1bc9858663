import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { output, which } from './process.mjs';

const probe = `#include <cstdio>
#include <expected>
int main() { return std::puts(*std::expected<const char*, int>("works")) < 0; }`;

/** A compiler for this machine whose C++23 programs link and run with ASan and UBSan, if any. */
export function hostCompiler() {
  const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
  const works = (compiler) => {
    const program = join(folder, 'probe');
    rmSync(program, { force: true });
    const flags = ['-std=c++2b', '-fsanitize=address,undefined', '-xc++', '-', '-o', program];
    output(compiler, flags, { input: probe });
    return output(program, [], { timeout: 20_000 }).includes('works');
  };
  const candidates = [process.env.CXX, which('c++'), which('g++'), which('clang++')];
  const compiler = candidates.filter(Boolean).find(works);
  rmSync(folder, { recursive: true });
  return compiler;
}
