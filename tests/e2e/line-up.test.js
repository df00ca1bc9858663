// Images that a post needs whole: several algorithms at once, and a picture alone.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { violations } from './axe.js';
import { choose, enterMode, openPlayground, phone, typeInput } from './player.js';
import { openShare, saved } from './share.js';

const engine = await createEngine();
const NAMES = {
  bfs: 'BFS',
  'zero-one-bfs': '0-1 BFS',
  dijkstra: 'Dijkstra',
  'bellman-ford': 'Bellman-Ford',
  'floyd-warshall': 'Floyd-Warshall',
};

async function savedTexts(page) {
  const image = String(await saved(page, '#save-svg'));
  return Array.from(image.matchAll(/<text[^>]*>([^<]+)/g), ([, text]) => text);
}

test.each([
  'A B 1\nA C 1\nB D 1\nC D 1\nD A 1',
  'A B 1\nA C 0\nC B 0\nB D 1',
  'A B 7\nA C 2\nC B 3\nB D 2',
  'A B 2\nA C 3\nC B -2\nB D 2',
])('the five on %j each have their work, or the edge that rules them out', async (input) => {
  const { page, errors } = await openPlayground();
  await typeInput(page, input);
  await openShare(page, 'image', 'algorithms');
  const texts = await savedTexts(page);
  const advice = (await engine.load(input)).advise().slice(0, 5);
  for (const { algorithm, counts, objection } of advice) {
    const [line, ...rest] = texts.slice(texts.indexOf(NAMES[algorithm]) + 1);
    if (counts) expect(line).toMatch(new RegExp(`Relaxations ${counts.relaxations}$`));
    else {
      expect(line).toBe('Does not apply');
      expect(rest.slice(0, 3).join(' ')).toContain(`weighs ${objection.values[1]}`);
    }
  }
  expect(errors).toEqual([]);
});

test('the algorithms can be chosen, down to one, on a phone too', async () => {
  const { page } = await openPlayground();
  await openShare(page, 'image', 'algorithms');
  await page.check('#share-entrant-spfa');
  for (const algorithm of Object.keys(NAMES)) await page.uncheck(`#share-entrant-${algorithm}`);
  await page.click('#share-entrant-spfa');
  const names = ['SPFA', ...Object.values(NAMES)];
  expect((await savedTexts(page)).filter((text) => names.includes(text))).toEqual(['SPFA']);
  await page.setViewportSize(phone.viewport);
  expect(await violations(page)).toEqual([]);
});

test('a bare image has no key or sentence, and only a rim round the picture', async () => {
  const { page } = await openPlayground();
  await enterMode(page, 'elephant');
  await openShare(page, 'image', 'still');
  await page.check('#share-bare');
  expect((await savedTexts(page)).join('')).not.toMatch(/[a-z]/i);
  const { data, width, height } = PNG.sync.read(await saved(page, '#save-png'));
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const [across, down] = [new Set(), new Set()];
  for (const [at, pixel] of pixels.entries()) {
    if (pixel === pixels[0]) continue;
    across.add(at % width);
    down.add(Math.floor(at / width));
  }
  const rims = [
    Math.min(...across),
    Math.min(...down),
    width - Math.max(...across),
    height - Math.max(...down),
  ];
  expect(rims.filter((rim) => rim < 16 || rim > 40)).toEqual([]);
});

test('a wrong run says so even when bare, at the step on show, and can stand below the right one', async () => {
  const { page } = await openPlayground();
  await choose(page, 'new', 'dijkstra');
  await page.click('[data-tab=adviser]');
  await page.click('[data-algorithm=bfs] [data-act=anyway]');
  await page.waitForSelector('.runs:not(.old) .run.wrong');
  await page.keyboard.press('End');
  await openShare(page, 'image', 'still');
  await page.check('#share-bare');
  const texts = await savedTexts(page);
  expect(texts.join(' ')).toContain('This run is wrong on purpose');
  expect(texts.filter((text) => text === 'Finished')).toHaveLength(2);
  const abreast = PNG.sync.read(await saved(page, '#save-png'));
  await page.check('#share-stacked');
  const above = PNG.sync.read(await saved(page, '#save-png'));
  expect(above.height).toBeGreaterThan(1.8 * abreast.height);
  expect(above.width).toBeLessThanOrEqual(1440);
});
