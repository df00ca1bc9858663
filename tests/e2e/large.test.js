import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { randomGraph, upTo } from '../bench/workloads.js';
import { violations } from './axe.js';
import { choose, openPlayground, picturePoint, read, seek, settled } from './player.js';
import { openShare, saved } from './share.js';

const engine = await createEngine();

async function openFile(page, text) {
  await page.click('[data-tab=text]');
  await page.setInputFiles('#file', {
    name: 'large.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
}

/** How many pixels of the map have the colour of what is settled. */
function bluePixels(page) {
  return page.locator('.backdrop').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((blue, at) => at % 4 === 2 && blue > data[at - 2] + 60).length;
  });
}

async function clickAt(page, across, down) {
  const { x, y } = await picturePoint(page, across, down);
  await page.mouse.click(x, y);
}

test('a city floods, takes a route in two clicks, and runs Dijkstra beside A*', async () => {
  const { page, errors } = await openPlayground();
  await choose(page, 'new', 'city');
  await seek(page, 60);
  const early = await bluePixels(page);
  await seek(page, 200);
  expect(await bluePixels(page)).toBeGreaterThan(4 * early);
  await seek(page, 60);
  expect(await bluePixels(page)).toBe(early);

  const ends = async () => [await page.inputValue('#source'), await page.inputValue('#target')];
  const before = await ends();
  await clickAt(page, 0.3, 0.4);
  await clickAt(page, 0.6, 0.75);
  await page.locator('.flood-way.path').waitFor({ state: 'attached' });
  const [source, target] = await ends();
  expect(before).not.toContain(source);
  const city = await engine.load(await page.inputValue('#text'), { format: 'city' });
  expect(await read(page, 'answer')).toBe(city.solve({ source }).distance(target));

  await openShare(page, 'image');
  expect(String(await saved(page, '#save-svg'))).toContain('href="data:image/png');
  await page.click('#share-close');

  await page.click('#compare');
  const totals = page.locator('[data-count=pops] .figures');
  await expect.poll(() => totals.count()).toBe(2);
  const pops = (await totals.allTextContents()).map((text) =>
    Number(text.split('/')[1].replace(',', '')),
  );
  expect(pops[1]).toBeLessThan(pops[0] / 2);
  const { x, y, width, height } = await page.locator('.picture').last().boundingBox();
  for (const share of [0.3, 0.7]) await page.mouse.click(x + width * share, y + height * 0.7);
  await expect.poll(() => page.inputValue('#target')).not.toBe(target);
  expect(errors).toEqual([]);
});

test('a large graph without coordinates has a summary, a table and a download', async () => {
  const text = randomGraph(20_000, 120_000, upTo(99));
  const run = (await engine.load(text)).solve();
  const { page } = await openPlayground();
  await openFile(page, text);
  await page.locator('.flood-bar').first().waitFor();
  expect(await page.locator('#text').count()).toBe(0);
  await page.click('[data-tab=run]');
  await page.fill('#target', '777');
  await page.keyboard.press('Enter');
  expect(await read(page, 'answer')).toBe(run.distance(777));
  expect(await page.textContent('.flood-path')).toContain(run.path(777).join(' → '));
  await page.fill('.flood-search', '1234');
  await expect
    .poll(() =>
      page
        .locator('.flood-table td')
        .allTextContents()
        .then((cells) => cells.slice(0, 2)),
    )
    .toEqual(['1234', run.distance(1234)]);
  const rows = String(await saved(page, '[data-act=save-distances]'))
    .trim()
    .split('\n')
    .slice(1);
  expect(rows.map((row) => row.split(',', 2))).toEqual([...run.distances()]);
  expect(await violations(page)).toEqual([]);
});

test('a large grid is a map', async () => {
  const { page } = await openPlayground();
  await openFile(
    page,
    `S${'.'.repeat(299)}\n${`${'#'.repeat(299)}.\n`.repeat(198)}G${'.'.repeat(299)}\n`,
  );
  await page.locator('.backdrop').waitFor();
  expect(await read(page, 'answer')).toBe(String(299 + 199 + 299));
});

test('long work shows progress, and neither cancelling nor a crash loses the input', async () => {
  const { page } = await openPlayground();
  // Every one of Bellman-Ford's 60,000 passes is needed to be sure of the cycle.
  await openFile(
    page,
    randomGraph(60_000, 200_000, () => -1),
  );
  await page.locator('.task progress[value]').waitFor();
  await page.click('[data-act=cancel]');
  await page.locator('.task').waitFor({ state: 'detached' });
  expect(await read(page, 'answer')).toBe('11');
  expect(await page.textContent('.warnings')).toMatch(/large\.txt · Cancelled.*Run again/s);
  await page.click('.warnings [data-act=dismiss]');

  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function crashOnce() {
      Worker.prototype.postMessage = post;
      this.postMessage({ job: 'no such job' });
    };
  });
  await page.fill('#text', 'a b 5');
  await settled(page);
  expect(await page.textContent('.notices')).toContain('The engine stopped');
  await page.click('[data-act=retry]');
  expect(await read(page, 'answer')).toBe('a 0\nb 5');
});
