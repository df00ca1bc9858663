// My work in a real browser's storage. tests/web/work.test.js has the rules.
import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { choose, inputOf, openPlayground, phone, resultOf, settled, typeInput } from './player.js';

async function openWork(page) {
  await page.click('#work');
  await page.locator('.works li').first().waitFor();
}

const names = (page) => page.locator('.work-face b').allTextContents();

async function act(page, card, item) {
  const work = page.locator('.works li').nth(card);
  await work.locator('.menu').click();
  await work.locator(`[data-item=${item}]`).click();
}

test('My work has thumbnails and versions, and reopens, renames and deletes', async () => {
  const { page, errors } = await openPlayground(phone);
  await typeInput(page, 'first graph 1\n');
  await page.getByRole('button', { name: '+ Vertex' }).click();
  await choose(page, 'new', 'empty');
  await typeInput(page, 'second one 2\n');
  await openWork(page);
  await expect.poll(() => page.locator('.work-face img').count()).toBe(2);
  await act(page, 1, 'rename');
  await page.keyboard.type('<b>숙제</b>');
  await page.keyboard.press('Enter');
  await act(page, 0, 'delete');
  await page.locator('[data-act=bring-back]').waitFor();
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await openWork(page);
  await expect.poll(() => names(page)).toEqual(['<b>숙제</b>']);
  await page.click('[data-act=versions]');
  await page.locator('.work-face').last().click();
  await expect.poll(() => inputOf(page)).toBe('first graph 1\n');
  expect(errors).toEqual([]);
});

test('a second tab that only looks takes nothing from the first', async () => {
  const { page, url } = await openPlayground();
  const other = await page.context().newPage();
  await other.goto(url);
  await settled(other);
  await typeInput(page, 'first tab 1\n');
  await other.click('[data-act=forward]');
  await other.click('#language');
  await other.close({ runBeforeUnload: true });
  await page.reload();
  await settled(page);
  await page.click('[data-tab=text]');
  expect(await inputOf(page)).toBe('first tab 1\n');
});

test('a faulty paste can be undone after a reload', async () => {
  const { page } = await openPlayground();
  await typeInput(page, 'my work 1\n');
  await typeInput(page, 'P Q 1\nQ R x\nR S 2\n');
  await page.reload();
  await page.click('.waiting [data-act=undo]');
  expect(await inputOf(page)).toBe('my work 1\n');
});

test('a browser that refuses storage is told on, and the page still works', async () => {
  const { page } = await openPlayground();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.reload();
  await typeInput(page, 'a b 1\n');
  expect(await page.textContent('.warnings')).toContain('would not store your work');
  expect(await resultOf(page)).toContain('2');
});
