// Finding and running programs, and telling the user what is going on.
import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message says it all, so it is shown without a stack. */
export class Failure extends Error {}

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH. */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** What a quick command prints, or '' if it fails. */
export function output(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, encoding: 'utf8', ...options });
  return result.status === 0 ? result.stdout : '';
}

/** `program --version` as major and minor, or zeros when there is no such program. */
export function versionOf(program) {
  const match = program && /(\d+)\.(\d+)/.exec(output(program, ['--version']));
  return { major: Number(match?.[1] ?? 0), minor: Number(match?.[2] ?? 0) };
}

/** Whether `program` runs, and is of this version or a later one. */
export function hasVersion(program, major, minor = 0) {
  const found = versionOf(program);
  return found.major > major || (found.major === major && found.minor >= minor);
}

/** Runs a command in the project's folder. A `quiet` one shows its output only if it fails. */
export function run(program, args, { quiet = false, env = {}, cwd = root } = {}) {
  return new Promise((resolve, reject) => {
    const stream = quiet ? 'pipe' : 'inherit';
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: ['ignore', stream, stream],
    });
    const chunks = [];
    child.stdout?.on('data', (chunk) => chunks.push(chunk));
    child.stderr?.on('data', (chunk) => chunks.push(chunk));
    child.on('error', (error) => reject(new Failure(`Could not run ${program}: ${error.message}`)));
    child.on('close', (code, signal) => {
      if (code === 0) return resolve();
      process.stderr.write(Buffer.concat(chunks));
      reject(new Failure(`${program} failed (${signal ?? `exit code ${code}`}).`));
    });
  });
}

/** Announces a piece of work, and keeps showing signs of life while it lasts. */
export async function step(title, work) {
  const start = Date.now();
  const seconds = () => Math.round((Date.now() - start) / 1000);
  console.log(`> ${title}`);
  const timer = setInterval(() => console.log(`  ${title}: ${seconds()} s so far`), 15_000);
  try {
    const result = await work();
    if (seconds() >= 3) console.log(`  ${title}: done in ${seconds()} s`);
    return result;
  } finally {
    clearInterval(timer);
  }
}
