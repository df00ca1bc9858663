// The oldest browsers and those below them, as a Chromium from which the newer features are taken.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import binaryen from 'binaryen';
import { expect, test } from 'vitest';
import { site } from '../../scripts/lib/server.mjs';
import { openPage, serveSite } from './browser.js';
import { openShare, sharedText } from './share.js';

const TOO_OLD = {
  en: 'This browser is too old for Pathlight, which needs at least Safari 16.4, Chrome 111, Firefox 115 or Samsung Internet 22.',
  ko: '브라우저가 오래되어 Pathlight를 실행할 수 없으니 Safari 16.4, Chrome 111, Firefox 115, 삼성 인터넷 22 이상에서 열어 주세요.',
};

const belowFloor = () => delete Array.prototype.toSorted;

function atFloor() {
  delete URL.canParse;
  delete window.ClipboardItem;
  delete Clipboard.prototype.write;
}

const figures = (script) => `<script src="${script}"></script><script src="${script}"></script>
  <pathlight-player>A B 1</pathlight-player><div lang="ko"><pathlight-player>A B 1</pathlight-player></div>`;

const { url } = await serveSite({
  '/figure.js.html': figures('figure.js'),
  '/pathlight.js.html': figures('pathlight.js'),
});

async function openAs(browser, path, options) {
  const opened = await openPage({ path: 'about:blank', ...options });
  await opened.page.addInitScript(browser);
  await opened.page.goto(url + path);
  return opened;
}

test.each([
  ['index.html', 'en'],
  ['index.html', 'ko'],
  ['embed.html', 'ko'],
])('below the floor, %s is one sentence in %s', async (path, locale) => {
  const { page, errors } = await openAs(belowFloor, path, { locale });
  expect([await page.innerText('body'), errors]).toEqual([TOO_OLD[locale], []]);
});

test.each(['figure.js', 'pathlight.js'])(
  'below the floor, each figure of %s says so in its language',
  async (script) => {
    const { page, errors } = await openAs(belowFloor, `${script}.html`);
    expect(await page.locator('pathlight-player p').allInnerTexts()).toEqual([
      TOO_OLD.en,
      TOO_OLD.ko,
    ]);
    expect(errors).toEqual([]);
  },
);

test('at the floor, a link to another site is copied, and an image is only saved', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, errors } = await openAs(atFloor, '', { permissions });
  await openShare(page, 'link');
  await page.fill('#share-site', 'example.org/graphs');
  await page.press('#share-site', 'Tab');
  await expect.poll(() => sharedText(page)).toMatch(/^https:\/\/example\.org\/graphs\//);
  await page.click('#share-copy');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(await sharedText(page));

  await openShare(page, 'image', 'still');
  await page.locator('#save-png').waitFor();
  expect([await page.isVisible('#copy-image'), errors]).toEqual([false, []]);
});

test('no built file is left with light-dark()', () => {
  const files = readdirSync(site, { recursive: true }).filter((name) => /\.(js|css)$/.test(name));
  const having = (text) =>
    files.filter((name) => readFileSync(join(site, name), 'utf8').includes(text));
  expect(having('--pathlight-paper')).toEqual(expect.arrayContaining(['figure.js', 'teach.css']));
  expect(having('light-dark(')).toEqual([]);
});

test.each(['library', 'full_figure', 'common_figure', 'tale_figure', 'plain_figure'])(
  'the module %s has only WebAssembly that the floor has',
  async (name) => {
    const { default: packed } = await import(`../../build/wasm/${name}-bytes.js`);
    const module = binaryen.readBinary(gunzipSync(Buffer.from(packed, 'base64')));
    const { MutableGlobals, SignExt, NontrappingFPToInt, BulkMemory, BulkMemoryOpt, SIMD128 } =
      binaryen.Features;
    module.setFeatures(
      MutableGlobals | SignExt | NontrappingFPToInt | BulkMemory | BulkMemoryOpt | SIMD128,
    );
    expect(module.validate()).toBeTruthy();
  },
);
