import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { readFragment } from '../../web/document/stored.ts';
import { maze, mazeByStack } from '../check/programs.js';
import { flawed } from '../check/solutions.js';
import { violations } from './axe.js';
import { markedLine, openBench, pasteCode, tryCode } from './bench.js';
import { openPage } from './browser.js';
import { inputOf, openPlayground, phone, read, settled, typeInput } from './player.js';
import { openShare, saved, sharedText, shownIn } from './share.js';

test('from pasted code to the player, in a Python that reaches nothing', {
  timeout: 150_000,
}, async () => {
  const { page } = await openBench('shark');

  const [, { code }] = flawed.find(([name]) => name === 'first-fish');
  expect(
    await page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('python')),
    ),
  ).toBe(false);
  expect(await tryCode(page, code)).toContain('The shark takes the first fish met');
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
  expect(await tryCode(page, faulty)).toContain('Line 2: ZeroDivisionError');
  server.close();
  expect(heard).toEqual([]);

  await page.fill('#text', '2\n9 0\n0 1\n');
  await pasteCode(page, `${faulty}\n`);
  await page.locator('.old-verdict').waitFor();
  await tryCode(page, faulty);
  expect(await inputOf(page)).toBe('2\n9 0\n0 1\n');

  await page.reload();
  await settled(page);
  expect(await page.locator('.cm-line').allTextContents()).toEqual(faulty.split('\n'));

  const [stack, line] = mazeByStack.py;
  await page.click('#problem');
  await page.click('[data-problem=maze]');
  expect(await tryCode(page, stack)).toContain(`Line ${line} takes (`);
});

test('JavaScript goes to its wrong line, beside the right run, and into a post', async () => {
  const { page, errors, url } = await openBench('maze');
  const [code, line] = mazeByStack.js;
  const sentence = `Line ${line} takes (1, 1) at distance 3 while (0, 1) still waits at 2.`;
  expect(await tryCode(page, `${code}console.error('</script>');`)).toContain(sentence);
  expect(await page.textContent('#tongue')).toBe('JavaScript');
  expect(await page.textContent('.sentence')).toBe(sentence);
  expect([await markedLine(page, 'lit'), await markedLine(page, 'faulty')]).toEqual([line, line]);
  const step = await read(page, 'step');
  await page.click('[data-act=last]');
  await expect.poll(() => markedLine(page, 'lit')).toBe(9);
  await page.click('#show-run');
  expect(await violations(page)).toEqual([]);

  await page.click('#beside');
  await expect
    .poll(() => page.locator('pathlight-compare .sentence').allTextContents())
    .toEqual([expect.any(String), sentence]);
  await page.click('#beside');

  await openShare(page, 'image', 'still');
  expect(String(await saved(page, '#save-svg'))).toContain(sentence);
  await openShare(page, 'link');
  expect((await readFragment(new URL(await sharedText(page)).hash)).doc.program).toBeUndefined();
  await page.check('#share-program');
  await openShare(page, 'embed', 'element');
  const post = await openPage({ html: (await sharedText(page)).replace(url, '') });
  expect(await shownIn(post.page)).toMatchObject({ step, sentence, answer: '8\n' });
  expect(await post.page.textContent('.listing [aria-current]')).toContain('queue.pop()');
  expect(await post.page.locator('iframe').count()).toBe(0);
  await page.click('#share-close');
  await pasteCode(page, maze.js);
  await page.locator('#other-run').waitFor();
  expect([...errors, ...post.errors]).toEqual([]);
});

test('on a phone, Run takes an input of your own, and the page outlives a runaway', async () => {
  const { page } = await openBench('maze', phone);
  await page.fill('#text', '2 2\n11\n\n01');
  expect(await tryCode(page, `console.error('debug', [1]);\n${maze.js}`, '#run')).toMatch(
    /is right[\s\S]*3[\s\S]*debug \[ 1 \]/,
  );
  expect(await page.textContent('.sentence')).toMatch(/^The queue begins with \(0, 0\)/);
  for (const [code, said] of [
    ['const a = [];\nfor (;;) a.push(new Array(1e6).fill(1));', 'kept on taking memory'],
    ['const a = 1;\nwhile (a);', 'stopped after 3 s'],
    ['const a = 1;\nconst b = (;', 'Line 2: SyntaxError'],
    ['const f = async () => {\n  null.x;\n};\nf();', 'Line 2: TypeError'],
  ])
    expect(await tryCode(page, code, '#run')).toContain(said);
  await page.press('#code', 'ControlOrMeta+Z');
  expect(await page.textContent('#code')).toContain('const b = (;');
  expect(await inputOf(page)).toBe('2 2\n11\n\n01');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('an output alone is diagnosed, and the catalogue plays each mistake', async () => {
  const { page, errors } = await openBench('elephant');
  await page.fill('#text', '0 1\n1 3');
  await page.click('[data-way=output]');
  await page.fill('#own-output', '3');
  await page.click('#check');
  await page.locator('#check-result [data-mistake=never-blocked]').waitFor();

  await page.click('#workbench');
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
