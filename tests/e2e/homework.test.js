import { expect, test } from 'vitest';
import { readHomework } from '../../web/document/homework.ts';
import { keyOf, papersOf, solved } from '../web/students.js';
import { violations } from './axe.js';
import { openPage } from './browser.js';
import { choose, openPlayground, phone } from './player.js';
import { saved } from './share.js';

const boxes = (page) => page.locator('.step input:not([readonly])');

async function answer(link, id, rows, options) {
  const { page, errors } = await openPage({ path: link, ...options });
  await page.fill('#student-id', id);
  await page.click('#begin');
  const [first, ...rest] = rows.flat();
  await boxes(page).first().fill(first);
  await page.keyboard.press('Enter');
  await page.evaluate((texts) => {
    for (const text of texts) {
      document.execCommand('insertText', false, text);
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    }
  }, rest);
  expect(errors).toEqual([]);
  return page;
}

async function codeOn(page) {
  await expect.poll(() => page.inputValue('#hand-in')).toContain('PL1[');
  return page.inputValue('#hand-in');
}

test('a homework is set, answered by three students, and gets its true marks', async () => {
  const { page, errors } = await openPlayground();
  await choose(page, 'teach', 'homework');
  await page.fill('#homework-title', '<b>Week 3</b>');
  await page.selectOption('#exercise-1-size', '6');
  await page.check('#exercise-1-predecessors');
  const sent = () => page.inputValue('#homework-link');
  await expect
    .poll(async () => (await readHomework(await sent())).exercises[0].predecessors)
    .toBe(true);
  const link = await sent();
  const homework = await readHomework(link);
  await page.click('#homework-copy');
  await page.locator('#homework-copy + span', { hasText: /./ }).waitFor();
  const paperOf = async (id) => (await papersOf(homework, id))[0];
  expect(await violations(page)).toEqual([]);

  const right = await answer(link, 'right', keyOf(await paperOf('right')), phone);
  const code = await codeOn(right);
  await right.reload();
  expect([await codeOn(right), await right.textContent('#homework h1')]).toEqual([
    code,
    '<b>Week 3</b>',
  ]);
  expect(await right.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await violations(right)).toEqual([]);

  let tied;
  for (let number = 0; !tied; number++) {
    const paper = await paperOf(`tied${number}`);
    const { rows } = solved(paper);
    if (rows.some(([taken], at) => taken !== paper.steps[at].key[0]))
      tied = [`tied${number}`, rows];
  }
  const otherTies = await codeOn(await answer(link, ...tied));
  const slipped = await answer(link, 'slip', solved(await paperOf('slip'), { slipAt: 0 }).rows);
  const buffer = await saved(slipped, '#save-hand-in');

  // The next homework is set before this one is marked.
  await page.fill('#homework-title', 'Week 4');
  await expect.poll(async () => (await readHomework(await sent())).title).toBe('Week 4');
  await page.keyboard.press('Escape');
  await choose(page, 'teach', 'marking');
  await page.fill(
    '#hand-ins',
    `Hello!\n${code.replace(/.{30}/g, '$&\n')} and ${otherTies}\nlate: PL1[H4s`,
  );
  await page.reload();
  await choose(page, 'teach', 'marking');
  await page.click('#sent');
  await page.getByRole('menuitem', { name: '<b>Week 3</b>' }).click();
  await page.setInputFiles('#hand-in-files', { name: 'slip.txt', mimeType: 'text/plain', buffer });
  await expect
    .poll(() => page.locator('#marks td b').allTextContents())
    .toEqual(['6 / 6', '5 / 6', '6 / 6']);
  expect(await page.textContent('#refusals')).toMatch(/\(late\): the code is damaged/);
  expect(await page.textContent('#common-errors')).toMatch(/A wrong number: 1 student/);
  await page.click('#marks button:has-text("slip")');
  expect(await page.textContent('#student-work')).toMatch(/First wrong step: 1/);
  expect(decodeURIComponent(await page.getAttribute('#student-work img', 'src'))).toContain('✗');
  expect(String(await saved(page, '#save-marks'))).toContain(
    '\r\nright,6,6,6,\r\nslip,5,6,5,1\r\n',
  );
  expect([await violations(page), errors]).toEqual([[], []]);
});
