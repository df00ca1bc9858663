// Runs the listings as a reader would: as whole programs, on standard input.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../../wasm/toolchain/cache.mjs';
import { emscripten } from '../../wasm/toolchain/emscripten.mjs';
import { run, versionOf, which } from '../../wasm/toolchain/process.mjs';

/** Runs a program on many inputs, and notes the lines that each run passes. */
const TRACER = `
import contextlib, io, json, sys
text, inputs = json.load(sys.stdin)
code, runs = compile(text, "listing", "exec"), []
def note(frame, event, _):
    if frame.f_code is not code: return None
    if event == "line": lines.append(frame.f_lineno - 1)
    return note
for given in inputs:
    sys.stdin, out, lines = io.StringIO(given), io.StringIO(), []
    with contextlib.redirect_stdout(out):
        sys.settrace(note)
        exec(code, {})
        sys.settrace(None)
    runs.append({"output": out.getvalue(), "lines": lines})
print(json.dumps(runs))
`;

/** The user's Python, or else the one that came with Emscripten: from conda-forge, or in the SDK. */
async function python() {
  const own = which('python3', 'python');
  if (versionOf(own).major === 3) return own;
  const { bin } = await emscripten();
  const sdk = join(bin, '../../python');
  const folders = existsSync(sdk) ? readdirSync(sdk).map((name) => join(sdk, name, 'bin')) : [];
  return [bin, ...folders].map((folder) => join(folder, 'python3')).find(existsSync) ?? 'python3';
}

export async function runPython(text, inputs) {
  const options = { input: JSON.stringify([text, inputs]), maxBuffer: 2 ** 26 };
  return JSON.parse(execFileSync(await python(), ['-c', TRACER], options));
}

export async function runCpp(text, inputs) {
  const host = process.env.CXX || which('c++', 'g++', 'clang++');
  const native = versionOf(host).major > 0;
  const flags = ['-std=c++17', '-Wall', '-Wextra', '-Werror'];
  const name = native ? 'program' : 'program.cjs';
  const key = createHash('sha256').update(JSON.stringify([text, native && host, flags]));
  const folder = await cached(`listing-${key.digest('hex').slice(0, 16)}`, async (into) => {
    mkdirSync(into);
    writeFileSync(join(into, 'main.cpp'), text);
    const { bin, env } = native ? {} : await emscripten();
    const args = [...flags, 'main.cpp', '-o', name];
    await run(native ? host : join(bin, 'em++'), args, { cwd: into, env, quiet: true });
  });
  const [program, ...args] = [...(native ? [] : [process.execPath]), join(folder, name)];
  return inputs.map((input) => execFileSync(program, args, { input, encoding: 'utf8' }));
}
