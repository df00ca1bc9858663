import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { randomGraph, upTo } from '../bench/workloads.js';
import { violations } from './axe.js';
import { choose, mouseDrag, openPlayground, picturePoint, read, seek, settled } from './player.js';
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

test('two maps pan and zoom together, under bars of one scale', async () => {
  const { page } = await openPlayground();
  await choose(page, 'new', 'city');
  await settled(page);
  await page.click('#compare');
  await expect.poll(() => page.locator('.camera').count()).toBe(2);
  const views = () =>
    page.locator('pathlight-stage').evaluateAll((stages) => stages.map(({ camera }) => camera));
  const [fitted] = await views();

  await page.getByRole('button', { name: 'Zoom in' }).first().click();
  const { x, y } = await page.locator('.picture').last().boundingBox();
  await mouseDrag(page, { x: x + 20, y: y + 20 }, { x: x + 120, y: y + 70 });
  const [left, right] = await views();
  expect(left).toEqual(right);
  expect(left.zoom.x).toBeCloseTo(1.3 * fitted.zoom.x);
  await page.locator('[data-act=fit]').last().click();
  expect(await views()).toEqual([fitted, fitted]);

  for (const count of ['pops', 'relaxations']) {
    const [one, other] = await page.locator(`[data-count=${count}]`).evaluateAll((meters) =>
      meters.map((meter) => {
        const total = meter.querySelector('.figures').textContent.split('/')[1].replace(/\D/g, '');
        return meter.querySelector('.all').getBoundingClientRect().width / total;
      }),
    );
    expect(one / other).toBeCloseTo(1, 2);
  }
});

test('a long file is read to its end, again for another guess, and is saved whole', async () => {
  const text = `${randomGraph(20_000, 60_000, upTo(99))
    .replace(/.*\n/, '')
    .replaceAll('\n', `\n# ${'-'.repeat(270)}\n`)}서울 1 7\n`;
  const { page, errors } = await openPlayground();
  await openFile(page, gzipSync(text));
  await page.locator('.flood-bar').first().waitFor();
  const change = (fields) =>
    page.evaluate(async (given) => {
      await document.querySelector('pathlight-player').session.change(given);
    }, fields);
  const held = await page.evaluate(
    () => document.querySelector('pathlight-player').session.doc.input.length,
  );
  expect(held).toBeLessThan(text.length / 3);
  await change({ source: '1', target: '서울', algorithm: 'bellman-ford' });
  expect(await read(page, 'answer')).toBe('inf');
  await change({ directed: false });
  expect(await read(page, 'answer')).toBe('7');
  await openShare(page, 'link');
  const stored = JSON.parse(await saved(page, '#save-document'));
  expect([stored.input === text, stored.whole]).toEqual([true, undefined]);
  expect(errors).toEqual([]);
});

test('a long file of a small graph can be edited on the picture', async () => {
  const { page } = await openPlayground();
  await openFile(page, gzipSync(`a b 1\n${`# ${'remark '.repeat(142)}\n`.repeat(16_000)}b z 2\n`));
  await page.locator('[data-vertex=z]').waitFor();
  await page.locator('.picture').press('n');
  await expect.poll(() => read(page, 'answer'), { timeout: 20_000 }).toMatch(/^a 0\nb 1\nz 3\n./);
});

test('the bar fills as Bellman-Ford spreads over a map', async () => {
  const { page } = await openPlayground();
  await choose(page, 'new', 'city');
  await settled(page);
  const shares = await page.evaluate(async () => {
    const { session } = document.querySelector('pathlight-player');
    const heard = [];
    const done = session.change({
      input: '1 410',
      source: '70000',
      target: '',
      algorithm: 'bellman-ford',
    });
    session.listen(() => session.task?.share && heard.push(session.task.share));
    session.task.slow = true;
    await done;
    return heard;
  });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.1);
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
  // A chain against the order of the vertices: each pass improves all that lies ahead on it.
  const links = Array.from({ length: 99_998 }, (_, at) => `1 ${at + 3} 0\n${at + 3} ${at + 2} -1`);
  await openFile(page, `100000 ${2 * links.length}\n${links.join('\n')}\n`);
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
