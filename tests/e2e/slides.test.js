import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { violations } from './axe.js';
import { choose, openPlayground, typeInput } from './player.js';
import { saved } from './share.js';

test('a range of steps becomes PPTX, TikZ and printed pages, with each vertex in one place', async () => {
  const { page, errors } = await openPlayground();
  await typeInput(page, '서울 -> "R&D" 3\n서울 -> C 1\nC -> "R&D" 1\n');
  await choose(page, 'teach', 'slides');
  await page.fill('#slides-first', '4');
  await page.fill('#slides-last', '1');
  expect(await violations(page)).toEqual([]);

  const zip = await JSZip.loadAsync(await saved(page, '#slides-pptx'));
  const parts = (name) => Promise.all(zip.file(name).map((part) => part.async('string')));
  const places = (await parts(/slides\/slide\d+\.xml$/)).map((slide) =>
    ['서울', 'R&amp;D', 'C'].map((label) => {
      const shape = slide.split('<p:sp>').find((xml) => xml.includes(`<a:t>${label}</a:t>`));
      return /<a:off .*prst="(ellipse|roundRect)"/s.exec(shape)[0];
    }),
  );
  expect(places).toEqual(Array(4).fill(places[0]));
  const [notes] = await parts(/notesSlide1\.xml$/);
  expect(notes).toContain(await page.getAttribute('#slides-dialog img', 'alt'));

  const tex = String(await saved(page, '#slides-tikz'));
  expect(tex.match(/\{R\\&D\};/g)).toHaveLength(4);

  await page.evaluate(() => {
    window.print = () => document.body.classList.add('printed');
  });
  await page.click('#slides-pdf');
  await page.waitForSelector('.printed');
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/MediaBox \[0 0 960 540\]/g)).toHaveLength(4);
  await page.click('#slides-close');
  await expect.poll(() => page.locator('#slide-pages').count()).toBe(0);
  expect(errors).toEqual([]);
});
