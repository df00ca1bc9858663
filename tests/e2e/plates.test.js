// What an exported image holds, and that its texts keep clear of each other and of its edges.
import { marked } from 'marked';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { choose, enterMode, openPlayground, phone, seek, settled, typeInput } from './player.js';
import { openShare, saved, sharedText } from './share.js';

/** Runs in the page: an SVG's texts, and those that overprint or are clipped. */
async function inspect() {
  const { src } = document.querySelector('img.share-preview:not(.old)');
  const host = document.body.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  root.innerHTML = await (await fetch(src)).text();
  const paper = root.firstChild.getBoundingClientRect();
  const boxes = [...root.querySelectorAll('text')]
    .filter((text) => text.textContent.trim() !== '')
    .map((text) => {
      // A line's box is taller than its letters.
      const { left, right, top, bottom, height } = text.getBoundingClientRect();
      return {
        text: text.textContent,
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      };
    });
  host.remove();
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isOut = ({ left, right, top, bottom }) =>
    left < paper.left || right > paper.right || top < paper.top || bottom > paper.bottom;
  const faults = boxes.flatMap((box, at) => [
    ...(isOut(box) ? [`clipped: ${box.text}`] : []),
    ...boxes
      .slice(0, at)
      .flatMap((other) => (meet(box, other) ? `${other.text} under ${box.text}` : [])),
  ]);
  return { texts: boxes.map(({ text }) => text), faults };
}

async function soundTexts(page) {
  await page.waitForSelector('img.share-preview:not(.old)');
  const { texts, faults } = await page.evaluate(inspect);
  expect(faults).toEqual([]);
  return texts;
}

function crowded(seed, count) {
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const stems = ['동대문역사문화공원', 'Wolverhampton_West', '서울', '<b>|*'];
  const names = Array.from({ length: count }, (_, at) => stems[at % stems.length] + at);
  const edges = names
    .slice(1)
    .flatMap((name, at) =>
      [...new Set([random(at + 1), random(at + 1)])].map(
        (from) => `"${names[from]}" -> "${name}" [weight=${1 + random(9000)}]`,
      ),
    );
  return `digraph {\n${edges.join('\n')}\n}`;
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
