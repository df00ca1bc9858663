import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../scripts/lib/browsers.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { isRoot } from '../../wasm/toolchain/apt.mjs';
import { markVisited } from '../e2e/visited.js';

/** Does `work` on the built site, with `pages` in place of its files, in a browser of its own. */
export async function inChromium(pages, work, { gzips = false, before } = {}) {
  const site = await serve({ pages, gzips });
  const browser = await chromium.launch({
    executablePath: await chromiumPath(),
    chromiumSandbox: !isRoot,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(markVisited);
    await before?.(page, site.url);
    await page.goto(site.url);
    return await work(page);
  } finally {
    await browser.close();
    await site.close();
  }
}

/** In MB, the most that the tab's process has held, with its workers. Only Linux tells. */
export async function peakOfTab(page) {
  if (process.platform !== 'linux') return Number.NaN;
  const browser = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1];
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peakOf)) * 1.024e-3;
}

/** A table's cell for a figure that should be at most `most`. */
export const against = (figure, most, unit) =>
  `${most.toLocaleString('en')} ${unit}, ${figure <= most ? 'met' : '**missed**'}`;
