import { expect, test } from 'vitest';
import { violations } from './axe.js';
import {
  choose,
  openPlayground,
  phone,
  picturePoint,
  settled,
  typeInput,
  vertexPoint,
} from './player.js';

/** The gap between a menu's button and its list, which must lie within the window. */
async function gapOf(page, id) {
  const [button, list] = await Promise.all(
    [`#${id}`, `#${id}-items`].map((part) => page.locator(part).boundingBox()),
  );
  const { width, height } = page.viewportSize();
  expect(Math.min(list.x, list.y)).toBeGreaterThanOrEqual(0);
  expect(list.x + list.width).toBeLessThanOrEqual(width);
  expect(list.y + list.height).toBeLessThanOrEqual(height);
  expect(list.x).toBeLessThan(button.x + button.width);
  expect(list.x + list.width).toBeGreaterThan(button.x);
  return Math.round(Math.max(list.y - button.y - button.height, button.y - list.y - list.height));
}

async function openJoin(page) {
  const { x, y } = await vertexPoint(page, '0');
  await page.mouse.click(x, y);
  await page.click('#join');
}

test('a menu opens under its button, closes and chooses', async () => {
  const { page, errors, close } = await openPlayground();
  const [button, list] = [page.locator('#teach'), page.locator('#teach-items')];
  const ways = [() => page.click('#mode'), () => button.click(), () => list.press('Escape')];
  for (const shut of ways) {
    await button.click();
    expect([await gapOf(page, 'teach'), await button.getAttribute('aria-expanded')]).toEqual([
      2,
      'true',
    ]);
    await shut();
    expect([await list.isVisible(), await button.getAttribute('aria-expanded')]).toEqual([
      false,
      'false',
    ]);
  }
  expect(await page.evaluate(() => document.activeElement.id)).toBe('teach');
  await button.click();
  expect(await violations(page)).toEqual([]);
  for (const key of ['End', 'ArrowDown', 'p', 'p', 'Enter']) await page.keyboard.press(key);
  await page.locator('.sheet').first().waitFor();
  expect([await page.isVisible('header'), errors]).toEqual([false, []]);
  await close();
});

test('a press that closes a menu draws nothing, and Escape closes one thing', async () => {
  const { page, close } = await openPlayground();
  await choose(page, 'teach', 'present');
  await page.click('#teach');
  const { x, y } = await picturePoint(page, 0.1, 0.1);
  await page.mouse.click(x, y);
  await settled(page);
  expect([await page.isVisible('#teach-items'), await page.locator('.vertex').count()]).toEqual([
    false,
    6,
  ]);
  await choose(page, 'teach', 'help');
  await page.keyboard.press('Escape');
  await page.locator('#help-dialog').waitFor({ state: 'detached' });
  expect(await page.isVisible('#end-presentation')).toBe(true);
  await close();
});

test.each([
  ['on a desktop', {}, false],
  ['on a phone', phone, false],
  ["in the projector's view", { viewport: { width: 1920, height: 1080 } }, true],
])('a long menu stays in sight %s', async (_, options, presents) => {
  const { page, close } = await openPlayground(options);
  await typeInput(page, Array.from({ length: 40 }, (_, at) => `${at >> 2} ${at + 1} 1`).join('\n'));
  if (presents) await choose(page, 'teach', 'present');
  await settled(page);
  await page.evaluate(() => scrollTo(0, 0));
  await openJoin(page);
  expect(await gapOf(page, 'join')).toBeLessThan(5);
  await page.click('#join-items [data-item="40"]');
  await settled(page);
  expect(await page.locator('.picture .edge').count()).toBe(41);
  await close();
});
