// Runs the Python listings as a reader would: as whole programs, on standard input.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { emscripten } from '../../wasm/toolchain/emscripten.mjs';
import { versionOf, which } from '../../wasm/toolchain/process.mjs';

/** Runs a program on many inputs, and notes the lines that each run passes. */
const TRACER = `
import contextlib, io, json, sys
text, inputs = json.load(sys.stdin)
code, runs = compile(text, "listing", "exec"), []
def note(frame, event, _):
    if frame.f_code.co_filename != "listing": return None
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
  if (versionOf(own).major === 3)
    // A version manager's shim takes longer to start than a listing to run.
    return execFileSync(own, ['-c', 'import sys; print(sys.executable)'], {
      encoding: 'utf8',
    }).trim();
  const { bin } = await emscripten();
  const sdk = join(bin, '../../python');
  const folders = existsSync(sdk) ? readdirSync(sdk).map((name) => join(sdk, name, 'bin')) : [];
  return [bin, ...folders].map((folder) => join(folder, 'python3')).find(existsSync) ?? 'python3';
}

const interpreter = await python();

export function runPython(text, inputs) {
  const options = { input: JSON.stringify([text, inputs]), maxBuffer: 2 ** 26 };
  return JSON.parse(execFileSync(interpreter, ['-c', TRACER], options));
}
