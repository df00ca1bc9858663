import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { site } from '../../scripts/lib/server.mjs';
import { openFirefoxPage, openPage, serveSite } from './browser.js';
import { openShare, saved, sharedText, shownIn } from './share.js';

const { url } = await serveSite();
const script = `<script src="${url}figure.js"></script>`;
const whole = script.replace('figure.js', 'pathlight.js');
const player = (attributes = '') =>
  `<pathlight-player target="B" ${attributes}>A B 4\nA C 1\nC B 2</pathlight-player>`;
const policy = (rules) => `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
const embed = (view = {}) =>
  `${url}embed.html#d=${gzipSync(JSON.stringify({ pathlight: 1, input: 'A B 4\nA C 1\nC B 2', target: 'B', view })).toString('base64url')}`;
const post = (body, options) =>
  openPage({ html: `<!doctype html><meta charset="utf-8">${body}`, ...options });
const inner = async (page) => (await page.$('iframe')).contentFrame();

test.each([
  ['a page of another origin', script + player()],
  ['a page that loads the script twice', script + player() + script],
  ['a page that loads both scripts', whole + player() + script],
  [
    'a policy that allows WASM and blob workers',
    policy(
      `default-src 'none'; script-src ${url} 'wasm-unsafe-eval'; worker-src blob:; img-src 'self'`,
    ) +
      script +
      player(),
  ],
])('the element runs in %s', async (_, body) => {
  const { page, errors } = await post(body);
  expect((await shownIn(page)).answer).toBe('3');
  expect(await page.$eval('pathlight-player', ({ offsetHeight }) => offsetHeight)).toBe(540);
  expect(errors).toEqual([]);
});

test.each([
  ['a sandbox', `<iframe sandbox="allow-scripts" srcdoc='${script}${player()}'></iframe>`],
  [
    'our iframe inside a strict policy',
    `${policy(`default-src 'none'; frame-src ${url}`)}<iframe src="${embed()}"></iframe>`,
  ],
  ['our iframe in a sandbox', `<iframe sandbox="allow-scripts" src="${embed()}"></iframe>`],
])('it runs in %s', async (_, body) => {
  expect((await shownIn(await inner((await post(body)).page))).answer).toBe('3');
});

test.each([
  ['workers', `script-src ${url} 'wasm-unsafe-eval'; worker-src 'none'`],
  ['WebAssembly', `script-src ${url}; worker-src blob:`],
])('a policy against %s gets a message that names the cure', async (_, rules) => {
  const { page } = await post(policy(rules) + script + player());
  await expect
    .poll(() => page.textContent('.waiting'))
    .toMatch(/iframe embed, or allow worker-src blob:/);
  expect(
    await page.$eval('pathlight-player', (element) => element.ready.catch(({ code }) => code)),
  ).toBe('worker-blocked');
});

test('the scripts are ASCII, so that no page can read them in the wrong encoding', () => {
  for (const name of readdirSync(site, { recursive: true }).filter((path) =>
    /^(figure.)?[\w-]+\.js$/.test(path),
  )) {
    expect(
      readFileSync(join(site, name)).every((byte) => byte < 128),
      name,
    ).toBe(true);
  }
});

test('the playground works from disk, and saves a page there', async () => {
  const { page, errors } = await openPage({ path: pathToFileURL(join(site, 'index.html')).href });
  expect((await shownIn(page)).answer).toBe('11');
  await openShare(page, 'link');
  expect(await page.textContent('#share-local')).toContain('this computer');
  await openShare(page, 'file');
  expect((await saved(page, '#save-page')).length).toBeGreaterThan(100_000);
  expect(errors).toEqual([]);
});

test('the site works from a folder, and asks nothing of other hosts', async () => {
  const files = readdirSync(site, { recursive: true }).filter((name) =>
    /\.(js|css|html|svg)$/.test(name),
  );
  const host = await serveSite(
    Object.fromEntries(files.map((name) => [`/a/b/${name}`, readFileSync(join(site, name))])),
  );
  const { page } = await openPage({ path: 'about:blank' });
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.goto(`${host.url}a/b/`);
  await openShare(page, 'embed', 'address');
  expect(await sharedText(page)).toContain(`${host.url}a/b/embed.html#d=`);
  expect((await shownIn(await inner(page))).answer).toBe('11');
  expect(
    asked.filter(
      (address) => !address.startsWith(`${host.url}a/b/`) && !address.startsWith('blob:'),
    ),
  ).toEqual([]);
});

test('twenty elements share one worker, wait until they are seen, and shift nothing', async () => {
  const { page } = await post(
    `${script}<div style="height:3000px"></div>${`${player()}<p>text</p>`.repeat(20)}`,
  );
  const layout = () => page.$$eval('body > p', (all) => all.map(({ offsetTop }) => offsetTop));
  const started = () =>
    page.$$eval('pathlight-player', (all) => all.filter(({ stepCount }) => stepCount > 0).length);
  const before = await layout();
  await page.waitForTimeout(300);
  expect([page.workers().length, await started()]).toEqual([0, 0]);
  await page.evaluate(() => scrollTo(0, 2900));
  await expect.poll(started).toBe(2);
  await page.$$eval('pathlight-player', (all) => Promise.all(all.map(({ ready }) => ready)));
  expect([page.workers().length, await layout()]).toEqual([1, before]);
});

test('an element can be added, moved and removed', async () => {
  const { page, errors } = await post(`${script}<div id="a"></div><div id="b"></div>`);
  const seen = await page.evaluate(async () => {
    const element = document.createElement('pathlight-player');
    element.textContent = 'x y 2\ny z 3';
    document.querySelector('#a').append(element);
    await element.ready;
    element.step = 2;
    document.querySelector('#b').append(element);
    await element.ready;
    const moved = element.step;
    element.play();
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 600));
    return [element.answer, moved, element.step];
  });
  expect([seen, errors]).toEqual([['x 0\ny 2\nz 5', 2, 2], []]);
});

test("an element leaves its host's scrolling, keys, address and styles alone, and takes its theme", async () => {
  const { page, url: own } = await post(
    `<style>button { color: rgb(1, 2, 3) } body { height: 3000px; --pathlight-paper: rgb(250, 240, 230) }</style>${script}<button id="own">x</button>${player()}`,
  );
  await shownIn(page);
  await page.keyboard.press('ArrowRight');
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(120);
  const style = (selector, name) =>
    page.$eval(selector, (element, key) => getComputedStyle(element)[key], name);
  expect([(await shownIn(page)).step, page.url()]).toEqual([0, own]);
  expect(await style('#own', 'color')).toBe('rgb(1, 2, 3)');
  expect(await style('.speed', 'color')).not.toBe('rgb(1, 2, 3)');
  expect(await style('.player', 'backgroundColor')).toBe('rgb(250, 240, 230)');
});

test("an embed keeps to its author's choices, fits a phone, and leads to the playground", async () => {
  const view = { panels: ['queue'], steps: [2, 4], theme: 'dark', autoplay: true, editable: true };
  const { page } = await openPage({ path: embed(view), viewport: { width: 340, height: 540 } });
  await expect.poll(async () => (await shownIn(page)).step, { timeout: 8000 }).toBe(4);
  expect(await page.locator('[data-drawer]').count()).toBe(1);
  expect(await page.locator('.tools').count()).toBe(1);
  expect(await page.getAttribute('.scrubber input', 'min')).toBe('2');
  expect(
    await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]),
  ).toEqual([340, 540]);
  await page.waitForTimeout(200);
  const [playground] = await Promise.all([
    page.context().waitForEvent('page'),
    page.click('.playground'),
  ]);
  await playground.locator('.guest').waitFor();
  expect(await shownIn(playground)).toMatchObject({ step: 4, answer: '3' });
});

test('autoplay heeds reduced motion, and a script address is no playground', async () => {
  const { page } = await post(script + player('autoplay playground="javascript:alert(1)"'), {
    reducedMotion: 'reduce',
  });
  await shownIn(page);
  await page.waitForTimeout(600);
  expect([(await shownIn(page)).step, await page.locator('.playground').count()]).toEqual([0, 0]);
});

test('an embed runs in Firefox', async () => {
  const { page, errors } = await openFirefoxPage({ path: embed() });
  await page.waitForSelector('pathlight-player');
  expect(
    await page.$eval('pathlight-player', (element) => element.ready.then(() => element.answer)),
  ).toBe('3');
  expect(errors).toEqual([]);
});
