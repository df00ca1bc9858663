import { expect, test } from 'vitest';
import { openPage } from './browser.js';

async function openGraph(input, algorithm) {
  const html = `<!doctype html><meta charset="utf-8"><script src="pathlight.js"></script>
    <pathlight-player algorithm="${algorithm}">${input}</pathlight-player>`;
  const { page } = await openPage({ html });
  await page.locator('pathlight-player').evaluate(async (player) => {
    await player.ready;
    player.step = player.stepCount;
    await player.ready;
  });
  return page;
}

const line = (count) =>
  Array.from({ length: count - 1 }, (_, at) => `v${at + 1} v${at + 2} 2`).join('\n');

test('every distance of a long table can be turned to', async () => {
  const page = await openGraph(line(130), 'dijkstra');
  const names = [];
  for (const label of ['v1 – v60', 'v61 – v120', 'v121 – v130']) {
    await page.getByLabel('Vertices shown').selectOption({ label });
    names.push(...(await page.locator('.strip button').allTextContents()));
  }
  expect(names).toEqual(Array.from({ length: 130 }, (_, at) => `v${at + 1}`));
});

test('so can every cell of a large matrix', async () => {
  const page = await openGraph(line(70), 'floyd-warshall');
  await page.locator('[data-pages=rows]').selectOption({ index: 2 });
  const last = await page.locator('[data-pages=columns] option').last().getAttribute('value');
  await page.locator('[data-pages=columns]').selectOption(last);
  await page.getByRole('button', { name: 'v9 to v70: 122' }).waitFor();
});

test('long names that differ at the end are told apart in the picture and the table', async () => {
  const page = await openGraph('International_Airport_1 International_Airport_2 5', 'dijkstra');
  for (const selector of ['.vertex .on-shape', '.strip button']) {
    const names = await page.locator(selector).allTextContents();
    expect(names.map((name) => name.at(-1))).toEqual(['1', '2']);
  }
  const isCut = (button) => button.scrollWidth > button.clientWidth;
  expect(await page.locator('.strip button').first().evaluate(isCut)).toBe(false);
});
