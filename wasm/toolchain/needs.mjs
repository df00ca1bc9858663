// What cannot be put into the cache, so the machine must have it. A need has a `name`, tells whether
// it `isMet`, and has either the `packages` that meet it or some `advice`.
// Importing statfsSync by name would stop an old Node before it is told that it is too old.
import fs from 'node:fs';
import { aptInstall } from './apt.mjs';
import { cache } from './cache.mjs';
import { Failure, hasVersion, which } from './process.mjs';

export const node = {
  name: 'Node 20 or later',
  isMet: () => Number.parseInt(process.versions.node, 10) >= 20,
  advice: `this is ${process.versions.node}; get a newer one from https://nodejs.org`,
};

export const unix = {
  name: 'Linux or macOS',
  isMet: () => process.platform !== 'win32',
  advice: 'on Windows, run "wsl --install" and work inside WSL',
};

// These two are run, as macOS has programs of their names that only offer to install them.
export const make = {
  name: 'make or Ninja',
  isMet: () => hasVersion(which('make'), 3),
  packages: { debian: 'make', fedora: 'make' },
};

export const python = {
  name: 'Python 3.8 or later',
  isMet: () => hasVersion(which('python3'), 3, 8),
  packages: { debian: 'python3', fedora: 'python3' },
};

const program = (name, debian = name) => ({
  name,
  isMet: () => Boolean(which(name)),
  packages: { debian, fedora: name },
});

/** The tar of macOS decompresses by itself, and GNU tar calls a program. */
const decompressor = (need) => ({
  ...need,
  isMet: () => process.platform === 'darwin' || need.isMet(),
});

export const tar = program('tar');
export const gzip = decompressor(program('gzip'));
export const xz = decompressor(program('xz', 'xz-utils'));

export const writableCache = {
  name: `The right to write to ${cache}`,
  isMet() {
    try {
      fs.mkdirSync(cache, { recursive: true });
      fs.accessSync(cache, fs.constants.W_OK);
      return true;
    } catch {
      return false;
    }
  },
  advice: 'or set PATHLIGHT_CACHE to another folder',
};

export function space(gigabytes, folder = cache) {
  return {
    name: `${gigabytes} GB of free space for ${folder}`,
    isMet() {
      try {
        const { bavail, bsize } = fs.statfsSync(folder);
        return bavail * bsize >= gigabytes * 1e9;
      } catch {
        // A disk that does not tell its size may well be large enough.
        return true;
      }
    },
    advice: folder === cache ? 'or set PATHLIGHT_CACHE to a folder on another disk' : undefined,
  };
}

function describe(missing) {
  const lines = missing.map(({ name, advice }) => `  - ${name}${advice ? ` (${advice})` : ''}`);
  const packages = (system) => missing.flatMap((need) => need.packages?.[system] ?? []).join(' ');
  if (packages('debian')) {
    lines.push(
      'To install the programs:',
      `  Debian, Ubuntu:  sudo apt-get install ${packages('debian')}`,
      `  Fedora:          sudo dnf install ${packages('fedora')}`,
      '  macOS:           xcode-select --install',
    );
  }
  return ['This machine lacks:', ...lines].join('\n');
}

/** Installs what is missing if all of it can be installed, and otherwise names all of it. */
export async function meet(needs) {
  const unmet = () => [...new Set(needs)].filter((need) => !need.isMet());
  let missing = unmet();
  if (missing.length > 0 && missing.every((need) => need.packages)) {
    const names = missing.map((need) => need.packages.debian);
    await aptInstall(...names).catch((error) => console.log(`> ${error.message}`));
    missing = unmet();
  }
  if (missing.length > 0) throw new Failure(describe(missing));
}
