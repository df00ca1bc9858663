import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeServiceWorker } from '../../scripts/lib/offline.mjs';
import { serve, site } from '../../scripts/lib/server.mjs';
import { inputOf, openPlayground, read, settled, typeInput } from './player.js';

async function visitCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(site, folder, { recursive: true, filter: (path) => !/\.(wasm|zip|bin)$/.test(path) });
  const server = await serve({ folder });
  const { page } = await openPlayground({ path: server.url, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await typeInput(page, 'mine yours 4');
  return { folder, server, page };
}

test('after one visit, the playground and the lessons work with the server gone', async () => {
  const { server, page } = await visitCopy();
  await server.close();
  await page.reload();
  expect(await read(page, 'answer')).toBe('mine 0\nyours 4');
  await page.goto(`${server.url}lessons/ko/shark.html`);
  expect(await read(page, 'answer')).toBe('7\n');
});

test('a new release arrives whole, waits for other tabs, and keeps the work', async () => {
  const { folder, server, page } = await visitCopy();
  onTestFinished(() => server.close());
  const release = (name) => appendFileSync(join(folder, name), ';globalThis.release = 2;');
  const look = (tab) =>
    tab.evaluate(async () => [
      globalThis.release,
      (await (await fetch('embed.js')).text()).endsWith('= 2;'),
    ]);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return worker.state;
    });

  // The host has the new service worker, but one file is not yet the one that it names.
  release('page.js');
  await writeServiceWorker(folder);
  release('embed.js');
  expect(await update()).toBe('redundant');
  await writeServiceWorker(folder);
  expect(await update()).toBe('installed');
  expect(await look(page)).toEqual([undefined, false]);

  const other = await page.context().newPage();
  await other.goto(server.url);
  await page.click('#update');
  await page.getByText('Close the other Pathlight tabs').waitFor();
  expect(await look(other)).toEqual([undefined, false]);
  await other.close();
  await Promise.all([page.waitForEvent('load'), page.click('#update')]);
  await settled(page);
  expect(await look(page)).toEqual([2, true]);
  expect(await inputOf(page)).toBe('mine yours 4');
  expect(await page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});
