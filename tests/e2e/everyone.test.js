import { describe, expect, test } from 'vitest';
import { violations } from './axe.js';
import { openFirefoxPage } from './browser.js';
import { choose, enterMode, openPlayground, phone, read, seek, settled } from './player.js';

describe.each([
  ['a desktop, light, English', {}],
  ['a phone, dark, Korean', { ...phone, colorScheme: 'dark', locale: 'ko-KR' }],
])('on %s', (_, options) => {
  test('axe-core finds nothing in any mode', async () => {
    const { page, close } = await openPlayground({ ...options, reducedMotion: 'reduce' });
    const check = async (name, step) => {
      await seek(page, step);
      expect(await violations(page), name).toEqual([]);
    };
    for (const example of ['dijkstra', 'negative-cycle', 'floyd-warshall']) {
      await choose(page, 'new', example);
      await check(example, 9);
    }
    for (const mode of ['grid', 'elephant', 'shark', 'problem']) {
      await enterMode(page, mode);
      await check(mode, 14);
    }
    await page.click('[data-tab=text]');
    await check('text', 0);
    await close();
  });
});

test('in Firefox a graph is edited and played, and both puzzles run', async () => {
  const { page, errors } = await openFirefoxPage();
  const middle = (selector) =>
    page.evaluate((query) => {
      const { x, y, width, height } = document
        .querySelector('pathlight-player')
        .shadowRoot.querySelector(query)
        .getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }, selector);
  const sentence = () =>
    page.evaluate(() =>
      document
        .querySelector('pathlight-player')
        .shadowRoot.querySelector('.sentence')
        .textContent.trim(),
    );
  expect(await read(page, 'answer')).toBe('11');
  await page.mouse.move(...(await middle('[data-vertex=C] .shape')));
  await page.mouse.down();
  await page.mouse.move(...(await middle('[data-vertex=F] .shape')), { steps: 4 });
  await page.mouse.up();
  await settled(page);
  await page.keyboard.type('4');
  expect(await read(page, 'answer')).toBe('6');
  await page.mouse.click(...(await middle('[data-act=last]')));
  expect(await sentence()).toBe('Done. Shortest path A → C → F, length 6.');
  await page.reload();
  expect(await read(page, 'answer')).toBe('6');
  for (const mode of ['elephant', 'shark']) {
    await enterMode(page, mode);
    const answer = (await read(page, 'answer')).trim();
    await page.mouse.click(...(await middle('[data-act=last]')));
    expect(answer).toMatch(/^\d+$/);
    expect(await sentence()).toContain(answer);
  }
  expect(errors).toEqual([]);
});
