import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { openFirefoxPage, openPage } from './browser.js';
import { choose, enterMode, phone } from './player.js';

const texts = (page, selector) => () => page.locator(selector).allInnerTexts();
const input = (page) => () =>
  page.locator('main > pathlight-player').evaluate(({ session }) => session.doc.input);
const steps = (page) => () =>
  page.locator('.run pathlight-player').evaluateAll((all) => all.map(({ step }) => step));
const poll = (read) => expect.poll(read, { timeout: 10_000 });

test('the adviser follows the graph, and leads to a run or a comparison', async () => {
  const { page, errors } = await openPage();
  await page.click('[data-tab=adviser]');
  await poll(texts(page, '.verdict')).toEqual([
    'Ruled out',
    'Ruled out',
    'Recommended',
    ...Array(7).fill('Fits'),
    'Ruled out',
  ]);
  await choose(page, 'new', 'bellman-ford');
  await poll(texts(page, '[data-algorithm=dijkstra] .finding')).toEqual([
    'Line 4: D → E weighs −2.',
  ]);

  const before = await input(page)();
  await page.click('[data-algorithm=floyd-warshall] [data-act=use]');
  await poll(() => page.inputValue('#algorithm')).toBe('floyd-warshall');
  expect(await input(page)()).toBe(before);
  await page.click('[data-algorithm=bellman-ford] [data-act=compare]');
  await poll(texts(page, '.run h2')).toEqual(['Floyd-Warshall', 'Bellman-Ford']);
  expect(await page.evaluate(() => document.activeElement.id)).toBe('compare');

  await choose(page, 'new', 'empty');
  await page.locator('main > pathlight-player').waitFor();
  await poll(() => page.isDisabled('#compare')).toBe(true);
  expect(errors).toEqual([]);
});

test('a comparison moves both runs together, and counts their work', async () => {
  const { page, errors } = await openPage();
  await page.click('#compare');
  await poll(texts(page, '.run h2')).toEqual(['Dijkstra', 'Bellman-Ford']);
  await page.click('.frame > .transport [data-act=forward]');
  await page.locator('.run .picture').first().press('ArrowRight');
  await poll(steps(page)).toEqual([2, 2]);
  await page.selectOption('.frame > .transport .speed', '64');
  await page.click('.frame > .transport [data-act=play]');
  // Nine edges: Dijkstra tries each once, and Bellman-Ford in each of two passes.
  await poll(texts(page, '[data-count=relaxations] .figures')).toEqual(['9 / 9', '18 / 18']);

  await page.selectOption('#rival', 'floyd-warshall');
  await poll(texts(page, '.run h2')).toEqual(['Dijkstra', 'Floyd-Warshall']);
  expect(await page.inputValue('.frame > .transport .speed')).toBe('64');
  await page.click('#end-comparison');
  await page.locator('main > pathlight-player [data-act=play]').waitFor();
  expect(errors).toEqual([]);
});

test('a random input goes by its seed and size, and can be undone', async () => {
  const { page, errors } = await openPage();
  const example = await input(page)();
  await choose(page, 'new', 'random');
  const enter = async (field, value) => {
    await page.fill(field, value);
    await page.press(field, 'Enter');
  };
  await page.locator('#seed').waitFor();
  const [seed, first] = [await page.inputValue('#seed'), await input(page)()];
  await enter('#seed', '123456');
  await poll(input(page)).not.toBe(first);
  await page.click('[data-act=undo]');
  await poll(() => page.inputValue('#seed')).toBe(seed);
  await page.click('[data-act=undo]');
  await poll(input(page)).toBe(example);
  expect(await page.inputValue('#seed')).toBe('');
  await choose(page, 'new', 'bfs');
  await poll(() => page.locator('#seed').count()).toBe(0);

  await enterMode(page, 'shark');
  await choose(page, 'new', 'random');
  await enter('#size', '9');
  await poll(input(page)).toMatch(/^9\n/);
  expect(errors).toEqual([]);
});

test('editing a random board does not move it on a phone', async () => {
  const { page } = await openPage(phone);
  await enterMode(page, 'elephant');
  await choose(page, 'new', 'random');
  await poll(input(page)).toMatch(/(piece.*\n){6}/);
  const before = await page.locator('.picture').boundingBox();
  await page.locator('.elephant-tools > button').dispatchEvent('click');
  await poll(input(page)).not.toContain('piece');
  expect(await page.locator('.picture').boundingBox()).toEqual(before);
});

test.each(['en-US', 'ko-KR'])('Play stays in sight on a phone in %s', async (locale) => {
  const { page } = await openPage({ locale, viewport: { width: 360, height: 640 } });
  const foot = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    return y + height;
  };
  await choose(page, 'new', 'random');
  await page.locator('#seed').waitFor();
  expect(await foot('[data-act=play]')).toBeLessThanOrEqual(640);
  await page.click('#compare');
  expect(await foot('.frame > .transport [data-act=play]')).toBeLessThanOrEqual(640);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test.each([
  ['a desktop, light, English', {}],
  ['a phone, dark, Korean', { ...phone, colorScheme: 'dark', locale: 'ko-KR' }],
])('axe-core finds nothing on %s', async (_, options) => {
  const { page, close } = await openPage({ ...options, reducedMotion: 'reduce' });
  await choose(page, 'new', 'random-cycle');
  await page.click('[data-tab=adviser]');
  await page.locator('[data-algorithm=dijkstra][data-verdict=ruledOut]').waitFor();
  expect(await violations(page)).toEqual([]);
  await page.click('#compare');
  await page.locator('.run .picture').nth(1).press('End');
  expect(await violations(page)).toEqual([]);
  await close();
});

test('in Firefox a random graph is compared', async () => {
  const { page, errors } = await openFirefoxPage();
  await page.waitForSelector('#compare');
  await choose(page, 'new', 'random-cycle');
  await page.waitForSelector('#seed');
  await page.waitForFunction(() => document.querySelector('#algorithm').value === 'bellman-ford');
  await page.click('#compare');
  const titles = () =>
    page.$$eval('pathlight-compare >>> h2', (all) => all.map(({ textContent }) => textContent));
  await poll(titles).toEqual(['Bellman-Ford', 'Floyd-Warshall']);
  expect(errors).toEqual([]);
});
