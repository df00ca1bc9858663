import { expect, test } from 'vitest';
import { LESSONS } from '../../scripts/lib/lessons.mjs';
import { violations } from './axe.js';
import { openPage } from './browser.js';
import {
  choose,
  inputOf,
  mouseDrag,
  openPlayground,
  phone,
  read,
  settled,
  typeInput,
  vertexPoint,
} from './player.js';
import { openShare, sharedText } from './share.js';

const SHORT_LESSONS = 'a-star bidirectional dag dfs dijkstra-decrease-key johnson spfa ties';

function leastFigures(lesson) {
  if (lesson === 'index') return 0;
  return SHORT_LESSONS.split(' ').includes(lesson) ? 2 : 3;
}

test.each([
  ['en', {}],
  ['ko', { ...phone, colorScheme: 'dark' }],
])(
  'every lesson in %s starts its figures, fits the screen and is accessible',
  { timeout: 180_000 },
  async (language, options) => {
    const { page, errors, url } = await openPage({ path: 'lessons/', ...options });
    for (const lesson of ['index', ...LESSONS]) {
      await page.goto(`${url}lessons/${language}/${lesson}.html`);
      const steps = await page.evaluate(() =>
        Promise.all(
          [...document.querySelectorAll('pathlight-player')].map((player) =>
            player.ready.then(() => player.stepCount),
          ),
        ),
      );
      expect(steps.filter((count) => count <= 3)).toEqual([]);
      expect(steps.length).toBeGreaterThanOrEqual(leastFigures(lesson));
      expect(await page.textContent('main')).not.toMatch(/\{\{|\*\*/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
        true,
      );
      expect(await violations(page)).toEqual([]);
    }
    await page.click('a[href*="#check=shark"]');
    await page.locator('#code').waitFor();
    expect(await page.getAttribute('#problem', 'value')).toBe('shark');
    expect(errors).toEqual([]);
  },
);

test('a lesson reads without script', async () => {
  const { page } = await openPage({ path: 'lessons/en/dijkstra.html', javaScriptEnabled: false });
  expect(await page.innerText('#detour')).toBe('A B 7\nA C 2\nC B 3\nB D 2');
  expect(await page.innerText('main')).toMatch(/B is first offered 7[\s\S]*heappop/);
});

test('a link opens a prediction, which takes a tie, explains a miss and ends with a score', async () => {
  const teacher = await openPlayground();
  await typeInput(teacher.page, 'a b 2\na c 2\nb d 5\nc d 1');
  await choose(teacher.page, 'teach', 'predict');
  await openShare(teacher.page, 'link');
  const { page, errors } = await openPage({ path: await sharedText(teacher.page), ...phone });
  const answer = async (act, remark) => {
    await act();
    await expect.poll(() => page.textContent('.question')).toMatch(remark);
    await page.locator('[data-act=next]').press('Enter');
  };
  const type = (number) => async () => {
    await page.fill('.answers input', number);
    await page.keyboard.press('Enter');
  };
  const tap = (label) => async () => {
    const { x, y } = await vertexPoint(page, label);
    await page.touchscreen.tap(x, y);
  };
  await page.locator('.quiz').waitFor();
  expect(await page.textContent('.result output')).toBe('');
  expect(await violations(page)).toEqual([]);
  await answer(type('2'), /^✓ Right/);
  await answer(() => page.click('[data-guess=keep]'), /^✗.*0 \+ 2 = 2 is less than ∞/);
  expect(await page.locator('.panel.queue').count()).toBe(0);
  await answer(tap('c'), /^✓ Right: c ties/);
  await answer(type('7'), /^✓/);
  await answer(tap('d'), /^✗ d is waiting, but its value is not the least/);
  await answer(type('3'), /^✓/);
  expect(await page.textContent('.question')).toMatch(/^You got 4 of 6/);
  await page.click('[data-act=leave-quiz]');
  await page.locator('.transport').waitFor();
  expect(errors).toEqual([]);
});

test('a presentation is enlarged, follows a clicker, and can be edited in place', async () => {
  const { page } = await openPlayground({ viewport: { width: 1920, height: 1080 } });
  const small = (await page.locator('.sentence').boundingBox()).height;
  await choose(page, 'teach', 'present');
  await page.waitForTimeout(500);
  expect((await page.locator('.sentence').boundingBox()).height).toBeGreaterThan(1.3 * small);
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  expect(await read(page, 'step')).toBe(2);
  const before = await vertexPoint(page, 'E');
  await mouseDrag(page, await vertexPoint(page, 'A'), await vertexPoint(page, 'D'));
  expect(await inputOf(page)).toMatch(/^A D/m);
  expect(await vertexPoint(page, 'E')).toEqual(before);
  await page.keyboard.press('PageDown');
  expect(await read(page, 'step')).toBe(3);
  expect(await violations(page)).toEqual([]);
  await page.click('#end-presentation');
  await page.locator('#share').waitFor();
});

test('a worksheet has an empty table and a key, each on a page, for each seed', async () => {
  const { page } = await openPlayground();
  const pages = async (format = 'A4') =>
    String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;
  await settled(page);
  await choose(page, 'teach', 'worksheet');
  await page.locator('.sheet.key').waitFor();
  expect((await page.locator('.sheet:not(.key) td').allTextContents()).join('')).toBe('');
  expect(await page.locator('.key tr:last-child td').allTextContents()).toEqual([
    'F',
    '0',
    '5',
    '2',
    '7',
    '8',
    '11',
  ]);
  expect(await pages()).toBe(2);
  expect(await violations(page)).toEqual([]);
  await page.selectOption('#sheet-kind', 'different');
  await expect.poll(() => page.locator('.key').count()).toBe(4);
  expect(new Set(await page.locator('.key table').allTextContents()).size).toBe(4);
  expect(await pages()).toBe(8);

  await page.selectOption('#sheet-size', '12');
  await page.check('#sheet-predecessors');
  await page.check('#sheet-queue');
  await expect.poll(() => page.locator('.key').first().textContent()).toMatch(/waiting.*\d\/A/s);
  expect(await page.locator('.key').first().locator('tr').count()).toBe(14);
  expect([await pages(), await pages('Letter')]).toEqual([8, 8]);
  await page.keyboard.press('Escape');
  await page.locator('#teach:focus').waitFor();
});
