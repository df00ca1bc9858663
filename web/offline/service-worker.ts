// Keeps one whole release of the site for use without a network.

/** Set by the build: a hash of all files, each file's own, and the folders of Python and Clang. */
declare const RELEASE: { name: string; files: Record<string, string>; runtimes: string[] };

interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ url: string; frameType: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Copies of the site in other folders of the origin have caches of their own. */
const prefix = `pathlight ${scope} `;
const SITE = prefix + RELEASE.name;
const OURS = [SITE, ...RELEASE.runtimes.map((folder) => prefix + folder)];

function pathOf(address: string): string {
  const path = address.startsWith(scope) ? address.slice(scope.length).replace(/[?#].*/, '') : '..';
  return path.replace(/(^|\/)$/, '$1index.html');
}

/** The hashes make this fail as a whole while a host still serves a mixture of two releases. */
async function install(): Promise<void> {
  const files = await Promise.all(
    Object.entries(RELEASE.files).map(async ([path, integrity]) => {
      const { body, headers } = await fetch(scope + path, { integrity, cache: 'no-cache' });
      // A copy, since a response that came through a redirect may not answer a navigation.
      return [scope + path, new Response(body, { headers })] as const;
    }),
  );
  const cache = await caches.open(SITE);
  await Promise.all(files.map((file) => cache.put(...file)));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && !OURS.includes(name)) await caches.delete(name);
  }
  await self.clients.claim();
}

/** A runtime is large, so it is kept only once it has been asked for. */
async function runtime(folder: string, event: WorkerEvent): Promise<Response> {
  const cache = await caches.open(prefix + folder);
  const kept = await cache.match(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

/** An older page must never load a newer part, so a release takes over only from a lone tab. */
async function takeOver({ source }: WorkerEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = pages.filter(
    ({ url, frameType }) => frameType !== 'nested' && url.startsWith(scope),
  );
  if (tabs.length <= 1) await self.skipWaiting();
  else source?.postMessage('other-tabs');
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(takeOver(event)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const asked = pathOf(request.url);
  // Some hosts serve a page without its ending.
  const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(RELEASE.files, name));
  if (request.method !== 'GET') return;
  const folder = RELEASE.runtimes.find((name) => asked.startsWith(`${name}/`));
  if (folder) event.respondWith(runtime(folder, event));
  else if (path)
    event.respondWith(
      caches.match(scope + path, { cacheName: SITE }).then((kept) => kept ?? fetch(request)),
    );
});

export {};
