import { beforeAll, expect, test } from 'vitest';
import { violations } from './axe.js';
import { openPage } from './browser.js';
import { openPlayground, phone } from './player.js';

const html = `<!doctype html><html lang="en"><title>Post</title><script src="pathlight.js"></script>
<main><h1>Post</h1></main>`;
const triangle = 'A B 4\nA C 1\nC B 2';
let page;

beforeAll(async () => {
  ({ page } = await openPage({ html, ...phone }));
});

/** Puts one player in the post, in place of the last. */
async function embed(attributes, text) {
  await page.evaluate(async (markup) => {
    document.querySelector('main').innerHTML = markup;
    await document.querySelector('pathlight-player').ready;
  }, `<h1>Post</h1><pathlight-player ${attributes}>${text}</pathlight-player>`);
  return page.locator('pathlight-player');
}

const box = (selector) => page.locator(selector).boundingBox();
const seek = (player, step) =>
  player.evaluate((own, to) => {
    own.step = to;
  }, step);

test('a change of lang, on the element or above it, redraws the same step', async () => {
  const player = await embed('step="2"', triangle);
  const play = () => expect.poll(() => page.locator('.play').innerText());
  await player.evaluate((own) => own.setAttribute('lang', 'ko'));
  await play().toBe('재생');
  await player.evaluate((own) => own.removeAttribute('lang'));
  await play().toBe('Play');
  expect(await player.getAttribute('lang')).toBe(null);
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'ko-KR'));
  await play().toBe('재생');
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'en'));
  await play().toBe('Play');
  expect(await player.evaluate((own) => own.step)).toBe(2);
});

test('panels names the panels, and an empty one leaves the figure alone', async () => {
  const player = await embed('panels=""', triangle);
  expect(await page.locator('.side').count()).toBe(0);
  expect((await box('.figure')).height).toBe(538);
  const titles = () => expect.poll(() => page.locator('.panel-title > b').allTextContents());
  await player.evaluate((own) => own.setAttribute('panels', 'Code, distances'));
  await titles().toEqual(['Distances', 'Code']);
  await player.evaluate((own) => own.removeAttribute('panels'));
  await titles().toHaveLength(3);
});

test.each([
  ['algorithm="dijkstra"', triangle],
  ['problem="elephant"', '4 2\n2 5'],
  ['problem="shark" lang="ko"', '3\n0 0 1\n0 0 0\n0 9 0'],
])('on a phone the picture of %s takes most of the room', async (attributes, text) => {
  const player = await embed(attributes, text);
  expect((await box('.picture')).height).toBeGreaterThan(300);
  await seek(player, 1e6);
  await page.tap('[data-drawer=code]');
  await expect
    .poll(async () => {
      const [line, listing] = [await box('.listing [aria-current]'), await box('.listing')];
      return line.y > listing.y && line.y + line.height < listing.y + listing.height;
    })
    .toBe(true);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  expect(await page.locator('.listing').isVisible()).toBe(false);
});

test('a long queue shows twelve entries and a count', async () => {
  const star = Array.from({ length: 30 }, (_, at) => `S v${at} 1`).join('\n');
  await seek(await embed('algorithm="bfs"', star), 31);
  expect(await page.locator('.queue .chip').count()).toBe(12);
  expect(await page.locator('.queue .chips .quiet').textContent()).toBe('and 18 more');
});

test('a step count of six digits fits on a phone, and the scrubber holds still', async () => {
  const ring = Array.from({ length: 50 }, (_, at) => `v${at} v${(at + 1) % 50} 1`);
  const spokes = ring.flatMap((_, at) => [`v0 v${at} 9`, `v${at} v0 9`]);
  const player = await embed('algorithm="floyd-warshall"', [...ring, ...spokes].join('\n'));
  const scrubber = await box('.scrubber');
  await seek(player, 1e6);
  const count = page.locator('.count');
  expect(await count.textContent()).toMatch(/^\d{6} \/ \d{6}$/);
  expect(await count.evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);
  const [counter, figure] = [await box('.count'), await box('.figure')];
  expect(counter.x + counter.width).toBeLessThan(figure.x + figure.width);
  expect((await box('.scrubber')).width).toBeCloseTo(scrubber.width, 0);
});

test("the page's own player on a phone shows its listing, and a hint of one line", async () => {
  const { page: own } = await openPlayground(phone);
  const [listing, player] = await Promise.all(
    ['.listing', '.player'].map((selector) => own.locator(selector).boundingBox()),
  );
  expect(listing.height).toBeGreaterThan(150);
  expect(listing.y + listing.height).toBeLessThan(player.y + player.height);
  const hint = await own.locator('.hint').evaluate((line) => {
    const { textOverflow, whiteSpace } = getComputedStyle(line);
    return [textOverflow, whiteSpace];
  });
  expect(hint).toEqual(['ellipsis', 'nowrap']);
});
