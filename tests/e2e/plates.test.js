// What an exported image holds, and that its texts keep clear of each other and of its edges.
import { marked } from 'marked';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { classicText } from '../../scripts/lib/bundle.mjs';
import { violations } from './axe.js';
import {
  choose,
  enterMode,
  openPlayground,
  phone,
  read,
  seek,
  settled,
  typeInput,
} from './player.js';
import { crowded } from './proofs/inputs.js';
import { openShare, saved, sharedText } from './share.js';

const boxes = await classicText('tests/e2e/proofs/boxes.js', { globalName: 'boxes' });

/** Runs in the page, on the dialog's preview. */
async function inspect() {
  const { src } = document.querySelector('img.share-preview:not(.old)');
  const host = document.body.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  root.innerHTML = await (await fetch(src)).text();
  const found = window.boxes.readTexts(root.firstChild);
  host.remove();
  return found;
}

async function soundTexts(page) {
  await page.waitForSelector('img.share-preview:not(.old)');
  await page.addScriptTag({ content: boxes });
  const { texts, faults } = await page.evaluate(inspect);
  expect(faults).toEqual([]);
  return texts;
}

test('crowded images have no overprinted or clipped text', async () => {
  const { page } = await openPlayground({ locale: 'ko-KR' });
  await typeInput(page, crowded(7, 24));
  await seek(page, 14);
  await openShare(page, 'image', 'strip');
  await page.check('#share-held-distances');
  await soundTexts(page);
  await page.click('#share-close');
  await typeInput(page, crowded(11, 8));
  await openShare(page, 'image', 'algorithms');
  await soundTexts(page);
  await page.click('#share-close');
  for (const algorithm of ['bellman-ford', 'floyd-warshall']) {
    await page.selectOption('#algorithm', algorithm);
    for (const kind of ['strip', 'rounds']) {
      await openShare(page, 'image', kind);
      await soundTexts(page);
    }
    expect(marked.parse(await sharedText(page))).not.toContain('<b>');
    await page.click('#share-close');
  }
});

test('passes come as Markdown with their changes in bold, on a phone too', async () => {
  const { page } = await openPlayground();
  await choose(page, 'new', 'bellman-ford');
  await openShare(page, 'image', 'rounds');
  expect(await sharedText(page)).toContain('| pass 2 | 0 | 1 | 6 | **4** | **2** |');
  await page.setViewportSize(phone.viewport);
  expect(await violations(page)).toEqual([]);
});

test('boards have their diagrams, and keys that name what is drawn', async () => {
  const { page } = await openPlayground();
  const textsOf = async (kind) => {
    await openShare(page, 'image', kind);
    const texts = await soundTexts(page);
    await page.click('#share-close');
    return texts.join('|');
  };
  await enterMode(page, 'elephant');
  expect(await textsOf('still')).toMatch(/king.*blocker.*Queue · front first/);
  expect(await textsOf('diagram')).toContain('1|2|3|4|5|6|7|8|象');
  await enterMode(page, 'shark');
  expect(await textsOf('diagram')).toContain('clock|2|6|10|13|size|2|3|3|3');
  await enterMode(page, 'grid');
  await settled(page);
  await choose(page, 'new', 'swamp');
  await openShare(page, 'image');
  expect(String(await saved(page, '#save-svg'))).toMatch(/>wall<.*costs more/s);
});

test('a comparison is one image or GIF, as long as its longer run', async () => {
  const { page } = await openPlayground();
  await page.click('#compare');
  await page.selectOption('#rival', 'bellman-ford');
  await page.waitForSelector('.runs:not(.old) .run[aria-label="Bellman-Ford"]');
  await openShare(page, 'image', 'still');
  await page.fill('#share-step', '21');
  expect((await soundTexts(page)).join('|')).toMatch(/Dijkstra · 19 \/ 19.*Bellman-Ford · 21 \//);
  await page.click('[data-kind=gif]');
  await page.fill('#share-first', '19');
  await page.fill('#share-last', '21');
  const gif = new GifReader(await saved(page, '#save-gif'));
  expect([gif.width, gif.numFrames()]).toEqual([2160, 3]);
});

test('on a phone, no edge runs through the tag of a source or a target', async () => {
  const { page } = await openPlayground();
  await choose(page, 'new', 'too-high');
  await page.setViewportSize(phone.viewport);
  const struck = () =>
    page.locator('.picture').evaluate((picture) => {
      const points = [...picture.querySelectorAll('.edge .stroke')].flatMap((edge) =>
        Array.from({ length: Math.floor(edge.getTotalLength()) }, (_, along) =>
          edge.getPointAtLength(along).matrixTransform(edge.getScreenCTM()),
        ),
      );
      const tags = [...picture.querySelectorAll('.tag')].filter((tag) => /·/.test(tag.textContent));
      return tags.map((tag) => {
        const { left, right, top, bottom } = tag.getBoundingClientRect();
        const isHit = points.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
        return [tag.textContent, isHit, left > 0 && right < 360];
      });
    });
  await expect.poll(struck).toEqual([
    ['source · h 6', false, true],
    ['target · h 0', false, true],
  ]);
});

test('in every row of Johnson’s, just the badges that say ∞ are dimmed', async () => {
  const { page } = await openPlayground();
  await choose(page, 'new', 'johnson');
  const seen = new Set();
  for (let step = 0; step < (await read(page, 'stepCount')); step++) {
    await seek(page, step);
    const badges = await page
      .locator('.picture .badge')
      .evaluateAll((all) => all.map((one) => [one.textContent.trim(), one.matches('.far')]));
    for (const [text, isDim] of badges) seen.add(`${text === '∞' ? '∞' : 'number'} ${isDim}`);
  }
  expect([...seen].sort()).toEqual(['number false', '∞ true']);
});
