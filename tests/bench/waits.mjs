// The page's two long waits: for a GIF, and for the first picture of a first visit.
import { against, inChromium, peakOfTab } from './chromium.mjs';
import { middle, randomGraph, upTo } from './workloads.js';

const VISITS = 5;
const NETWORK = { latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** Runs in the page. Asks for the GIF, and watches the frames until it is on show. */
async function makeGif() {
  const start = performance.now();
  let [last, pause] = [start, 0];
  document.querySelector('[data-kind=gif]').click();
  while (!/KB/.test(document.querySelector('#save-gif')?.textContent)) {
    await new Promise(requestAnimationFrame);
    if (document.querySelector('.share-making.error')) throw new Error('no GIF was made');
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  }
  return { ms: last - start, pause };
}

async function gif(page) {
  await page.click('[data-tab=text]');
  await page.fill('#text', randomGraph(100, 400, upTo(99)));
  await page.locator('[data-vertex="100"]').waitFor();
  await page.click('#share');
  await page.click('[data-place=image]');
  await page.locator('.share-preview:not(.old)').waitFor();
  return { ...(await page.evaluate(makeGif)), peak: await peakOfTab(page) };
}

/** Runs in the page before its scripts. A message from a frame's callback arrives after its paint. */
function watchForPicture() {
  window.firstPicture = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    const look = () => {
      const player = document.querySelector('pathlight-player');
      if (player?.shadowRoot?.querySelector('[data-vertex]')) port2.postMessage(null);
      else requestAnimationFrame(look);
    };
    look();
  });
}

async function slowDown(page, url) {
  // A host has its files compressed already.
  await (await fetch(`${url}page.js`)).arrayBuffer();
  const tab = await page.context().newCDPSession(page);
  await tab.send('Network.enable');
  await tab.send('Network.emulateNetworkConditions', { offline: false, ...NETWORK });
  await tab.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(watchForPicture);
}

function firstVisit() {
  const options = { gzips: true, before: slowDown };
  return inChromium({}, (page) => page.evaluate(() => window.firstPicture), options);
}

function row(title, figure, unit, most) {
  const target = most ? against(figure, most, unit) : '';
  console.log(`| ${title} | ${Math.round(figure).toLocaleString('en')} ${unit} | ${target} |`);
}

export async function waits() {
  console.log('\n| Wait | Measured | Target |\n|---|--:|---|');
  const { ms, peak, pause } = await inChromium({}, gif);
  row('A GIF of 100 vertices and 400 edges', ms, 'ms', 15_000);
  row('The peak of the tab meanwhile', peak, 'MB', 500);
  row('The longest pause between frames meanwhile', pause, 'ms');
  const times = [];
  while (times.length < VISITS) times.push(await firstVisit());
  row('A first visit, to the first picture', middle(times), 'ms', 2000);
}
