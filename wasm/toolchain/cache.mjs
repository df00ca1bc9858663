// Tools that the machine lacks go into the user's cache folder, where every clone finds them.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { withLock } from './lock.mjs';
import { Failure, run, step, which } from './process.mjs';

const userCache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
export const cache = resolve(process.env.PATHLIGHT_CACHE || join(userCache, 'pathlight'));

// Tools record their own location, so they cannot be installed elsewhere and moved in. A marker
// tells an interrupted installation from a whole one.
const marker = (name) => join(cache, `${name}.unfinished`);

export function isCached(name) {
  return existsSync(join(cache, name)) && !existsSync(marker(name));
}

/** The folder `name` in the cache, which `fill(folder)` makes the first time. */
export function cached(name, fill) {
  const folder = join(cache, name);
  const clear = () => rmSync(folder, { recursive: true, force: true });
  return withLock(folder, async () => {
    if (isCached(name)) return folder;
    writeFileSync(marker(name), '');
    clear();
    try {
      await step(`Installing ${name} into ${cache}`, () => fill(folder));
    } catch (error) {
      // The next route needs the space.
      clear();
      throw error;
    }
    rmSync(marker(name));
    return folder;
  });
}

export function condaClient() {
  return which('micromamba', 'mamba', 'conda') || process.env.MAMBA_EXE || process.env.CONDA_EXE;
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

async function download(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    throw new Failure(`Could not download ${url} (${error.cause?.code ?? error.message}).`);
  }
}

/** Unpacks a project's own release archive (a .tar.gz with one top folder) as `folder`. */
export async function unpackRelease(url, folder) {
  const archive = join(folder, 'release.tar.gz');
  mkdirSync(folder);
  writeFileSync(archive, await download(url));
  await run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
  rmSync(archive);
}
