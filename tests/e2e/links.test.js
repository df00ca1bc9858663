import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { openPage } from './browser.js';
import { enterMode, inputOf, openPlayground, phone, read, seek, typeInput } from './player.js';
import { openShare, saved, sharedText, shownIn } from './share.js';

const fragment = (json) => `#d=${gzipSync(json).toString('base64url')}`;
const picture = (page) =>
  page
    .locator('main > pathlight-player .camera .graph')
    .evaluate((graph) =>
      [...graph.querySelectorAll('.vertex')].map((vertex) => [
        vertex.className.baseVal,
        vertex.textContent.trim(),
        vertex.querySelector('.shape').getAttribute('x'),
      ]),
    );

test('a link opens on the very step, in its language, looking the same', async () => {
  const { page } = await openPlayground({ locale: 'ko-KR' });
  await typeInput(page, '서울 대전 4\n서울 부산 9\n대전 부산 2\n');
  await seek(page, 5);
  const [before, drawn] = [await shownIn(page), await picture(page)];
  await openShare(page, 'link');
  expect(await page.textContent('#share-local')).toContain('이 컴퓨터');
  const visitor = await openPage({ path: `${await sharedText(page)}).` });
  await visitor.page.locator('.guest').waitFor();
  expect(await shownIn(visitor.page)).toEqual(before);
  expect(await picture(visitor.page)).toEqual(drawn);

  await page.fill('#share-site', 'example.org/paths');
  await page.press('#share-site', 'Tab');
  expect(await sharedText(page)).toMatch(/^https:\/\/example\.org\/paths\/#d=[\w-]+$/);
  expect(await page.textContent('#share-local')).not.toContain('이 컴퓨터');
});

test("a link leaves the visitor's work alone, and keeps its own edits through a reload", async () => {
  const { page, url } = await openPlayground();
  await typeInput(page, 'my work 1\n');
  await page.goto(url + fragment('{"pathlight":1,"input":"a b 2","language":"ko"}'));
  await page.locator('.guest').waitFor();
  const opened = page.url();
  await typeInput(page, 'a b 7');
  await page.waitForTimeout(900);
  expect(page.url()).not.toBe(opened);
  await page.reload();
  await page.locator('.guest').waitFor();
  expect(await read(page, 'answer')).toBe('a 0\nb 7');

  await enterMode(page, 'grid');
  await enterMode(page, 'graph');
  expect(await read(page, 'answer')).toBe('a 0\nb 7');

  await page.click('#leave-guest');
  expect([await read(page, 'answer'), page.url()]).toEqual(['my 0\nwork 1', url]);
  expect(await page.getAttribute('html', 'lang')).toBe('en');
  await page.goBack();
  await page.click('#keep-guest');
  expect(await read(page, 'answer')).toBe('a 0\nb 7');
  await page.click('[data-act=undo]');
  expect(await read(page, 'answer')).toBe('my 0\nwork 1');
});

test('a link that cannot be opened says why, and overwrites nothing', async () => {
  const { page, url } = await openPlayground();
  await typeInput(page, 'my work 1\n');
  for (const [link, message] of [
    [fragment('{"pathlight":1,"input":"a b"}').slice(0, -9), /damaged or cut short/],
    [fragment('{"pathlight":2}'), /newer Pathlight/],
    [fragment('{"pathlight":1,"input":"","positions":[["a",1e99,0]]}'), /damaged/],
    [fragment(`{"pathlight":1,"input":"${' '.repeat(5e6)}"}`), /more than 5 MB/],
  ]) {
    await page.goto(url + link);
    await expect.poll(() => page.textContent('[role=alert] p')).toMatch(message);
    expect(await inputOf(page)).toBe('my work 1\n');
    const embed = await openPage({ path: `embed.html${link}` });
    expect(await embed.page.textContent('[role=alert]')).toMatch(message);
  }
});

test('a link from a comparison opens the comparison, at its step', async () => {
  const { page } = await openPlayground();
  await page.click('#compare');
  await page.locator('pathlight-compare .frame > .transport input').fill('15');
  await openShare(page, 'link');
  const visitor = await openPage({ path: await sharedText(page) });
  const count = visitor.page.locator('pathlight-compare .frame > .transport .count');
  await expect.poll(() => count.textContent()).toMatch(/^15 \//);
});

test('a long link offers a file, which opens again at its step', async () => {
  const { page } = await openPlayground();
  await typeInput(page, `# ${randomBytes(9000).toString('base64')}\na b 1\nb c 2\n`);
  await seek(page, 3);
  const before = await shownIn(page);
  await openShare(page, 'link');
  const buffer = await saved(page, '#share-long button');
  const other = await openPlayground();
  await other.page.click('[data-tab=text]');
  await other.page.setInputFiles('#file', { name: 'a.json', mimeType: 'application/json', buffer });
  await other.page.locator('.guest').waitFor();
  expect(await shownIn(other.page)).toEqual(before);
});

test('every part of the dialog is accessible and fits a phone', async () => {
  const { page, errors } = await openPlayground({ ...phone, locale: 'ko-KR', colorScheme: 'dark' });
  for (const place of ['link', 'image', 'embed', 'file']) {
    await openShare(page, place);
    await page.waitForTimeout(300);
    expect(await violations(page), place).toEqual([]);
    expect(await page.$eval('dialog', (dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  }
  expect(errors).toEqual([]);
});
