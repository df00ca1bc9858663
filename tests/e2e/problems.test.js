import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { violations } from './axe.js';
import { pasteCode } from './bench.js';
import { openPage } from './browser.js';
import {
  chooseProblem,
  enterMode,
  inputOf,
  openPlayground,
  read,
  seek,
  settled,
} from './player.js';

const engine = await createEngine();

async function openProblem(name, options) {
  const opened = await openPlayground(options);
  await enterMode(opened.page, 'problem');
  await chooseProblem(opened.page, name);
  await settled(opened.page);
  return opened;
}

async function tap(page, locator, { row = 0, column = 0, rows = 1, columns = 1 } = {}) {
  const { x, y, width, height } = await page.locator(locator).first().boundingBox();
  await page.mouse.click(x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * height) / rows);
  await settled(page);
}

const vertex = (label) => `.picture [data-vertex="${label}"] .shape`;

test('every problem shows its output and plays to the end', async () => {
  const { page, errors } = await openProblem('maze');
  for (const { name, example } of engine.problems) {
    await chooseProblem(page, name);
    await seek(page, 1e6);
    expect([await read(page, 'answer'), await page.textContent('#output')]).toEqual(
      Array(2).fill(engine.judge(name, example)),
    );
  }
  expect(errors).toEqual([]);
});

test('the list finds a problem by its number or its Korean title', async () => {
  const { page } = await openProblem('maze');
  await page.click('#problem');
  expect(await violations(page)).toEqual([]);
  await page.fill('#find-problem', '열쇠와문');
  expect(await page.locator('#problems-dialog [data-problem]').count()).toBe(1);
  await page.fill('#find-problem', '1697');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getAttribute('#problem', 'value')).toBe('number-line');
  expect(await page.locator('dialog').count()).toBe(0);
});

test('a board is painted in place, and a stroke that breaks the rules is taken back', async () => {
  const { page, errors } = await openProblem('game-map');
  const pond = { rows: 4, columns: 5 };
  await page.click('.tale-brushes [title="1"]');
  await tap(page, '.picture .grid-floor', { ...pond, row: 2, column: 3 });
  await expect
    .poll(() => inputOf(page))
    .toBe('[[1,0,1,1,1],[1,0,1,0,1],[1,1,1,1,1],[0,1,0,0,1]]\n');
  await page.click('.tale-brushes [title="0"]');
  await tap(page, '.picture .grid-floor', pond);
  await page.getByText('The problem does not allow that.').first().waitFor();
  expect([await read(page, 'answer'), errors]).toEqual(['8\n', []]);
});

test('two taps join two vertices or part them, and the count follows', async () => {
  const { page } = await openProblem('reachable');
  for (const label of [5, 4]) await tap(page, vertex(label));
  await expect.poll(() => read(page, 'answer')).toBe('6\n');
  for (const label of [3, 5]) await tap(page, vertex(label));
  await expect.poll(() => inputOf(page)).toBe('7\n6\n1 2\n3 1\n2 3\n4 6\n7 6\n5 4\n');
});

test('DFS asks which vertex it reaches next', async () => {
  const { page } = await openPage({
    html: `<script src="pathlight.js"></script><pathlight-player problem="dfs-and-bfs" predict>3 2 1\n1 3\n1 2</pathlight-player>`,
  });
  await page.click('[data-guess="1"]');
  expect(await page.textContent('.question')).toMatch(/Right.*DFS goes on from 1/);
});

test('a page reads without JavaScript, and keeps its solution behind a fold', async () => {
  const { page } = await openPage({ path: 'problems/ko/fire.html', javaScriptEnabled: false });
  expect(await page.textContent('h1')).toBe('불난 헛간에서 탈출');
  expect(await page.locator('.example pre').allTextContents()).toEqual([
    engine.problem('fire').example,
    '4\n',
  ]);
  expect(await page.getByText('def spread').isVisible()).toBe(false);
});

test('the index leads to the checker, and ticks what has passed there', async () => {
  const { page, errors } = await openPage({ path: 'problems/en/index.html' });
  expect(await page.locator('[data-problem]').count()).toBe(engine.problems.length);
  await page.fill('#find', 'p43162');
  expect(await violations(page)).toEqual([]);
  await page.click('[data-problem]:not([hidden]) a');
  expect(await read(page, 'answer')).toBe('2\n');
  const code = await page.locator('details pre').textContent();
  const index = new URL('index.html', page.url()).href;
  await page.click('.action');
  await pasteCode(page, code);
  await page.click('#check');
  await page.locator('#finding').waitFor({ timeout: 90_000 });
  await page.goto(index);
  await expect.poll(() => page.locator('.passed a').allTextContents()).toEqual(['Walkie-talkies']);
  expect(errors).toEqual([]);
});
