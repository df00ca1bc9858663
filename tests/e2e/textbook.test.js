import { expect, test } from 'vitest';
import { openPlayground, phone, read, seek, typeInput } from './player.js';

const EXAMPLES = 'dijkstra-decrease-key spfa dag johnson bidirectional dfs too-high'.split(' ');

/** Without a pointer, whose waiting for frames would take most of the time. */
const press = (page, button) => page.locator(button).first().dispatchEvent('click');

async function choose(page, menu, item) {
  // The examples' dialog is made when it opens.
  if (menu === 'new') await press(page, '#new');
  await press(page, `#${menu}-items [data-item="${item}"]`);
}

const sentencesOf = (page) =>
  page.evaluate(async () => {
    const [player, all] = [document.querySelector('pathlight-player'), []];
    for (let step = 0; step < player.stepCount; step++) {
      player.step = step;
      await player.ready;
      all.push(player.shadowRoot.querySelector('.sentence').textContent.trim());
    }
    player.step = 0;
    return all;
  });

test.each([
  ['en-US', /[a-z]{2}.*\.$/, /^Done/],
  ['ko-KR', /[가-힣].*\.$/, /^끝났습니다/],
])('each example plays to its end in %s, and takes a prediction', async (locale, any, last) => {
  const { page, errors, close } = await openPlayground({ ...phone, locale });
  for (const example of EXAMPLES) {
    await choose(page, 'new', example);
    await seek(page, 0);
    const all = await sentencesOf(page);
    expect(all.filter((one) => !any.test(one) || /undefined|NaN/.test(one))).toEqual([]);
    expect(all.at(-1)).toMatch(last);

    await choose(page, 'teach', 'predict');
    await press(page, '.answers [data-guess]:not([data-guess=typed])');
    expect(await page.textContent('.question b')).not.toBe('');
    await press(page, '[data-act=leave-quiz]');
  }
  expect(errors).toEqual([]);
  await close();
});

test('Johnson’s source is in sight and clear of the rest, and a negative cycle leaves no matrix', async () => {
  const { page, errors } = await openPlayground(phone);
  const faults = () =>
    page.locator('.picture').evaluate((picture) => {
      const boxes = (parts) =>
        [...picture.querySelectorAll(parts)].map((one) => one.getBoundingClientRect());
      const [[own], all] = [boxes('.added-source circle'), picture.getBoundingClientRect()];
      const meets = (box) =>
        box.left < own.right &&
        own.left < box.right &&
        box.top < own.bottom &&
        own.top < box.bottom;
      const shapes = [...picture.querySelectorAll('.vertex .shape')];
      const crosses = (path, end) =>
        Array.from({ length: 50 }, (_, at) =>
          path.getPointAtLength((path.getTotalLength() * at) / 50),
        ).some((point) => shapes.some((one, at) => at !== end && one.isPointInFill(point)));
      return [
        (own.left < all.left || own.right > all.right) && 'clipped',
        boxes('.vertex rect').some(meets) && 'touching',
        [...picture.querySelectorAll('.added-source path')].some(crosses) && 'crossing',
      ].filter(Boolean);
    });
  await choose(page, 'new', 'johnson');
  await seek(page, 0);
  expect(await faults()).toEqual([]);
  await typeInput(page, 'P Q 1\nQ R -2\nR S 1\nS T 3');
  await seek(page, 0);
  expect(await faults()).toEqual([]);

  await typeInput(page, 'A B 1\nB C -3\nC B 1\nA D 2');
  await page.click('[data-tab=run]');
  await seek(page, (await read(page, 'stepCount')) - 1);
  expect(await page.textContent('.sentence')).toMatch(/Negative cycle .* total −2/);
  expect(await page.locator('.matrix, .edge.way').count()).toBe(0);
  expect(errors).toEqual([]);
});
