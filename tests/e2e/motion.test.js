// What moves after a step, and when nothing may.
import { expect, test } from 'vitest';
import { openPage } from './browser.js';

const { page } = await openPage({
  html: '<!doctype html><html lang="en"><title>Post</title><script src="figure.js"></script><main></main>',
});
const GRAPH = '<pathlight-player algorithm="dijkstra">A B 4\nA C 1\nC B 2</pathlight-player>';

/** What travels just after each of `steps` has been drawn. */
const travellers = (markup, steps) =>
  page.evaluate(
    async ([html, all]) => {
      document.querySelector('main').innerHTML = html;
      const player = document.querySelector('pathlight-player');
      await player.ready;
      const seen = [];
      for (const step of all) {
        await new Promise((go) => setTimeout(go, 250));
        player.step = step;
        await player.ready;
        await player.shadowRoot.querySelector('pathlight-stage').updateComplete;
        const tokens = [...player.shadowRoot.querySelectorAll('.traveller')];
        const moving = tokens.filter((token) => token.getAnimations().length > 0);
        seen.push(moving.map(({ dataset }) => dataset.text).join());
      }
      return seen;
    },
    [markup, steps],
  );

test('an entry leaves the queue and offers travel, but not after a jump or a step back', async () => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await travellers(GRAPH, [1, 2, 3, 5, 4, 5])).toEqual(['A', '4', '1', '', '', '3']);
  await expect.poll(() => page.locator('.traveller').count()).toBe(0);
});

test('the elephant walks', async () => {
  const elephant = '<pathlight-player problem="elephant">4 2\n2 5</pathlight-player>';
  expect(await travellers(elephant, [1, 2, 3, 4])).toContain('象');
});

test('nothing moves for a reader who prefers reduced motion', async () => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await travellers(GRAPH, [1, 2])).toEqual(['', '']);
});
