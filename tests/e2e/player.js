// Drives the page's player as a user would, and reads what it shows.
import { openPage } from './browser.js';

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** Waits until every edit so far has been run and drawn. */
export async function settled(page) {
  await page.waitForSelector('pathlight-player, pathlight-compare');
  await page.evaluate(() => document.querySelector('pathlight-player')?.ready.catch(() => {}));
}

export async function choose(page, menu, item) {
  await page.click(`#${menu}`);
  await page.click(`#${menu}-items [data-item="${item}"]`);
}

/** The problems have a button of their own, except on a phone. */
export async function enterMode(page, mode) {
  await page.waitForSelector('#mode');
  const button = await page.$(`[data-mode=${mode}]`);
  await (button ? button.click() : choose(page, 'mode', mode));
}

export async function chooseProblem(page, name) {
  await page.click('#problem');
  await page.click(`#problems-dialog [data-problem="${name}"]`);
}

export async function openPlayground(options) {
  const opened = await openPage(options);
  opened.page.setDefaultTimeout(10_000);
  await settled(opened.page);
  return opened;
}

export async function seek(page, step) {
  await settled(page);
  await page.evaluate((to) => {
    document.querySelector('pathlight-player').step = to;
  }, step);
  await settled(page);
}

export async function read(page, property) {
  await settled(page);
  return page.evaluate((name) => document.querySelector('pathlight-player')[name], property);
}

/** The answer above the picture, which is asked for if it is still held back. */
export async function resultOf(page) {
  await settled(page);
  await page.evaluate(() => document.getElementById('show-answer')?.click());
  return page.textContent('.result output');
}

export async function inputOf(page) {
  await settled(page);
  return page.locator('#text').inputValue();
}

export async function typeInput(page, text) {
  await page.click('[data-tab=text]');
  await page.fill('#text', text);
  await settled(page);
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function vertexPoint(page, label) {
  return middleOf(page.locator(`[data-vertex="${label}"] .shape`));
}

/** A point of the picture, by its shares of the width and the height. */
export async function picturePoint(page, across, down) {
  const { x, y, width, height } = await page.locator('.picture').boundingBox();
  return { x: x + width * across, y: y + height * down };
}

export async function mouseDrag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await settled(page);
}

/** Each stroke is one finger's `[from, to]`. */
export async function touchDrag(page, ...strokes) {
  const client = await page.context().newCDPSession(page);
  const at = (share) =>
    strokes.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await client.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await settled(page);
}
