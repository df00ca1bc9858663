// An author's own words: notes, a caption, and the bare picture.
import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { violations } from './axe.js';
import { openPage } from './browser.js';
import { openPlayground, settled } from './player.js';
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
