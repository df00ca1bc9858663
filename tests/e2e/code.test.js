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

  await page.click('#a [data-code=python]');
  await litText('b').toBe('print(dist.get(king, -1))');
  await page.click('#a [data-code=cpp]');
  await litText('a').toBe('auto [d, u] = pq.top();');

  const copy = page.locator('#a [data-act=copy-code]');
  const program = `// Input: n m source, then m lines u v w\n${programText(linesOf(listingSource('dijkstra', 'cpp'), true))}`;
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
