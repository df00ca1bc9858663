// What a hurried hand does with real keys, focus and clicks.
import { expect, test } from 'vitest';
import { readFragment } from '../../web/document/stored.ts';
import {
  choose,
  chooseProblem,
  enterMode,
  inputOf,
  mouseDrag,
  openPlayground,
  phone,
  picturePoint,
  read,
  seek,
  settled,
  typeInput,
  vertexPoint,
} from './player.js';
import { openShare } from './share.js';

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

test('the keys work on a page that nobody has clicked, and a closed menu chooses nothing', async () => {
  const { page } = await openPlayground();
  for (const key of ['ArrowRight', 'PageDown', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  expect(await read(page, 'step')).toBe(2);
  await page.keyboard.press('Space');
  await expect.poll(() => read(page, 'step')).toBeGreaterThan(2);
  await page.keyboard.press('Space');

  await typeInput(page, 'my work 1\n');
  await page.focus('#new');
  for (const key of ['ArrowDown', 'ArrowDown', 'Escape']) await page.keyboard.press(key);
  expect(await inputOf(page)).toBe('my work 1\n');
});

test("Ctrl+Z in the text box is the document's undo, and brings back the step", async () => {
  const { page } = await openPlayground();
  await seek(page, 7);
  await page.click('[data-tab=text]');
  const example = await inputOf(page);
  await typeInput(page, 'p q 1\n');
  await page.getByRole('button', { name: '+ Vertex' }).click();
  await settled(page);
  await page.press('#text', 'Control+z');
  expect(await inputOf(page)).toBe('p q 1\n');
  await page.press('#text', 'Control+z');
  expect([await inputOf(page), await read(page, 'step')]).toEqual([example, 7]);
});

test('a large paste lands at the caret', async () => {
  const { page } = await openPlayground(clipboard);
  await typeInput(page, 'a b 1\nc d 2\n');
  await page.evaluate(() => navigator.clipboard.writeText('b c 3\n'.repeat(20_000)));
  await page.$eval('#text', (box) => box.setSelectionRange(6, 6));
  await page.press('#text', 'Control+v');
  await expect.poll(() => read(page, 'answer')).toBe('a 0\nb 1\nc 4\nd 6');
});

test('an example that was changed stays when another algorithm is chosen', async () => {
  const { page } = await openPlayground();
  await page.click('[data-tab=text]');
  const example = await inputOf(page);
  await mouseDrag(page, await vertexPoint(page, 'A'), await picturePoint(page, 0.1, 0.9));
  await page.selectOption('#algorithm', 'bellman-ford');
  expect(await inputOf(page)).toBe(example);
});

test('Copy and Print, pressed at once, hand out what was just typed', async () => {
  const { page } = await openPlayground(clipboard);
  await openShare(page, 'link');
  await page.fill('#share-site', 'example.org');
  await page.fill('#share-step', '7');
  await page.click('#share-copy');
  await expect.poll(() => page.textContent('#share-copy')).toContain('Copied');
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect([link.host, (await readFragment(link.hash)).step]).toEqual(['example.org', 7]);
  await page.click('#share-close');

  await page.evaluate(() => {
    window.print = () => {
      window.printedKeys = document.querySelectorAll('.sheet.key').length;
    };
  });
  await choose(page, 'teach', 'worksheet');
  await page.selectOption('#sheet-kind', 'different');
  await page.fill('#sheet-students', '5');
  await page.click('#print');
  await expect.poll(() => page.evaluate(() => window.printedKeys)).toBe(5);
});

test('a key is of the right run, though a wrong one is on show', async () => {
  const { page } = await openPlayground();
  await typeInput(page, 'a b 2\na c 3\nc b -2\nb d 1');
  await page.click('[data-tab=adviser]');
  await page.click('[data-algorithm=dijkstra] [data-act=anyway]');
  await page.locator('.wrong').waitFor();
  await choose(page, 'teach', 'worksheet');
  expect(await page.textContent('.key h2')).toBe('Bellman-Ford · Answer key');
  const last = await page.locator('.key tr:last-child td').allTextContents();
  expect(last.slice(-4)).toEqual(['0', '1', '3', '2']);
});

test('a double click on Next answers nothing, 1,200 is 1200, and a reload keeps the score', async () => {
  const { page } = await openPlayground();
  await typeInput(page, 'a b 1200\nb c 5\nc d 1\n');
  await choose(page, 'teach', 'predict');
  await page.fill('.answers input', '1,200');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.textContent('.question')).toMatch(/^✓/);
  await page.dblclick('[data-act=next]');
  await page.reload();
  await expect.poll(() => page.textContent('.tally')).toBe('2 / 3 · ✓ 1');
  expect(await page.locator('.answers input').count()).toBe(1);
});

test("a student's input outlives another problem and a verdict, which goes with its output", async () => {
  const { page } = await openPlayground();
  const mine = '2 1\n1\n1 2 5\n';
  await enterMode(page, 'problem');
  await typeInput(page, mine);
  await chooseProblem(page, 'maze');
  await expect.poll(() => inputOf(page)).toMatch(/^5 7/);
  await chooseProblem(page, 'single-source');
  await expect.poll(() => inputOf(page)).toBe(mine);

  await page.click('#workbench');
  await page.click('[data-way=output]');
  await page.fill('#own-output', '0\n5');
  await page.click('#check');
  await page.locator('.verdict.passed').waitFor();
  await page.fill('#own-output', '0\n6');
  expect(await page.locator('.verdict.passed').count()).toBe(0);
});

test.each(['en-US', 'ko-KR'])(
  'at 320 px in %s nothing scrolls sideways, and a notice moves nothing',
  async (locale) => {
    const viewport = { width: 320, height: 640 };
    const { page } = await openPlayground({ ...phone, viewport, locale });
    const picture = () => page.locator('.picture').boundingBox();
    await page.click('[data-tab=text]');
    await page.evaluate(() => scrollTo(0, 0));
    const [before, text] = [await picture(), await inputOf(page)];
    await page.fill('#text', text.replace('C B 3', 'C B -3'));
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => page.locator('.notices p').count()).toBe(1);
    expect(await picture()).toEqual(before);
    for (const mode of ['graph', 'grid', 'elephant', 'shark', 'problem']) {
      await enterMode(page, mode);
      await settled(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), mode).toBe(320);
    }
  },
);
