import { expect, test } from 'vitest';
import {
  choose,
  inputOf,
  middleOf,
  mouseDrag,
  openPlayground,
  phone,
  picturePoint,
  read,
  resultOf,
  seek,
  settled,
  touchDrag,
  typeInput,
  vertexPoint,
} from './player.js';

async function drawTriangle(page, tap, drag) {
  await choose(page, 'new', 'empty');
  for (const [across, down] of [
    [0.2, 0.3],
    [0.8, 0.3],
    [0.5, 0.75],
  ]) {
    await settled(page);
    await tap(await picturePoint(page, across, down));
  }
  for (const [from, to, weight] of [
    ['A', 'B', '9'],
    ['A', 'C', '2'],
    ['C', 'B', '3.5'],
  ]) {
    await drag(await vertexPoint(page, from), await vertexPoint(page, to));
    await page.locator('.tools input:focus').waitFor();
    await page.keyboard.type(weight);
    await page.keyboard.press('Enter');
  }
  await tap(await vertexPoint(page, 'B'));
  await page.getByRole('button', { name: 'Target' }).click();
  expect(await inputOf(page)).toBe('A\nB\nC\nA B 9\nA C 2\nC B 3.5\n');
  expect(await resultOf(page)).toBe('Shortest path A → C → B, length 5.5.');
}

test('a graph is drawn with the mouse', async () => {
  const { page, errors } = await openPlayground();
  await drawTriangle(
    page,
    ({ x, y }) => page.mouse.click(x, y),
    (from, to) => mouseDrag(page, from, to),
  );
  await page.mouse.move(0, 0);
  await seek(page, 99);
  expect(await page.locator('.edge.way').count()).toBe(2);
  expect(await page.locator('.badge text').allTextContents()).toEqual(['0', '5.5', '2']);
  expect(errors).toEqual([]);
});

test('a graph is drawn by touch on a phone, and pinched', async () => {
  const { page, errors } = await openPlayground(phone);
  await drawTriangle(
    page,
    ({ x, y }) => page.touchscreen.tap(x, y),
    (from, to) => touchDrag(page, [from, to]),
  );
  const span = async () => (await vertexPoint(page, 'B')).x - (await vertexPoint(page, 'A')).x;
  const before = await span();
  const finger = async (from, to) => [
    await picturePoint(page, from, 0.1),
    await picturePoint(page, to, 0.1),
  ];
  await touchDrag(page, await finger(0.1, 0.3), await finger(0.9, 0.7));
  expect((await span()) / before).toBeCloseTo(0.5, 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(errors).toEqual([]);
});

test('a graph is built and changed by keyboard alone', async () => {
  const { page, errors } = await openPlayground();
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await settled(page);
    }
  };
  await choose(page, 'new', 'empty');
  await page.focus('.picture');
  await press('n', 'n', 'Enter');
  await page.keyboard.insertText('서울 역');
  await press('Enter');
  expect(await inputOf(page)).toBe('A\n"서울 역"\n');
  // Select A, tab to its list of neighbours, and choose the last.
  await press('ArrowRight', 'Enter', 'Tab', 'Tab', 'Tab', 'Enter', 'End', 'Enter', '7', 'Enter');
  expect(await inputOf(page)).toBe('A\n"서울 역"\nA "서울 역" 7\n');
  await press('ArrowRight');
  const before = await vertexPoint(page, 'A');
  await press('Shift+ArrowDown', 'Shift+ArrowDown');
  expect((await vertexPoint(page, 'A')).y).toBeGreaterThan(before.y + 10);
  await press('ArrowLeft');
  expect(await page.locator('p.unseen-text').innerText()).toBe('Edge from A to 서울 역, weight 7');
  await press('Delete');
  expect(await inputOf(page)).toBe('A\n"서울 역"\n');
  await press('Control+z');
  expect(await inputOf(page)).toContain('A "서울 역" 7');
  expect(errors).toEqual([]);
});

test('edits keep comments and the other vertices, and each is undone and redone', async () => {
  const { page } = await openPlayground();
  const typed = '# roads\nA  B  4 # slow\nB C 1\nA C 9\n';
  await typeInput(page, typed);
  const still = await vertexPoint(page, 'A');
  const weight = await middleOf(page.locator('.weight').nth(1));
  await page.mouse.click(weight.x, weight.y);
  await page.getByRole('button', { name: 'Reverse' }).click();
  expect(await inputOf(page)).toBe('# roads\nA  B  4 # slow\nC B 1\nA C 9\n');
  const [from, to] = [await vertexPoint(page, 'C'), await picturePoint(page, 0.5, 0.5)];
  await mouseDrag(page, from, to);
  expect((await vertexPoint(page, 'C')).x).toBeCloseTo(to.x, -1);
  await page.mouse.click(to.x, to.y);
  await page.getByRole('button', { name: 'Delete' }).click();
  expect(await inputOf(page)).toBe('# roads\nA  B  4 # slow\n');
  expect(await vertexPoint(page, 'A')).toEqual(still);

  for (let i = 0; i < 3; i++) await page.click('[data-act=undo]');
  expect(await inputOf(page)).toBe(typed);
  expect(await vertexPoint(page, 'C')).toEqual(from);
  await page.click('[data-act=redo]');
  expect(await inputOf(page)).toContain('C B 1');
});

test('typing moves no vertex, and an error marks its line and keeps the picture', async () => {
  const { page } = await openPlayground();
  const places = () =>
    page.evaluate(() => document.querySelector('pathlight-player').session.doc.positions);
  const [text, before] = [await inputOf(page), await places()];
  await typeInput(page, `${text}F G 1\n`);
  expect((await places()).filter(([label]) => label !== 'G').sort()).toEqual(before.sort());
  await typeInput(page, `${text}F G one\n`);
  expect(await page.locator('.faulty').textContent()).toBe('F G one');
  expect(await page.locator('.notices').innerText()).toMatch(/Line 10.*one/);
  expect(await page.locator('.vertex').count()).toBe(7);
});

test('an algorithm that the graph rules out says why, and another is shown', async () => {
  const { page } = await openPlayground();
  await typeInput(page, (await inputOf(page)).replace('C B 3', 'C B -3'));
  expect(await page.locator('.notices').innerText()).toMatch(
    /C → B.*Showing Bellman-Ford instead/s,
  );
  expect(await read(page, 'answer')).toBe('5');
});

test('work survives a reload, and loading an example can be undone', async () => {
  const { page } = await openPlayground();
  await typeInput(page, 'x y 2\ny z 3\n');
  await seek(page, 2);
  await page.reload();
  expect(await inputOf(page)).toBe('x y 2\ny z 3\n');
  expect(await read(page, 'step')).toBe(2);
  await choose(page, 'new', 'bfs');
  expect(await inputOf(page)).toContain('A B');
  await page.click('[data-act=undo]');
  expect(await inputOf(page)).toBe('x y 2\ny z 3\n');
});
