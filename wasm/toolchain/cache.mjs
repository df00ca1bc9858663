// Tools that the machine lacks go into the user's cache folder, where every clone finds them.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { withLock } from './lock.mjs';
import { Failure, run, step, which } from './process.mjs';

const userCache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
export const cache = resolve(process.env.PATHLIGHT_CACHE || join(userCache, 'pathlight'));

/** The folder `name` in the cache, which `fill(folder)` makes the first time. */
export function cached(name, fill) {
  const folder = join(cache, name);
  // Tools record their own location, so they cannot be installed elsewhere and moved in. A marker
  // tells an interrupted installation from a whole one.
  const unfinished = `${folder}.unfinished`;
  return withLock(folder, async () => {
    if (existsSync(folder) && !existsSync(unfinished)) return folder;
    writeFileSync(unfinished, '');
    rmSync(folder, { recursive: true, force: true });
    await step(`Installing ${name} into ${cache}`, () => fill(folder));
    rmSync(unfinished);
    return folder;
  });
}

function condaClient() {
  return which('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
}

/** Whether `condaPackage` can provide this package. */
export function condaHas(name, version) {
  return Boolean(condaClient()) || existsSync(join(cache, `${name}-${version}`));
}

/** The folder of a conda-forge package, with any `companions` of the same version. */
export function condaPackage(name, version, companions = []) {
  return cached(`${name}-${version}`, (folder) => {
    const client = condaClient();
    if (!client) {
      throw new Failure(`Install ${name} ${version}, or put micromamba, mamba or conda on PATH.`);
    }
    const channel = ['-c', 'conda-forge', '--override-channels'];
    const wanted = [name, ...companions].map((one) => `${one}=${version}`);
    const args = ['create', '-y', '-p', folder, ...channel, ...wanted];
    return run(client, args, { quiet: true });
  });
}

/** Unpacks a project's own release archive (a .tar.gz with one top folder) as `folder`. */
export async function unpackRelease(url, folder) {
  const response = await fetch(url).catch((error) => ({ statusText: error.message }));
  if (!response.ok) {
    throw new Failure(
      `Could not download ${url} (${response.statusText}). ` +
        'With micromamba, mamba or conda on PATH, tools come from conda-forge instead.',
    );
  }
  const archive = `${folder}.tar.gz`;
  writeFileSync(archive, Buffer.from(await response.arrayBuffer()));
  mkdirSync(folder);
  await run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
  rmSync(archive);
}
