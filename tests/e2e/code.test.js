import { expect, test } from 'vitest';
import { listingSource } from '../../scripts/lib/lessons.mjs';
import { linesOf, programText } from '../../web/listings/lines.ts';
import { openPage } from './browser.js';

const html = `<!doctype html><html lang="en"><title>Post</title><script src="pathlight.js"></script>
<pathlight-player id="a" algorithm="dijkstra" undirected>A B 4\nA C 1\nC B 2</pathlight-player>
<div style="height: 1500px"></div>
<pathlight-player id="b" problem="elephant" code="cpp">4 2\n2 5</pathlight-player>`;

test('the code panel lights the line, switches language and copies', async () => {
  const { page, errors } = await openPage({
    html,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const lit = (id) => page.locator(`#${id} .listing [aria-current]`);
  const litText = (id) => expect.poll(async () => (await lit(id).textContent()).trim());
  const seek = (id, step) =>
    page.locator(`#${id}`).evaluate(async (player, to) => {
      await player.ready;
      player.step = to;
    }, step);

  await seek('a', 1);
  await litText('a').toBe('d, u = heappop(heap)');

  // The last line of a player far below comes into its box, and the page stays where it is.
  await seek('b', 1e6);
  await litText('b').toBe("cout << dist[kr][kc] << '\\n';");
  const [line, box] = [
    await lit('b').boundingBox(),
    await page.locator('#b .listing').boundingBox(),
  ];
  expect(line.y).toBeGreaterThan(box.y);
  expect(line.y + line.height).toBeLessThan(box.y + box.height);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.selectOption('#a [name=code]', 'python');
  await litText('b').toBe('print(dist.get(king, -1))');
  await page.selectOption('#a [name=code]', 'cpp');
  await litText('a').toBe('auto [d, u] = pq.top();');

  const copy = page.locator('#a [data-act=copy-code]');
  const program = `// Input: n m source, then m lines u v w\n${programText(linesOf(listingSource('dijkstra', 'cpp'), 'undirected'))}`;
  await copy.click();
  await expect.poll(() => copy.textContent()).toBe('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(program);
  expect(await page.locator('#a .listing').textContent()).toBe(program);

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await copy.click();
  await expect.poll(() => copy.textContent()).toBe('Selected');
  expect((await page.evaluate(() => String(getSelection()))).trim()).toBe(program.trim());
  expect(errors).toEqual([]);
});

test('a figure fetches only the listing on show, and nothing moves when that comes', async () => {
  const { page, errors } = await openPage({
    html: '<!doctype html><html lang="en"><title>Post</title><script src="figure.js"></script>',
  });
  const fetched = [];
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/figure/*', async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    if (text.includes('@ done')) {
      fetched.push(text);
      await held;
    }
    await route.fulfill({ response });
  });
  const add = (attributes) =>
    page.evaluate((given) => {
      document.body.innerHTML = `<pathlight-player ${given}>A B 4\nA C 1\nC B 2</pathlight-player>`;
      const player = document.body.firstChild;
      window.whenReady = player.ready.then(() =>
        player.shadowRoot.querySelector('.listing [aria-current]')?.textContent.trim(),
      );
    }, attributes);
  const litWhenReady = () => page.evaluate(() => window.whenReady);
  const boxes = () =>
    Promise.all(['.picture', '.listing'].map((part) => page.locator(part).boundingBox()));

  await add('panels="queue"');
  expect([await litWhenReady(), fetched]).toEqual([undefined, []]);

  await add('code="java"');
  await expect.poll(() => fetched.length).toBe(1);
  const before = await boxes();
  release();
  expect(await litWhenReady()).toBe('heap.add(new long[] {0, s});');
  expect(await boxes()).toEqual(before);

  await page.selectOption('[name=code]', 'pseudocode');
  await expect.poll(() => page.textContent('.listing [aria-current]')).toContain('heap ← {(0, s)}');
  expect([fetched.length, errors]).toEqual([2, []]);
});
