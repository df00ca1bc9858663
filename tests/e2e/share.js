// Drives the Share dialog.
import { readFileSync } from 'node:fs';
import { settled } from './player.js';

export async function openShare(page, place, kind) {
  await settled(page);
  if ((await page.locator('#share-dialog').count()) === 0) await page.click('#share');
  await page.click(`[data-place=${place}]`);
  if (kind) await page.click(`[data-kind=${kind}]`);
}

/** The dialog makes its links anew after every choice. */
export async function sharedText(page) {
  return page.inputValue('#share-text[aria-busy=false]');
}

export async function saved(page, button) {
  const timeout = 60_000;
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout }),
    page.click(button, { timeout }),
  ]);
  return readFileSync(await download.path());
}

/** What a frame's first player shows, once it is there. */
export async function shownIn(frame) {
  await frame.locator('pathlight-player').first().waitFor();
  return frame.evaluate(async () => {
    const player = document.querySelector('pathlight-player');
    await player.ready;
    const labels = [...player.shadowRoot.querySelectorAll('[data-vertex]')].map(
      ({ dataset }) => dataset.vertex,
    );
    return {
      step: player.step,
      answer: player.answer,
      labels,
      sentence: player.shadowRoot.querySelector('.sentence')?.textContent,
    };
  });
}
