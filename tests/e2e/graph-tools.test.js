import { beforeAll, expect, test } from 'vitest';
import { inputOf, middleOf, openPlayground, read, seek, settled, vertexPoint } from './player.js';

let page;
beforeAll(async () => {
  ({ page } = await openPlayground());
});

async function open(input, fields = {}) {
  await page.locator('.picture').press('Escape');
  await page.evaluate(
    (changes) => {
      const { session } = document.querySelector('pathlight-player');
      return session.open({ ...session.doc, source: '', target: '', positions: [], ...changes });
    },
    { input, algorithm: 'auto', ...fields },
  );
  await settled(page);
}

async function clickAt(point) {
  await page.mouse.click(point.x, point.y);
  await settled(page);
}

async function openWeight() {
  await open('A B 4\n');
  await clickAt(await middleOf(page.locator('.weight')));
  return page.locator('.tools input');
}

const ring = (count) =>
  Array.from({ length: count }, (_, i) => `v${i} v${(i + 1) % count} ${10 + (i % 7)}\n`).join('');

test('the weight field follows undo, and Escape takes back what was typed', async () => {
  const field = await openWeight();
  await page.keyboard.type('25');
  expect(await inputOf(page)).toBe('A B 25\n');
  await page.click('[data-act=undo]');
  await expect.poll(() => field.inputValue()).toBe('4');
  await field.fill('7');
  expect(await inputOf(page)).toBe('A B 7\n');
  await field.press('Escape');
  expect(await inputOf(page)).toBe('A B 4\n');
});

test('a weight that is too large or no number is refused, and can be corrected', async () => {
  const field = await openWeight();
  const complaint = () => field.evaluate((input) => input.validationMessage);
  await field.fill('9'.repeat(25));
  await expect.poll(complaint).toMatch(/too large/);
  expect(await inputOf(page)).toBe('A B 4\n');
  await field.fill('1,0,0');
  expect(await complaint()).toMatch(/Give a number/);
  await field.fill('1,000');
  expect(await inputOf(page)).toBe('A B 1000\n');
  await field.fill('1,5');
  expect(await inputOf(page)).toBe('A B 1.5\n');
});

test('a renamed vertex stays selected, and the press that ends the renaming counts', async () => {
  await open('A B 4\n');
  await clickAt(await vertexPoint(page, 'B'));
  await page.getByLabel('Name').fill('home');
  await page.getByRole('button', { name: 'Target' }).click({ delay: 50 });
  expect(await read(page, 'answer')).toBe('4');
  expect(await page.getByLabel('Name').inputValue()).toBe('home');
  await page.click('[data-act=undo]');
  await page.click('[data-act=undo]');
  await expect.poll(() => page.getByLabel('Name').inputValue()).toBe('B');
});

test('arrow keys walk the list of vertices to join, and only Enter joins', async () => {
  await open('A\nB\n');
  await clickAt(await vertexPoint(page, 'A'));
  await page.focus('#join');
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  expect(await inputOf(page)).toBe('A\nB\n');
  await page.keyboard.press('Enter');
  await expect.poll(() => inputOf(page)).toBe('A\nB\nA B 1\n');
});

test('long labels keep their whole name, and their columns line up', async () => {
  const long = 'Dongdaemun_History_Park';
  await open(`a b 1\nb ${long} 2\nb c 3\nc d 4\n`);
  expect(await page.locator('.vertex title').allTextContents()).toEqual([long]);
  const across = async (name) =>
    (await middleOf(page.locator('.distances').getByRole('button', { name, exact: true }))).x;
  expect(await across('d')).toBeCloseTo(await across('b'), 0);
  expect(await across(long)).toBeCloseTo(await across('a'), 0);
});

test('the distance table lists vertices by name, not as the text meets them', async () => {
  await open('v10 v2 1\nv2 v1 1\n');
  expect(await page.locator('.distances table button').allTextContents()).toEqual([
    'v1',
    'v2',
    'v10',
  ]);
});

test('the matrix brackets a negative operand', async () => {
  await open('A B 2\nB C -3\n', { algorithm: 'floyd-warshall' });
  await seek(page, 3);
  expect(await page.locator('.distances').innerText()).toContain('2 + (−3) = −1');
});

test('a large matrix fits its panel, and ends with every cell', async () => {
  await open(ring(20), { algorithm: 'floyd-warshall' });
  await seek(page, 100);
  const [panel, pivot] = await Promise.all(
    ['.distances', '.matrix tr:first-child th:last-child'].map((part) =>
      page.locator(part).boundingBox(),
    ),
  );
  expect(pivot.x + pivot.width).toBeLessThanOrEqual(panel.x + panel.width);
  await seek(page, 1e6);
  await page.getByRole('button', { name: 'v17 to v19: 27' }).click();
  expect(await page.locator('.inspection').innerText()).toContain('v17 → v18 → v19');
});

test('a long label in the middle takes no room from the sides', async () => {
  const span = async (label) => {
    const positions = ['A', label, 'C'].map((name, at) => [name, at * 900, 0]);
    await open(`A ${label} 1\n${label} C 1\n`, { positions });
    return (await vertexPoint(page, 'C')).x - (await vertexPoint(page, 'A')).x;
  };
  expect(await span('동대문역사문화공원')).toBeCloseTo(await span('B'), 0);
});

test('Floyd-Warshall gives way on a graph too large to replay', async () => {
  await open(ring(501), { algorithm: 'floyd-warshall', target: 'v2' });
  expect(await page.locator('.notices').innerText()).toMatch(/up to 500.*501.*Showing Dijkstra/);
  expect(await read(page, 'answer')).toBe('21');
  expect(await page.locator('.hint').innerText()).toMatch(/^Too large to draw/);
});
