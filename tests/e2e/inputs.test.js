import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { openPage } from './browser.js';
import {
  choose,
  chooseProblem,
  enterMode,
  inputOf,
  middleOf,
  mouseDrag,
  openPlayground,
  read,
  resultOf,
  seek,
  settled,
  typeInput,
} from './player.js';

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const result = (page) => page.locator('.result output');
const shows = (locator) => expect.poll(() => locator.textContent());

async function cellPoint(page, row, column, rows = 8, columns = 12) {
  const { x, y, width, height } = await page.locator('.grid-floor').boundingBox();
  return { x: x + ((column + 0.5) * width) / columns, y: y + ((row + 0.5) * height) / rows };
}

test('a pasted table shows its guesses, and one choice changes each', async () => {
  const { page, errors } = await openPlayground();
  await typeInput(page, 'Trains\nto;from;km;minutes\nB;A;1,5;40\nC;B;2;7\n');
  expect(await read(page, 'answer')).toBe('A 0\nB 1.5\nC 3.5');
  expect(await page.inputValue('#read-decimal')).toBe('comma');
  await page.selectOption('#read-weight', 'minutes');
  expect(await read(page, 'answer')).toBe('A 0\nB 40\nC 47');
  expect(await violations(page)).toEqual([]);
  await page.reload();
  expect(await read(page, 'answer')).toBe('A 0\nB 40\nC 47');
  expect(errors).toEqual([]);
});

test('an unclear number is asked about where it can be settled', async () => {
  const { page } = await openPlayground();
  await typeInput(page, 'a\tb\t1,234\nb\tc\t2\n');
  await shows(page.locator('#text-status')).toMatch(/^Line 1: .*“1,234”/);
  await page.selectOption('#read-decimal', 'point');
  expect(await read(page, 'answer')).toBe('a 0\nb 1234\nc 1236');
});

test('a text with two readings shows both, and the choice is kept', async () => {
  const { page, errors } = await openPlayground();
  await typeInput(page, 'from,to,spring,autumn\nP,Q,4,1\nQ,R,7,2\n');
  await expect.poll(() => page.locator('.two-readings img').count()).toBe(2);
  // The old result is faint on purpose.
  expect((await violations(page)).filter((each) => !each.startsWith('color-contrast'))).toEqual([]);
  await page.reload();
  await page.click('[data-reading=autumn]');
  expect(await read(page, 'answer')).toBe('P 0\nQ 1\nR 3');
  await page.reload();
  expect(await read(page, 'answer')).toBe('P 0\nQ 1\nR 3');
  expect(errors).toEqual([]);
});

test('a file that is not UTF-8 opens once its encoding is chosen', async () => {
  const { page } = await openPlayground();
  const seoul = [0xbc, 0xad, 0xbf, 0xef];
  await page.setInputFiles('#file', file('roads.csv', [...seoul, ...Buffer.from(',B,3\n')]));
  await shows(page.locator('.banner p')).toMatch(/^roads\.csv · .*UTF-8/);
  await choose(page, 'encoding', 'euc-kr');
  await expect.poll(() => read(page, 'answer')).toBe('서울 0\nB 3');
  expect(await page.locator('.banner').count()).toBe(0);
});

test('a dropped file opens, and a bad one leaves the work as it was', async () => {
  const { page } = await openPlayground({ locale: 'ko-KR' });
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['graph { a -- b [label=3]; c -- b [label=4] }'], 'g.dot'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect.poll(() => read(page, 'answer')).toBe('a 0\nb 3\nc 7');
  await page.setInputFiles('#file', file('cut.gr', 'p sp 3 2\na 1 2 5\n'));
  await shows(page.locator('.banner p')).toMatch(/^cut\.gr · 2번째 줄: /);
  expect(await inputOf(page)).toMatch(/^graph/);

  await page.setInputFiles('#file', [
    file('r.co', 'p aux sp co 3\nv 1 0 0\nv 2 9 0\nv 3 9 9\n'),
    file('r.gr.gz', gzipSync('p sp 3 2\na 1 2 5\na 2 3 6\n')),
  ]);
  await expect.poll(() => read(page, 'answer')).toBe('1 0\n2 5\n3 11');
  expect(await page.locator('.banner').count()).toBe(0);
  const [two, three] = await Promise.all(
    ['2', '3'].map((label) => middleOf(page.locator(`[data-vertex="${label}"] .shape`))),
  );
  expect([Math.round(two.x - three.x), two.y > three.y]).toEqual([0, true]);
});

test('an edit on the picture keeps what an imported text said', async () => {
  const { page } = await openPlayground();
  await typeInput(page, 'graph {\n a -- b [label=3]\n c -- b [label=4]\n}');
  await page.getByRole('button', { name: '+ Vertex' }).click();
  expect(await read(page, 'answer')).toBe('a 0\nb 3\nc 7\nA inf');
});

test('the graph is exported as a file', async () => {
  const { page } = await openPlayground();
  await typeInput(page, '서울 b 2\nb c 3\n');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose(page, 'export', 'matrix'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    '\uFEFF,서울,b,c\n서울,0,2,INF\nb,INF,0,3\nc,INF,INF,0\n',
  );
});

test('a grid is painted, its ends are moved, and its moves are chosen', async () => {
  const { page, errors } = await openPlayground();
  await enterMode(page, 'grid');
  await settled(page);
  await choose(page, 'new', 'blank');
  expect(await read(page, 'answer')).toBe('18');
  await mouseDrag(page, await cellPoint(page, 7, 11), await cellPoint(page, 0, 4));
  await mouseDrag(page, await cellPoint(page, 0, 2), await cellPoint(page, 2, 2));
  expect(await read(page, 'answer')).toBe('10');
  await page.selectOption('#moves', 'eight');
  expect(await read(page, 'answer')).toBe('8.82842712');

  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const beside = await cellPoint(page, 0, 5);
  await page.mouse.click(beside.x, beside.y);
  // After a click the arrows step the run, until another key takes up the cursor.
  for (const key of ['Escape', 'ArrowLeft', '7']) await page.keyboard.press(key);
  expect(await read(page, 'answer')).toBe('7');
  await page.selectOption('#algorithm', 'bfs');
  await shows(page.locator('.notices')).toMatch(/BFS needs every move.*Showing Dijkstra/);
  await seek(page, 0);
  await shows(page.locator('.sentence')).toMatch(/from 2 cells/);
  expect(await violations(page)).toEqual([]);
  await page.click('#compare');
  await expect.poll(() => page.locator('pathlight-compare .grid-floor').count()).toBe(2);
  expect(errors).toEqual([]);
});

test("a problem's grid can be copied for drawing on", async () => {
  const { page, errors } = await openPlayground();
  await enterMode(page, 'problem');
  await chooseProblem(page, 'walls');
  await page.fill('#text', '3 2\n011\n110\n');
  await shows(result(page)).toBe('Output: 2');
  await page.click('#edit-copy');
  await expect.poll(() => resultOf(page)).toBe('Shortest path: cost 2, in 3 moves.');
  expect(errors).toEqual([]);
});

test('the element takes problems, grids and overruled guesses, and says what it cannot read', async () => {
  const { page } = await openPage({
    html: `<meta charset="utf-8"><script src="pathlight.js"></script>
<pathlight-player problem="2178">2 3
110
011</pathlight-player>
<pathlight-player problem="grid" moves="king">S..
..G</pathlight-player>
<pathlight-player first-number="1" no-edge="9" format="matrix" target="2">0 0
9 0</pathlight-player>
<pathlight-player>digraph { a -> b }</pathlight-player>`,
  });
  const answers = await page.$$eval('pathlight-player', (players) =>
    Promise.all(
      players.map((player) =>
        player.ready.then(
          () => player.answer,
          ({ code }) => code,
        ),
      ),
    ),
  );
  expect(answers).toEqual(['4\n', '2', '0', 'needs-importer']);
});
