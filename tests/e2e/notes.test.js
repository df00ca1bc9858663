// An author's own words: notes, a caption, and the bare picture.
import { gzipSync } from 'node:zlib';
import JSZip from 'jszip';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { violations } from './axe.js';
import { openPage } from './browser.js';
import { choose, openPlayground, picturePoint, settled } from './player.js';
import { openShare, saved, sharedText } from './share.js';

const engine = await createEngine();
const TRIANGLE = 'A B 4\nA C 1\nC B 2';
const { page: post } = await openPage({
  html: '<!doctype html><html lang="en"><title>Post</title><script src="figure.js"></script><main></main>',
});

async function embed(attributes, text = TRIANGLE) {
  await post.evaluate(async (markup) => {
    document.querySelector('main').innerHTML = markup;
    await document.querySelector('pathlight-player').ready;
  }, `<pathlight-player ${attributes}>${text}</pathlight-player>`);
  return post.locator('pathlight-player');
}

const notesOn = (page) => page.locator('.picture .author-note text').allTextContents();

test('a note is text, and shows during its steps', async () => {
  const player = await embed(
    `notes='[{"at":"B","text":"<b>early</b>","steps":"2-3"},{"at":"A C","text":"cheap"}]'`,
  );
  const seen = [];
  for (const step of [1, 2, 3, 4]) {
    await player.evaluate((own, to) => Object.assign(own, { step: to }).ready, step);
    seen.push((await notesOn(post)).join());
  }
  expect(seen).toEqual(['cheap', '<b>early</b>,cheap', '<b>early</b>,cheap', 'cheap']);
  await player.evaluate((own) => own.setAttribute('caption', 'Mine'));
  await expect.poll(() => post.textContent('.sentence')).toBe('Mine');
  expect(await player.evaluate((own) => own.step)).toBe(4);
});

test.each([
  ['grid', 'S.#\n..G', '1,1'],
  ['elephant', '0 1\n1 3', '(4, 4)'],
  ['shark', '3\n0 0 0\n3 9 2\n1 0 1', '2,0'],
  ['fire', engine.problem('fire').example, '1,1'],
  ['wormholes', engine.problem('wormholes').example, '1'],
])('%s takes a note', async (problem, input, at) => {
  await embed(`problem="${problem}" notes='[{"at":"${at}","text":"here"}]'`, input);
  expect(await notesOn(post)).toEqual(['here']);
});

test('a bare figure is its picture, and a caption if it has one', async () => {
  await embed('bare');
  expect(await post.locator('.legend, .sentence, .transport, .side').count()).toBe(0);
  await embed('bare caption="Look"');
  expect(await post.locator('.legend, .sentence, .transport').allTextContents()).toEqual(['Look']);
});

test.each(['[{', '[{"at":"B"}]'])('the notes %s get an error', async (json) => {
  await embed(`notes='${json}'`);
  expect(await post.textContent('.notices')).toContain('The notes could not be read');
});

test('a note is added by pointing, travels, and is removed and brought back', async () => {
  const { page, errors } = await openPlayground();
  const write = async (name, words) => {
    await page.fill(`.note-tools [name=${name}]`, words);
    await page.keyboard.press('Enter');
    await settled(page);
  };
  await openShare(page, 'link');
  await page.click('#share-notes');
  await page.waitForSelector('.note-tools');
  await page.locator('.picture .vertex .shape').nth(1).click({ force: true });
  await write('text', 'first');
  await write('text', "it's 여기");
  await write('steps', '0-2');
  expect(await notesOn(page)).toEqual(["it's 여기"]);
  expect(await violations(page)).toEqual([]);
  await page.click('.note-tools [data-act=delete]');
  await expect.poll(() => notesOn(page)).toEqual([]);
  await page.click('.tools [data-act=undo]');
  await expect.poll(() => notesOn(page)).toEqual(["it's 여기"]);
  await page.selectOption('.note-tools select', '-1');
  await write('caption', 'My caption');
  await page.click('[data-act=leave-notes]');

  await openShare(page, 'image');
  const image = String(await saved(page, '#save-svg'));
  expect(image).toContain("it's 여기");
  expect(image).toContain('>My caption<');

  await openShare(page, 'embed', 'element');
  await page.check('#share-bare');
  await expect.poll(() => sharedText(page)).toContain(' bare');
  const [, attributes, text] = /<pathlight-player ([^>]*)>([^<]*)/.exec(await sharedText(page));
  await embed(attributes, text);
  expect([await notesOn(post), await post.textContent('.sentence')]).toEqual([
    ["it's 여기"],
    'My caption',
  ]);
  expect(errors).toEqual([]);
});

test('words written before pointing are kept, and a note is kept as it is typed', async () => {
  const { page, errors } = await openPlayground();
  await openShare(page, 'link');
  await page.click('#share-notes');
  await page.locator('.note-tools [name=text]').pressSequentially('words first');
  await page.locator('[data-vertex=B] .shape').click({ force: true });
  await expect.poll(() => notesOn(page)).toEqual(['words first']);
  await page.locator('[data-vertex=E] .shape').click({ force: true });
  await page.locator('.note-tools [name=text]:focus').pressSequentially('undone');
  await expect.poll(() => notesOn(page)).toEqual(['words first', 'undone']);
  await page.keyboard.press('Control+z');
  await expect.poll(() => notesOn(page)).toEqual(['words first']);
  await page.locator('[data-vertex=E] .shape').click({ force: true });
  await page.locator('.note-tools [name=text]:focus').pressSequentially('x');
  await page.keyboard.press('Backspace');
  await expect.poll(() => notesOn(page)).toEqual(['words first']);
  await page.keyboard.type('no Enter');
  await page.reload();
  await expect.poll(() => notesOn(page)).toEqual(['words first', 'no Enter']);
  expect(errors).toEqual([]);
});

async function openDocument(fields) {
  const json = JSON.stringify({ pathlight: 1, input: TRIANGLE, ...fields });
  return (await openPlayground({ path: `#d=${gzipSync(json).toString('base64url')}` })).page;
}

const EARLY = [{ at: 'B', text: 'R&D early', steps: '2' }];

test('a note is on the slides of its steps, in each format', async () => {
  const page = await openDocument({ notes: EARLY });
  await choose(page, 'teach', 'slides');
  await page.fill('#slides-first', '1');
  await page.fill('#slides-last', '3');
  const zip = await JSZip.loadAsync(await saved(page, '#slides-pptx'));
  const slides = await Promise.all(
    [1, 2, 3].map((at) => zip.file(`ppt/slides/slide${at}.xml`).async('string')),
  );
  const frames = String(await saved(page, '#slides-tikz'))
    .split('\\begin{frame}')
    .slice(1);
  await page.evaluate(() => {
    window.print = () => document.body.classList.add('printed');
  });
  await page.click('#slides-pdf');
  await page.waitForSelector('.printed');
  const pages = await page.$$eval('#slide-pages img', (all) =>
    Promise.all(all.map(async ({ src }) => (await fetch(src)).text())),
  );
  for (const texts of [slides, frames, pages])
    expect(texts.map((text) => /R(&amp;|\\&)D early/.test(text))).toEqual([false, true, false]);
});

test('a note is in the frames of its steps in a GIF', async () => {
  const darkPixels = async (notes) => {
    const page = await openDocument({ notes });
    await openShare(page, 'image', 'gif');
    await page.fill('#share-first', '1');
    await page.fill('#share-last', '3');
    const gif = new GifReader(await saved(page, '#save-gif'));
    const pixels = new Uint8Array(4 * gif.width * gif.height);
    return [0, 1, 2].map((frame) => {
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      return pixels.filter((red, at) => at % 4 === 0 && red < 60).length;
    });
  };
  const [plain, noted] = [await darkPixels(undefined), await darkPixels(EARLY)];
  expect(noted.map((count, at) => count - plain[at] > 2000)).toEqual([false, true, false]);
});

test.each([{ rival: 'bellman-ford' }, { mistake: 'bfs-on-weights' }])(
  'both pictures of %j have the notes, on the page and in its image',
  async (fields) => {
    const page = await openDocument({ ...fields, notes: EARLY, step: 2 });
    await expect.poll(() => notesOn(page)).toEqual(['R&D early', 'R&D early']);
    await openShare(page, 'image', 'still');
    expect(String(await saved(page, '#save-svg')).match(/>R&amp;D early</g)).toHaveLength(2);
  },
);

test('the whole hunt takes the caption, and the notes that have no steps', async () => {
  const page = await openDocument({
    mode: 'shark',
    input: '3\n0 0 0\n3 9 2\n1 0 1',
    caption: 'Mine',
    notes: [
      { at: '2,0', text: 'always' },
      { at: '2,2', text: 'at times', steps: '0-' },
    ],
  });
  await openShare(page, 'image', 'diagram');
  const image = String(await saved(page, '#save-svg'));
  expect(image.match(/>(always|at times|Mine)</g)).toEqual(['>always<', '>Mine<']);
});

test('a map takes a note by pointing', async () => {
  const { page, errors } = await openPlayground();
  await choose(page, 'new', 'city');
  await openShare(page, 'link');
  await page.click('#share-notes');
  await page.waitForSelector('.note-tools');
  const { x, y } = await picturePoint(page, 0.5, 0.4);
  await page.mouse.click(x, y);
  await page.fill('.note-tools [name=text]', 'bridge');
  await page.keyboard.press('Enter');
  await expect.poll(() => notesOn(page), { timeout: 20_000 }).toEqual(['bridge']);
  const tip = await page.locator('.note-tip').boundingBox();
  expect(Math.hypot(tip.x - x, tip.y - y)).toBeLessThan(25);
  await openShare(page, 'image', 'still');
  expect(String(await saved(page, '#save-svg'))).toContain('>bridge<');
  expect(errors).toEqual([]);
});
