import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { choose, enterMode, openPlayground, phone, read, seek, settled } from './player.js';

const korean = { ...phone, locale: 'ko-KR', colorScheme: 'dark' };

test.each([
  ['en-US', 740],
  ['ko-KR', 640],
])(
  'in %s a phone %i px high gives the picture half, and shows the sentence',
  async (locale, height) => {
    const { page, close } = await openPlayground({
      ...phone,
      locale,
      viewport: { width: 360, height },
    });
    for (const mode of ['graph', 'grid', 'elephant', 'shark', 'problem']) {
      await enterMode(page, mode);
      await settled(page);
      expect((await page.locator('.picture').boundingBox()).height, mode).toBeGreaterThanOrEqual(
        height / 2,
      );
      const twoLines = 48;
      expect((await page.locator('.sentence').boundingBox()).y + twoLines, mode).toBeLessThan(
        height,
      );
    }
    await close();
  },
);

test('a first visit is welcomed with a run in motion, and a second is not', async () => {
  const { page, errors, close } = await openPlayground({ isFirstVisit: true });
  await expect.poll(() => read(page, 'step'), { timeout: 10_000 }).toBeGreaterThan(0);
  await page.click('#way-debug');
  await page.click('#problems-dialog [data-problem=maze]');
  await page.locator('#code').waitFor();
  expect(await page.getAttribute('#problem', 'value')).toBe('maze');
  expect(await page.locator('.welcome').count()).toBe(0);
  await page.reload();
  await settled(page);
  expect([await page.locator('.welcome').count(), errors]).toEqual([0, []]);
  await close();
});

test('the first screen has fewer controls than the 36 of the first release', async () => {
  const { page, close } = await openPlayground({
    isFirstVisit: true,
    viewport: { width: 1440, height: 900 },
  });
  // As then, the vertices in the table of distances are not counted.
  const count = () => page.locator(':is(a, button, input, select):not(table *):visible').count();
  expect(await count()).toBeLessThan(36);
  await page.selectOption('#algorithm', 'bfs');
  await page.locator('.welcome').waitFor({ state: 'detached' });
  for (const id of ['#source', '#target', '#compare', '#work']) await page.locator(id).waitFor();
  await page.reload();
  await settled(page);
  expect(await count()).toBeLessThan(36);
  await close();
});

test('the switches for paths come with the end, and the fit with a moved camera', async () => {
  const { page, close } = await openPlayground();
  const [tree, fit] = [page.locator('[data-shows=tree]'), page.locator('[data-act=fit]')];
  expect([await tree.count(), await fit.count()]).toEqual([0, 0]);
  await seek(page, 1000);
  await tree.click();
  await settled(page);
  await seek(page, 2);
  expect(await tree.getAttribute('aria-pressed')).toBe('true');
  await page.click('[data-act=plus]');
  await fit.click();
  await page.locator('.picture:focus').waitFor();
  expect(await fit.count()).toBe(0);
  await close();
});

test('the welcome holds still under reduced motion, is accessible, and leads to a figure', async () => {
  const { page, close } = await openPlayground({
    ...korean,
    isFirstVisit: true,
    reducedMotion: 'reduce',
  });
  expect(await violations(page)).toEqual([]);
  expect(await read(page, 'step')).toBe(0);
  await page.click('#way-figure');
  await page.locator('#share-dialog #save-png').waitFor();
  await close();
});

test('Playground in a lesson leads to the playground, though a problem was open', async () => {
  const { page, url, close } = await openPlayground();
  await enterMode(page, 'problem');
  await page.click('#lessons');
  await page.getByRole('link', { name: 'Playground', exact: true }).click();
  await page.locator('#algorithm').waitFor();
  expect(page.url()).toBe(`${url}index.html`);
  await close();
});

test.each([
  [700, 1000],
  [800, 1000],
  [1024, 768],
])('the header is one row and the sentence in sight at %i × %i', async (width, height) => {
  const { page, close } = await openPlayground({ viewport: { width, height } });
  const [header, sentence] = await Promise.all(
    ['header', '.sentence'].map((part) => page.locator(part).boundingBox()),
  );
  expect(header.height).toBeLessThan(64);
  expect(sentence.y + sentence.height).toBeLessThanOrEqual(height);
  await close();
});

test('a link goes straight to the work', async () => {
  const { page, close } = await openPlayground({ isFirstVisit: true, path: '#check=maze' });
  expect(await page.locator('.welcome').count()).toBe(0);
  await close();
});

test('? opens the help, except in a text box', async () => {
  const { page, close } = await openPlayground();
  await page.keyboard.press('?');
  await page.locator('#help-dialog').waitFor();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.click('[data-tab=text]');
  await page.press('#text', '?');
  expect(await page.locator('#help-dialog').count()).toBe(0);
  await close();
});

test('each kind of page has a description, a preview image and both languages', async () => {
  const { page, url, close } = await openPlayground({ path: 'ko.html' });
  expect(await page.textContent('#language')).toBe('English');
  for (const path of ['', 'ko.html', 'lessons/', 'lessons/ko/bfs.html', 'problems/en/maze.html']) {
    await page.goto(url + path);
    expect(await page.getAttribute('meta[name=description]', 'content'), path).not.toBe('');
    const linked = [
      await page.getAttribute('[property="og:image"]', 'content'),
      await page.getAttribute('link[hreflang=en]', 'href'),
      await page.getAttribute('link[hreflang=ko]', 'href'),
    ];
    for (const to of linked) expect((await fetch(new URL(to, page.url()))).status, to).toBe(200);
  }
  await close();
});

test('the answer waits for the end of the run, or for being asked', async () => {
  const { page, close } = await openPlayground();
  const answer = () => page.textContent('.result output');
  expect([await answer(), await read(page, 'answer')]).toEqual(['', '11']);
  await seek(page, 1000);
  expect(await answer()).toContain('length 11');
  await seek(page, 3);
  await page.click('#show-answer');
  expect(await answer()).toContain('length 11');
  await choose(page, 'new', 'bfs');
  await settled(page);
  expect(await answer()).toBe('');
  await close();
});

test.each([{}, korean])(
  'examples are chosen from pictures that say what they show',
  async (options) => {
    const { page, errors, close } = await openPlayground(options);
    for (const [mode, count] of Object.entries({ graph: 16, grid: 4, elephant: 1, shark: 1 })) {
      await enterMode(page, mode);
      await page.click('#new');
      await expect
        .poll(() => page.locator('.examples :is(img, svg)').count(), { timeout: 15_000 })
        .toBe(count);
      if (mode === 'graph') expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await page.locator('#new:focus').waitFor();
    }
    expect(errors).toEqual([]);
    await close();
  },
);
