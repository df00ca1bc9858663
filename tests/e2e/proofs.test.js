// Every kind of exported image, on crowded inputs: its texts can be read, and its key is whole.
import { beforeAll, expect, test } from 'vitest';
import { classicText } from '../../scripts/lib/bundle.mjs';
import { openPage } from './browser.js';
import { FAMILIES } from './proofs/cases.js';
import { crowded } from './proofs/inputs.js';

let page;

beforeAll(async () => {
  ({ page } = await openPage({ html: '<!doctype html><meta charset="utf-8"><body>' }));
  await page.addScriptTag({ content: await classicText('tests/e2e/proofs/press.js') });
});

const proofs = (fields, language = 'en', theme = 'light') =>
  page.evaluate((values) => window.proofs(...values), [fields, language, theme]);

const EDITIONS = Object.keys(FAMILIES).flatMap((family) => [
  [family, 'en', 'light'],
  [family, 'ko', 'dark'],
]);

test.each(EDITIONS)(
  '%s, in %s, %s',
  async (family, language, theme) => {
    const faults = [];
    for (const [input, fields] of FAMILIES[family]) {
      const images = await proofs(fields, language, theme);
      expect(images.length, input).toBeGreaterThan(1);
      for (const { name, key, faults: found } of images) {
        const foreign = key.filter((text) => /[가-힣]/.test(text) !== (language === 'ko'));
        const all = [...found, ...foreign.map((text) => `in the other language: ${text}`)];
        faults.push(...all.map((fault) => `${input}, ${name}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  },
  300_000,
);

test('each kind of fault is found where there is one', async () => {
  const faults = await page.evaluate(() => {
    document.body.innerHTML = `<svg width="200" height="100" font-size="14">
      <text x="5" y="20">over</text><text x="15" y="22">print</text>
      <text x="5 15" y="45">12</text><text x="17 60" y="45">34</text>
      <text x="180" y="20">outside</text><text x="5" y="90" font-size="5">speck</text>
      <text x="100" y="60">under</text><rect x="95" y="45" width="60" height="20" fill="red" class="lid" />
      <circle r="3" fill="blue" /><g class="figure-key"><circle r="3" fill="blue" /><text /></g></svg>`;
    const svg = document.body.firstChild;
    const found = [...window.readTexts(svg).faults, ...window.unexplained(svg, [])];
    svg.remove();
    return found;
  });
  expect(faults).toEqual([
    'clipped: outside',
    'tiny: speck',
    'over meets print',
    '2 meets 3',
    'hidden: under',
    expect.stringContaining('not in the key'),
    expect.stringMatching(/not in the key.*lid/),
  ]);
});

test('a key names what is drawn, in the problem’s own words, and nothing else', async () => {
  const firstKey = async (fields, language) => (await proofs(fields, language))[0].key;
  const plain = await firstKey({ mode: 'grid', input: 'S..\n..G' });
  expect(plain).toEqual(['queued', 'start', 'goal']);
  expect(await firstKey({ mode: 'grid', input: 'S#5\n..G' })).toEqual([
    ...plain,
    ...['wall', 'darker costs more', 'in a corner: cost, if not 1'],
  ]);
  const [, keys] = FAMILIES.samples.find(([name]) => name === 'keys');
  expect(await firstKey(keys, 'ko')).toEqual(expect.arrayContaining(['벽', '잠긴 문']));
});

test('a matrix numbers long names, and writes them at its rows', async () => {
  const [{ texts }] = await proofs({ input: crowded(11, 8), algorithm: 'floyd-warshall' });
  expect(texts).toContain('(3)');
  expect(texts.find((text) => text.endsWith(' (3)'))).toContain('서울2');
});
