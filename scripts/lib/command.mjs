// What the scripts share. Until `command` has installed the npm packages they cannot be imported,
// so the scripts import whatever needs them on demand.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkMachine } from '../../wasm/toolchain/machine.mjs';
import { space } from '../../wasm/toolchain/needs.mjs';
import { Failure, root, run, step } from '../../wasm/toolchain/process.mjs';

function lockedPackages(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Compares versions, not dates: a checkout touches the lock file without changing it. */
function packagesAreCurrent() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(([path, wanted]) =>
    path in installed ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
}

/** Checks the machine, installs the npm packages and does `work`; a failure sets the exit code. */
export async function command(work) {
  try {
    const current = packagesAreCurrent();
    await checkMachine(current ? [] : [space(1, root)]);
    if (!current) {
      // If this is a link to another checkout's packages, npm would follow it and replace those.
      rmSync(join(root, 'node_modules'), { recursive: true, force: true });
      const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
      await step('Installing npm packages', () => run('npm', args));
    }
    await work();
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exitCode = 1;
  }
}

/** The parts named on the command line, in the order of `all`; all of them if none is named. */
export function chosenParts(all, named = process.argv.slice(2)) {
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) throw new Failure(`Unknown part "${unknown}". The parts are: ${all.join(', ')}.`);
  return named.length > 0 ? all.filter((name) => named.includes(name)) : all;
}

/** Runs every check, even after one has failed, so that one run shows all there is to fix. */
export async function runChecks(checks, names) {
  const failed = [];
  for (const name of names) {
    try {
      await checks[name]();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(', ')}.`);
  console.log(`\nPassed: ${names.join(', ')}.`);
}

/** Runs a program of an npm package. */
export function runPackage(name, args, options) {
  return run(join(root, 'node_modules/.bin', name), args, options);
}
