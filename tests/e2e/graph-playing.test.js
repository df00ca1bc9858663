import { expect, test } from 'vitest';
import { choose, openPlayground, read, seek, vertexPoint } from './player.js';

const sentence = (page) => page.locator('.sentence').innerText();
const texts = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

test('it opens paused on Dijkstra, and steps both ways', async () => {
  const { page, errors } = await openPlayground();
  expect(await sentence(page)).toMatch(/^Start at A/);
  for (let i = 0; i < 5; i++) await page.click('[data-act=forward]');
  expect(await sentence(page)).toBe(
    'C → B: 2 + 3 = 5 is less than 7, so B improves and goes into the heap.',
  );
  expect(await texts(page, '.chip')).toEqual(['B 5', 'B 7 stale']);
  expect(await texts(page, '.distances tr:nth-child(2) td')).toEqual([
    '0',
    '5',
    '2',
    '∞',
    '∞',
    '∞',
  ]);
  expect(await page.locator('.edge.tree').count()).toBe(1);
  await page.click('[data-act=back]');
  expect(await texts(page, '.chip')).toEqual(['B 7']);
  await page.selectOption('.stride', 'round');
  await page.click('[data-act=forward]');
  expect(await sentence(page)).toMatch(/^Take B from the heap/);
  await page.keyboard.press('End');
  expect(await sentence(page)).toBe('Done. Shortest path A → C → B → D → E → F, length 11.');
  await page.locator('.scrubber input').fill('1');
  expect(await read(page, 'step')).toBe(1);
  expect(errors).toEqual([]);
});

test('it plays to the end and stops', async () => {
  const { page } = await openPlayground();
  await page.selectOption('.speed', '64');
  await page.click('[data-act=play]');
  await page.getByText('Done.').waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await read(page, 'step')).toBe((await read(page, 'stepCount')) - 1);
});

test('pointing at a vertex shows its path and the history of its distance', async () => {
  const { page } = await openPlayground();
  await seek(page, 99);
  const { x, y } = await vertexPoint(page, 'E');
  await page.mouse.move(x, y);
  expect(await page.locator('.inspection').innerText()).toBe(
    'A → C → B → D → E · distance ∞ → 11 → 8',
  );
  expect(await page.locator('.edge.way').count()).toBe(4);
});

test.each([
  ['bfs', '3', 'Queue'],
  ['zero-one-bfs', '1', 'Deque'],
  ['bellman-ford', '2', 'Edges in order'],
  ['floyd-warshall', '6', 'Matrix'],
])('%s opens on its own example', async (algorithm, answer, panel) => {
  const { page, errors, close } = await openPlayground();
  await page.selectOption('#algorithm', algorithm);
  expect(await read(page, 'answer')).toBe(answer);
  expect((await texts(page, '.panel-title b'))[0]).toBe(panel);
  expect(errors).toEqual([]);
  await close();
});

test('a negative cycle is drawn with its total', async () => {
  const { page } = await openPlayground();
  await choose(page, 'new', 'negative-cycle');
  await seek(page, 999);
  expect(await page.locator('.edge.cycle').count()).toBe(3);
  expect(await page.locator('.total text').textContent()).toBe('Σ −2');
  expect(await read(page, 'answer')).toBe('-inf');
});

test('Floyd-Warshall lights the pivot, the operands and the route, and a cell gives its path', async () => {
  const { page } = await openPlayground();
  await page.selectOption('#algorithm', 'floyd-warshall');
  await seek(page, 2);
  expect(await sentence(page)).toBe('D → A → B: 4 + 3 = 7 is less than ∞, so the cell improves.');
  expect(await texts(page, '.matrix .operand')).toEqual(['3', '4']);
  expect(await page.locator('.matrix td.lit').count()).toBe(7);
  expect(await page.locator('.edge.improve').count()).toBe(2);
  await seek(page, 99);
  await page.getByRole('button', { name: 'C to B: 8' }).click();
  expect(await page.locator('.inspection').innerText()).toMatch(/^C → D → A → B/);
});

test('the language follows the browser, and the switch is remembered', async () => {
  const { page } = await openPlayground({ locale: 'ko-KR' });
  await seek(page, 4);
  expect(await sentence(page)).toBe(
    '힙에서 C를 꺼냅니다. 더 가까운 후보가 없으므로 거리가 2로 확정됩니다.',
  );
  await page.click('#language');
  await page.reload();
  await seek(page, 4);
  expect(await sentence(page)).toMatch(/^Take C/);
});

test('the element runs its own text, and reports steps and bad input', async () => {
  const html = `<script src="pathlight.js"></script>
    <pathlight-player algorithm="dijkstra" source="A" lang="ko">
      A B 4
      A C 1
      C B 2
    </pathlight-player>
    <pathlight-player problem="elephant">4 2\n2 5</pathlight-player>
    <pathlight-player>A B\nB C x</pathlight-player>`;
  const { page, errors } = await openPlayground({ html });
  const seen = await page.evaluate(async () => {
    const [graph, elephant, bad] = document.querySelectorAll('pathlight-player');
    const steps = [];
    graph.addEventListener('pathlight-step', ({ detail }) => steps.push(detail.step));
    graph.step = 3;
    graph.step = 1000;
    await elephant.ready;
    const error = await bad.ready.catch(({ code, line }) => ({ code, line }));
    return {
      steps,
      count: graph.stepCount,
      answers: [graph.answer, elephant.answer.trim()],
      error,
    };
  });
  expect(seen).toEqual({
    steps: [3, 8],
    count: 9,
    answers: ['A 0\nB 3\nC 1', '1'],
    error: { code: 'bad-weight', line: 2 },
  });
  expect(errors).toEqual([]);
});
