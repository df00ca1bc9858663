// figure.js: what it fetches, and what it does when it cannot.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createEngine, describe } from '../../dist/index.mjs';
import { site } from '../../scripts/lib/server.mjs';
import { openPage, serveSite } from './browser.js';
import { shownIn } from './share.js';

const engine = await createEngine();
const { url } = await serveSite();
const GRAPH = { input: 'A B 4\nA C 1\nC B 2', target: 'B' };
const ALL_ON = { editable: true, predict: true };

const embed = (fields) =>
  `${url}embed.html#d=${gzipSync(JSON.stringify({ pathlight: 1, ...fields })).toString('base64url')}`;

/** The answer on show, and the gzipped bytes of all that was fetched for it. */
async function visit(fields) {
  const { page, errors, close } = await openPage({ path: 'about:blank' });
  const paths = new Set(['/icon.svg']);
  page.on(
    'request',
    (request) => request.url().startsWith(url) && paths.add(new URL(request.url()).pathname),
  );
  await page.goto(embed(fields));
  const { answer } = await shownIn(page);
  const drawn = await page.locator('.picture .camera > *').count();
  await close();
  expect([errors, drawn > 0]).toEqual([[], true]);
  const sizes = Array.from(paths, (path) => gzipSync(readFileSync(join(site, path))).length);
  return { answer, bytes: sizes.reduce((sum, size) => sum + size) };
}

test.each(['en', 'ko'])('a plain graph in %s costs at most 140 KB', async (language) => {
  const { answer, bytes } = await visit({ ...GRAPH, language });
  expect(answer).toBe('3');
  expect(bytes).toBeLessThanOrEqual(140_000);
});

test.each([
  ['a graph', GRAPH, '3'],
  ['a mistake', { ...GRAPH, mistake: 'dijkstra-first-sight' }, '4'],
  ['a grid', { mode: 'grid', input: 'S.#\n..G' }, '3'],
  [
    'a long chain',
    {
      input: Array.from({ length: 400 }, (_, at) => `v${at} v${at + 1} 2`).join('\n'),
      target: 'v400',
    },
    '800',
  ],
  ['a city', { format: 'city', input: '1 40', source: '1', target: '2' }, '82'],
  ['an elephant', { mode: 'elephant', input: '0 1\n1 3' }, '5\n'],
  ['a shark', { mode: 'shark', input: '3\n0 0 0\n3 9 2\n1 0 1' }, '5\n'],
  ...engine.problems.map(({ name, example }) => [
    name,
    { mode: 'problem', format: name, input: example },
    engine.judge(name, example),
  ]),
])('%s with an editor and a quiz costs at most 220 KB', async (_, fields, expected) => {
  const { answer, bytes } = await visit({ ...fields, view: ALL_ON });
  expect(answer).toBe(expected);
  expect(bytes).toBeLessThanOrEqual(220_000);
});

test.each([
  { algorithm: 'johnson' },
  { shows: 'all-paths heap' },
  { algorithm: 'a-star', estimates: [['C', '1']] },
])('a figure with %j costs at most 240 KB', async (fields) => {
  const { answer, bytes } = await visit({ ...GRAPH, ...fields, view: ALL_ON });
  expect(answer).toBe('3');
  expect(bytes).toBeLessThanOrEqual(240_000);
});

test('a graph that turns out to be too large to draw still runs', async () => {
  expect((await visit({ input: '900 1\n1 900 7', format: 'contest', target: '900' })).answer).toBe(
    '7',
  );
});

test('parts load into a sandboxed frame on another origin', async () => {
  const figure = `<script src="${url}figure.js"></script><pathlight-player problem="shark" predict>2 9 1 0 0</pathlight-player>`;
  const { page } = await openPage({
    html: `<iframe sandbox="allow-scripts" srcdoc='${figure}'></iframe>`,
  });
  const frame = await (await page.$('iframe')).contentFrame();
  expect((await shownIn(frame)).answer).toBe('1\n');
  expect(await frame.textContent('.question')).toContain('Which fish');
});

test('a part that cannot load says so, and can be asked for again', async () => {
  const { page } = await openPage({ path: 'about:blank' });
  let isBlocked = true;
  await page.route('**/figure/*', (route) => (isBlocked ? route.abort() : route.continue()));
  const recover = async (notice) => {
    await expect.poll(() => page.textContent(notice)).toMatch(/could not be loaded/);
    isBlocked = false;
    await page.click('[data-act=retry]');
  };
  await page.goto(embed(GRAPH));
  await recover('.waiting');
  await page.locator('.vertex').first().waitFor();

  isBlocked = true;
  await page.$eval('pathlight-player', (player) => player.setAttribute('predict', ''));
  await recover('.notices');
  await page.locator('.quiz').waitFor();
  expect(await page.locator('.notices p').count()).toBe(0);
});

const figureOf = (attributes, text) =>
  openPage({
    html: `<script src="figure.js"></script><pathlight-player ${attributes}>${text}</pathlight-player>`,
  });

test('a faulty figure fetches its sentence, and `ready` rejects in English', async () => {
  const { page } = await figureOf('lang="ko" format="contest"', '2 1\n1 3 5');
  const { detail, message } = await page.$eval('pathlight-player', (player) =>
    player.ready.catch(({ detail, message }) => ({ detail, message })),
  );
  expect(message).toMatch(/^Line 2: /);
  expect(message).toBe(describe(detail, 'en'));
  expect(await page.textContent('.waiting p')).toBe(describe(detail, 'ko'));
});

test('a figure with a notice has its sentence when it is ready', async () => {
  const { page } = await figureOf('algorithm="dijkstra"', 'A B -1');
  const notice = await page.$eval('pathlight-player', async (player) => {
    await player.ready;
    return player.shadowRoot.querySelector('.notices').textContent;
  });
  expect(notice).toMatch(/cannot handle negative weights.+Showing Bellman-Ford instead/);
});

test('pathlight.js needs nothing beside it', async () => {
  const { page, errors } = await openPage({ path: 'about:blank' });
  const host = await serveSite({
    '/post.html':
      '<script src="pathlight.js"></script><pathlight-player problem="grid" editable>S.G</pathlight-player>',
  });
  await page.route('**/figure/*', (route) => route.abort());
  await page.goto(`${host.url}post.html`);
  expect([(await shownIn(page)).answer, await page.locator('.grid-tools').count(), errors]).toEqual(
    ['2', 1, []],
  );
});
