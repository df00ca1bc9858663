// Opens the built site in real browsers. Importing this file is enough: the server and the
// browsers start when first needed, and stop after the importing test file.
import { chromium } from 'playwright-core';
import { afterAll } from 'vitest';
import { chromiumPath, firefoxPath } from '../../scripts/lib/browsers.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { isRoot } from '../../wasm/toolchain/apt.mjs';
import { markVisited } from './visited.js';

const desktop = { width: 1440, height: 900 };
const running = [];
const shared = {};

afterAll(() => Promise.all(running.map((thing) => thing.close())));

function closeLater(thing) {
  running.push(thing);
  return thing;
}

/**
 * Serves dist/site on a free port of 127.0.0.1, and resolves to `{ url }`. Each call is another
 * origin. `pages` adds texts by path, as in `{ '/post.html': html }`.
 */
export async function serveSite(pages = {}) {
  return closeLater(await serve({ pages: { '/favicon.ico': '', ...pages } }));
}

export async function launchChromium() {
  const executablePath = await chromiumPath();
  // Chromium refuses to start its sandbox as root.
  const options = { executablePath, chromiumSandbox: !isRoot, args: ['--disable-quic'] };
  return closeLater(await chromium.launch(options));
}

export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return closeLater(await launch({ browser: 'firefox', executablePath: await firefoxPath() }));
}

async function visit(page, path, html) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  shared.site ??= serveSite();
  const { url } = await (html === undefined ? shared.site : serveSite({ '/index.html': html }));
  await page.goto(new URL(path, url).href);
  return { page, errors, url };
}

/**
 * Opens `path` (in the site, or a whole URL) in Chromium, with storage of its own. `html` takes the
 * place of index.html; other options are Playwright's for a context: `viewport`, `colorScheme`,
 * `locale`, `hasTouch` and so on. The visitor has been here before, unless `isFirstVisit`.
 *
 * Resolves to `{ page, errors, url, close }`: `errors` grows with every uncaught error and console
 * error, and `url` is the site's address.
 */
export async function openPage({ path = '', html, isFirstVisit = false, ...options } = {}) {
  shared.chromium ??= launchChromium();
  const browser = await shared.chromium;
  const context = await browser.newContext({
    viewport: desktop,
    locale: 'en-US',
    serviceWorkers: 'block',
    ...options,
  });
  if (!isFirstVisit) await context.addInitScript(markVisited);
  return { ...(await visit(await context.newPage(), path, html)), close: () => context.close() };
}

/** Like `openPage`, but `page` is Puppeteer's, in Firefox. */
export async function openFirefoxPage({ path = '', html, viewport = desktop } = {}) {
  shared.firefox ??= launchFirefox();
  const context = await (await shared.firefox).createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  await page.evaluateOnNewDocument(markVisited);
  return { ...(await visit(page, path, html)), close: () => context.close() };
}
