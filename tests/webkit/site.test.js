// The built site in Safari's engine. `npm test -- webkit` runs this.
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { serve } from '../../scripts/lib/server.mjs';
import { launchWebkit } from './driver.js';

const GRAPH = { pathlight: 1, input: 'A B 4\nA C 1\nC B 2', target: 'B', step: 1 };
const CURRENT = { light: [184, 66, 15], dark: [255, 154, 98] };
const PAPER = { light: [255, 254, 251], dark: [24, 27, 33] };

const browser = await launchWebkit();
const site = await serve();
const blog = await serve({
  pages: {
    '/post.html': `<script src="${site.url}figure.js"></script>
      <pathlight-player theme="dark" target="B" step="1" algorithm="bfs">${GRAPH.input}</pathlight-player>`,
  },
});
afterAll(() => Promise.all([browser.close(), site.close(), blog.close()]));
// An address that differs only in its fragment would not load the page anew.
beforeEach(() => browser.goto('about:blank'));

const link = (page) =>
  `${site.url}${page}#d=${gzipSync(JSON.stringify(GRAPH)).toString('base64url')}`;

/** The player's answer and notice, and the colour of the vertex that is being worked on. */
const shown = () =>
  browser.evaluate(async () => {
    const player = document.querySelector('pathlight-player');
    await player.ready;
    const { fill } = getComputedStyle(player.shadowRoot.querySelector('.vertex.current .shape'));
    const notice = player.shadowRoot.querySelector('.notices').textContent.trim();
    return { answer: player.answer, notice, colour: fill.match(/\d+/g).map(Number) };
  });

test('the page runs a link, and makes a worksheet of a puzzle', async () => {
  await browser.goto(link('index.html'));
  await expect.poll(shown).toEqual({ answer: '3', notice: '', colour: CURRENT.light });

  await browser.click('#mode');
  await browser.click('[data-item=elephant]');
  await browser.click('#teach');
  await browser.click('[data-item=worksheet]');
  const pictureWidth = () => document.querySelector('.sheet img').naturalWidth;
  await expect.poll(() => browser.evaluate(pictureWidth)).toBeGreaterThan(0);
});

test('embed.html runs a link', async () => {
  await browser.goto(link('embed.html'));
  await expect.poll(shown).toEqual({ answer: '3', notice: '', colour: CURRENT.light });
});

test('a figure on another origin loads its parts, and keeps its theme', async () => {
  await browser.goto(`${blog.url}post.html`);
  await expect.poll(shown).toMatchObject({
    answer: '3',
    notice: expect.stringContaining('Showing Dijkstra instead'),
    colour: CURRENT.dark,
  });
});

function countOf({ data }, colour) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (colour.every((channel, i) => Math.abs(data[at + i] - channel) < 4)) count++;
  }
  return count;
}

test.each(['light', 'dark'])('a PNG is saved in the %s theme', async (theme) => {
  await browser.goto(link('index.html'));
  await expect.poll(shown).toMatchObject({ answer: '3' });
  for (const selector of [
    '#share',
    '[data-place=image]',
    '[data-kind=still]',
    `#share-theme [value=${theme}]`,
  ])
    await browser.click(selector);
  // WebDriver cannot answer the browser's save dialog, so the file is taken from its link.
  await browser.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
    };
  });
  await browser.click('#save-png');
  await expect.poll(() => browser.evaluate(() => 'saved' in window)).toBe(true);

  const png = PNG.sync.read(Buffer.from(await browser.evaluate(() => window.saved)));
  expect(png.width).toBe(1440);
  expect(countOf(png, PAPER[theme])).toBeGreaterThan(png.width * png.height * 0.8);
  expect(countOf(png, CURRENT[theme])).toBeGreaterThan(2000);
});
