// Writes the service worker, which names every file of the site by its hash.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeClassicScript } from './bundle.mjs';

const NAME = 'service-worker.js';

const hashOf = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;

export async function writeServiceWorker(site) {
  const paths = readdirSync(site, { recursive: true }).sort();
  // These are kept only once they have been used.
  const runtimes = paths.filter((path) => /^(python|clang)-[^\\/]+$/.test(path));
  const isLarge = (path) => runtimes.some((folder) => path.startsWith(folder));
  const kept = paths.filter(
    (path) => path !== NAME && !isLarge(path) && statSync(join(site, path)).isFile(),
  );
  const files = Object.fromEntries(
    kept.map((path) => [path, hashOf(readFileSync(join(site, path)))]),
  );
  const release = { name: hashOf(JSON.stringify(files)), files, runtimes };
  await writeClassicScript('web/offline/service-worker.ts', join(site, NAME), {
    define: { RELEASE: JSON.stringify(release) },
  });
}
