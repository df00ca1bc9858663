import { chromium } from 'playwright-core';
import { chromiumPath } from '../../scripts/lib/browsers.mjs';
import { serve } from '../../scripts/lib/server.mjs';
import { isRoot } from '../../wasm/toolchain/apt.mjs';

/** Does `work` on the built site, with `pages` in place of its files, in a browser of its own. */
export async function inChromium(pages, work) {
  const site = await serve({ pages });
  const browser = await chromium.launch({
    executablePath: await chromiumPath(),
    chromiumSandbox: !isRoot,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(site.url);
    return await work(page);
  } finally {
    await browser.close();
    await site.close();
  }
}
