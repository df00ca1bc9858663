import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { marked } from 'marked';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { openPage } from './browser.js';
import { choose, enterMode, openPlayground, read, seek, settled, typeInput } from './player.js';
import { openShare, saved, sharedText, shownIn } from './share.js';

const folder = mkdtempSync(join(tmpdir(), 'pathlight-'));
afterAll(() => rmSync(folder, { recursive: true }));

const COLOURS = {
  paper: [255, 254, 251],
  current: [184, 66, 15],
  path: [15, 110, 79],
  night: [24, 27, 33],
};

function countOf(pixels, colour) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    if (colour.every((channel, i) => Math.abs(pixels[at + i] - channel) < 14)) count++;
  }
  return count;
}

test('a PNG is twice the figure, in the chosen theme, and draws Korean letters', async () => {
  const { page } = await openPlayground();
  const pngOf = async (text, theme = 'light') => {
    await typeInput(page, text);
    await seek(page, 1);
    await openShare(page, 'image', 'still');
    await page.selectOption('#share-theme', theme);
    const png = PNG.sync.read(await saved(page, '#save-png'));
    await page.click('#share-close');
    return png;
  };
  const [first, second, dark] = [
    await pngOf('가 b 1'),
    await pngOf('흙 b 1'),
    await pngOf('흙 b 1', 'dark'),
  ];
  expect(first.width).toBe(1440);
  expect(countOf(first.data, COLOURS.paper)).toBeGreaterThan(first.width * first.height * 0.8);
  expect(countOf(first.data, COLOURS.current)).toBeGreaterThan(2000);
  expect(countOf(dark.data, COLOURS.night)).toBeGreaterThan(dark.width * dark.height * 0.8);
  // Missing glyphs would be the same box for both.
  expect(first.data.equals(second.data)).toBe(false);
});

test('a strip holds the chosen steps', async () => {
  const { page } = await openPlayground();
  await openShare(page, 'image', 'strip');
  await page.fill('#share-steps', '2, 7 99');
  await page.press('#share-steps', 'Tab');
  const svg = String(await saved(page, '#save-svg'));
  expect(svg.match(/\d+ \/ 19/g)).toEqual(['2 / 19', '7 / 19', '19 / 19']);
  expect(svg).not.toMatch(/class=|var\(|color\(|<style/);
});

test('a GIF has a frame for each step, and can be cancelled', async () => {
  const { page } = await openPlayground();
  await openShare(page, 'image', 'still');
  // In one go, since so short an animation would be done before a pointer arrived.
  await page.evaluate(async () => {
    document.querySelector('[data-kind=gif]').click();
    while (!document.querySelector('#cancel-gif')) await new Promise(requestAnimationFrame);
    document.querySelector('#cancel-gif').click();
  });
  await page.locator('#save-png').waitFor();
  expect(await page.getAttribute('[data-kind=still]', 'aria-pressed')).toBe('true');
  await page.click('[data-kind=gif]');
  const gif = new GifReader(await saved(page, '#save-gif'));
  expect([gif.numFrames(), gif.width, gif.loopCount()]).toEqual([
    await read(page, 'stepCount'),
    1080,
    0,
  ]);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  // The key under the picture has these colours in every frame.
  const picture = pixels.subarray(0, gif.width * 370 * 1.5 * 4);
  const counts = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return [COLOURS.current, COLOURS.path].map((colour) => countOf(picture, colour) > 1000);
  });
  expect([counts[0], counts[1], counts.at(-1)]).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
});

test.each(['graph', 'grid', 'elephant', 'shark', 'city'])(
  'a frame of a GIF looks like the still image: %s',
  async (name) => {
    const { page } = await openPlayground();
    await (name === 'city' ? choose(page, 'new', name) : enterMode(page, name));
    await seek(page, 9);
    await openShare(page, 'image', 'still');
    const still = String(await saved(page, '#save-svg'));
    await page.click('[data-kind=gif]');
    for (const end of ['#share-first', '#share-last']) await page.fill(end, '9');
    await page.keyboard.press('Tab');
    const gif = (await saved(page, '#save-gif')).toString('base64');
    const addresses = [
      `data:image/svg+xml,${encodeURIComponent(still)}`,
      `data:image/gif;base64,${gif}`,
    ];
    const differing = await page.evaluate(async (sources) => {
      const pixelsOf = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const height = Math.round((1080 * image.height) / image.width);
        const pen = new OffscreenCanvas(1080, height).getContext('2d');
        pen.drawImage(image, 0, 0, 1080, height);
        return pen.getImageData(0, 0, 1080, height).data;
      };
      const [one, other] = await Promise.all(sources.map(pixelsOf));
      return one.filter((value, at) => Math.abs(value - other[at]) > 60).length / one.length;
    }, addresses);
    expect(differing).toBeLessThan(0.01);
  },
);

test('the GIFs of the longest examples are under 2 MB', { timeout: 120_000 }, async () => {
  const { page } = await openPlayground();
  for (const [mode, name] of Object.entries({
    graph: 'floyd-warshall',
    grid: 'swamp',
    shark: 'shark',
  })) {
    await enterMode(page, mode);
    await settled(page);
    await choose(page, 'new', name);
    await openShare(page, 'image', 'gif');
    expect((await saved(page, '#save-gif')).length, name).toBeLessThan(2e6);
    await page.click('[data-kind=still]');
    await page.click('#share-close');
  }
});

const LABELS = ['</script><img src=x onerror=alert(1)>', 'a|b', `]('"&amp;{{x}}`, '*www.a.kr*'];
const HOSTILE = `digraph { ${LABELS.map((label) => JSON.stringify(label)).join(' -> ')} }`;

test('labels stay text in every export and snippet', async () => {
  const { page, url } = await openPlayground();
  await typeInput(page, HOSTILE);
  await page.selectOption('#target', LABELS[3]);
  await seek(page, 2);
  const original = await shownIn(page);
  expect(original.labels).toEqual(LABELS);
  const post = async (html) => {
    const opened = await openPage({ html: `<!doctype html><meta charset="utf-8">${html}` });
    opened.page.on('dialog', () => expect.fail('a label ran as code'));
    return opened.page;
  };
  const tagsOf = (inside) =>
    inside.$$eval('body *', (all) => [...new Set(all.map(({ localName }) => localName))]);

  await openShare(page, 'embed', 'element');
  const snippet = await sharedText(page);
  expect(snippet).not.toContain('{{');
  const withElement = await post(marked.parse(snippet));
  expect(await shownIn(withElement)).toEqual(original);
  expect(await tagsOf(withElement)).not.toContain('img');

  await openShare(page, 'embed', 'iframe');
  const withFrame = await post(await sharedText(page));
  expect(await withFrame.getAttribute('iframe', 'title')).toContain(LABELS.join(' → '));
  expect(await shownIn(await (await withFrame.$('iframe')).contentFrame())).toEqual(original);

  await openShare(page, 'image', 'table');
  const table = await post(marked.parse(await sharedText(page)));
  expect(await tagsOf(table)).toEqual(['table', 'thead', 'tr', 'th', 'tbody', 'td']);
  expect((await table.locator('th').allTextContents()).slice(2, 6)).toEqual(LABELS);

  await openShare(page, 'image', 'still');
  const image = await post(marked.parse(await sharedText(page)));
  expect(await tagsOf(image)).toEqual(['p', 'a', 'img']);
  expect(await image.getAttribute('img', 'alt')).toContain(original.sentence);
  expect(await image.getAttribute('a', 'href')).toContain(`${url}#d=`);

  const svg = await page.evaluate(
    (text) => {
      const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
      return {
        foreign: parsed.querySelectorAll('img, script, parsererror').length,
        text: parsed.documentElement.textContent,
      };
    },
    String(await saved(page, '#save-svg')),
  );
  expect(svg.foreign).toBe(0);
  for (const label of LABELS) expect(svg.text).toContain(label);

  await openShare(page, 'file');
  const file = join(folder, 'figure.html');
  writeFileSync(file, await saved(page, '#save-page'));
  const offline = await openPage({ path: pathToFileURL(file).href, offline: true });
  expect(await shownIn(offline.page)).toEqual(original);
  expect(offline.errors).toEqual([]);
});

test.each(['grid', 'elephant', 'shark', 'problem'])(
  'the snippet of a %s shows the same step',
  async (mode) => {
    const { page } = await openPlayground();
    await enterMode(page, mode);
    if (mode === 'grid') await page.selectOption('#moves', 'eight');
    await seek(page, 9);
    const original = await shownIn(page);
    await openShare(page, 'embed', 'element');
    const post = await openPage({ html: await sharedText(page) });
    expect(await shownIn(post.page)).toEqual(original);
  },
);
