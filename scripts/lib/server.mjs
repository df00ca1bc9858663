// A static file server for this machine only, for `npm start` and the browser tests.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../wasm/toolchain/process.mjs';

export const site = join(root, 'dist/site');

const types = {
  '.css': 'text/css; charset=utf-8',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
};

async function find(url, folder, pages) {
  const path = decodeURIComponent(url.split('?')[0]);
  const name = path.endsWith('/') ? `${path}index.html` : path;
  const file = join(folder, name);
  if (!file.startsWith(join(folder, sep))) throw new Error('outside the folder');
  const type = types[extname(name)] ?? 'application/octet-stream';
  return { type, body: pages[name] ?? (await readFile(file)) };
}

/**
 * Serves `folder`, and the texts in `pages` by their paths, on `port` or the next free one after
 * it. Port 0 is any free port. With `gzips` it compresses each file once, as a public host does.
 */
export async function serve({ folder = site, port = 0, pages = {}, gzips = false } = {}) {
  const gzipped = new Map();
  const server = createServer(async (request, response) => {
    try {
      const { type, body } = await find(request.url, folder, pages);
      if (gzips) response.setHeader('content-encoding', 'gzip');
      if (gzips && !gzipped.has(request.url)) gzipped.set(request.url, gzipSync(body));
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
      response.end(gzipped.get(request.url) ?? body);
    } catch {
      response.writeHead(404, { 'content-type': types['.txt'] }).end('Not found\n');
    }
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if (error.code !== 'EADDRINUSE' || port === 65535) throw error;
    return serve({ folder, port: port + 1, pages, gzips });
  }
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
