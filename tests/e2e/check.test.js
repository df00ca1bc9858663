import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { readFragment } from '../../web/document/stored.ts';
import { flawed } from '../check/solutions.js';
import { violations } from './axe.js';
import { chooseProblem, inputOf, openPlayground, settled, typeInput } from './player.js';
import { openShare, sharedText } from './share.js';

async function openCheck(problem) {
  const opened = await openPlayground();
  await opened.page.click('[data-mode=problem]');
  await chooseProblem(opened.page, problem);
  await settled(opened.page);
  await opened.page.click('[data-tab=check]');
  return opened;
}

async function checkCode(page, code) {
  await page.fill('#code', code);
  await page.click('#check');
  await page.locator('#finding').waitFor({ timeout: 100_000 });
  await settled(page);
  return page.textContent('#check-result');
}

test('from pasted code to the player, in a Python that reaches nothing', {
  timeout: 150_000,
}, async () => {
  const { page } = await openCheck('shark');

  const [, { code }] = flawed.find(([name]) => name === 'first-fish');
  expect(
    await page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('python')),
    ),
  ).toBe(false);
  expect(await checkCode(page, code)).toContain('The shark takes the first fish met');
  expect(await inputOf(page)).toBe(await page.textContent('#check-input'));
  expect(await violations(page)).toEqual([]);

  await page.click('#check-result [data-mistake=first-fish] button');
  await page.click('#jump');
  await expect
    .poll(() => page.locator('.wrong .sentence').textContent())
    .toMatch(/^Here the runs part/);
  await openShare(page, 'link');
  const stored = await readFragment(new URL(await sharedText(page)).hash);
  expect(stored.doc.mistake).toBe('first-fish');
  expect(JSON.stringify(stored)).not.toContain('readline');
  await page.click('#share-close');
  await page.click('#end-comparison');

  // A server of this test's own stands for the network.
  const heard = [];
  const server = createServer((request, response) => response.end(String(heard.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  const sandboxed = page.workers().find((worker) => worker.url().startsWith('data:'));
  const outcomes = await sandboxed.evaluate(async (url) => {
    const attempts = [
      () =>
        Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, url, {
          mode: 'no-cors',
        }),
      () => import(url),
      () => {
        const request = new XMLHttpRequest();
        request.open('GET', url, false);
        request.send();
      },
      () => indexedDB.open('pathlight'),
      () => caches.keys(),
    ];
    return (await Promise.allSettled(attempts.map(async (attempt) => attempt()))).map(
      ({ status }) => status,
    );
  }, address);
  expect(new Set(outcomes)).toEqual(new Set(['rejected']));
  const faulty = 'n = int(input())\nprint(n // 0)';
  expect(await checkCode(page, faulty)).toContain('Line 2: ZeroDivisionError');
  server.close();
  expect(heard).toEqual([]);

  await typeInput(page, '2\n9 0\n0 1\n');
  await page.click('[data-tab=check]');
  await page.fill('#code', `${faulty}\n`);
  await page.locator('.old-verdict').waitFor();
  await checkCode(page, faulty);
  expect(await inputOf(page)).toBe('2\n9 0\n0 1\n');

  await page.reload();
  await settled(page);
  await page.click('[data-tab=check]');
  expect(await page.inputValue('#code')).toBe(faulty);
});

test('an output alone is diagnosed, and the catalogue plays each mistake', async () => {
  const { page, errors } = await openCheck('elephant');
  await typeInput(page, '0 1\n1 3');
  await page.click('[data-tab=check]');
  await page.click('[data-way=output]');
  await page.fill('#own-output', '3');
  await page.click('#check');
  await page.locator('#check-result [data-mistake=never-blocked]').waitFor();

  await page.click('[data-tab=mistakes]');
  for (const name of ['k-innermost', 'nine-left-behind', 'overflow']) {
    await page.click(`[slot=mistakes] [data-mistake=${name}] button`);
    await page.click('pathlight-compare .frame > .transport [data-act=last]');
    await expect
      .poll(() => page.locator('.wrong .sentence').textContent())
      .toMatch(/Wrong distance for|right answer is/);
    await page.click('#end-comparison');
    await expect.poll(() => page.inputValue('#text')).toBe('0 1\n1 3');
  }
  expect(errors).toEqual([]);
});

test('an algorithm that is ruled out can be run anyway, with its wrong distances marked', async () => {
  const { page } = await openPlayground();
  await typeInput(page, 'a b 2\na c 3\nc b -2\nb d 1');
  await page.click('[data-tab=adviser]');
  await page.click('[data-algorithm=dijkstra] [data-act=anyway]');
  const marked = () =>
    page
      .locator('.wrong .vertex.refused')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.vertex));
  await expect.poll(marked).toEqual(['b', 'd']);
  expect(await page.textContent('.result output')).toMatch(/^Wrong distance for b: 2 instead of 1/);
});
