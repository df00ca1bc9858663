// Times an edit in the built page, from the input event to the frame that shows its result.
import { inChromium } from './chromium.mjs';

const EDITS = 21;
const VERTICES = 50;
const EDGES = 120;

/** A ring, so that every pair has a path (Floyd-Warshall's longest run), and chords across it. */
function graphText() {
  return Array.from({ length: EDGES }, (_, edge) => {
    const from = edge % VERTICES;
    const to = (from + [1, 7, 13][Math.floor(edge / VERTICES)]) % VERTICES;
    return `v${from} v${to} ${1 + ((edge * edge + 3 * edge) % 9)}`;
  }).join('\n');
}

/** Runs in the page. Sets `window.timing` to the time from the next event of `type` to its frame. */
function watch(player, type) {
  const { session } = player;
  const { input } = session.shown.doc;
  let start;
  addEventListener(type, (event) => (start = event.timeStamp), { capture: true, once: true });
  window.timing = new Promise((resolve) => {
    const stop = session.listen(() => {
      if (session.shown.doc.input === input) return;
      stop();
      // A message that is posted in a frame's callback arrives after its layout and paint.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      requestAnimationFrame(() => port2.postMessage(null));
    });
  });
}

const player = (page) => page.locator('pathlight-player');

/** The last step has the most to replay and to draw, and an edit keeps the player there. */
function toEnd(page) {
  return player(page).evaluate(async (element) => {
    await element.ready;
    element.step = element.stepCount;
  });
}

async function measure(page, type, change) {
  const times = [];
  for (let turn = 0; turn < EDITS; turn++) {
    // Lets the last edit's transitions and its autosave end.
    await page.waitForTimeout(400);
    await player(page).evaluate(watch, type);
    await change(turn);
    times.push(await page.evaluate(() => window.timing));
  }
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.round(share * (EDITS - 1))]);
  return { minimum: at(0), median: at(0.5), maximum: at(1) };
}

async function reweigh(page, algorithm) {
  await page.click('[data-tab=text]');
  await page.fill('#text', graphText());
  await page.click('[data-tab=run]');
  await page.selectOption('#algorithm', algorithm);
  await toEnd(page);
  await page.locator('.picture').press('ArrowLeft');
  await page.keyboard.press('Enter');
  await page.locator('.tools input:focus').waitFor();
  // Weights of one and two digits in turn, so that the labels have to be placed again.
  await page.keyboard.type('1');
  return measure(page, 'keydown', (turn) => page.keyboard.press(turn % 2 ? 'Backspace' : '2'));
}

async function dragElephant(page) {
  await page.click('[data-mode=elephant]');
  await toEnd(page);
  const { x, y, width, height } = await page.locator('.elephant-wood').boundingBox();
  const moveTo = (row, column) =>
    page.mouse.move(x + ((column + 0.5) * width) / 9, y + ((row + 0.5) * height) / 10);
  await moveTo(7, 3);
  await page.mouse.down();
  return measure(page, 'pointermove', (turn) => moveTo(7 + (turn % 2), 4 + (turn % 3)));
}

const cases = {
  dijkstra: (page) => reweigh(page, 'dijkstra'),
  'bellman-ford': (page) => reweigh(page, 'bellman-ford'),
  'floyd-warshall': (page) => reweigh(page, 'floyd-warshall'),
  elephant: dragElephant,
};

export async function edit() {
  console.log('\n| Edit | Fastest, ms | Median, ms | Slowest, ms |\n|---|--:|--:|--:|');
  for (const [name, run] of Object.entries(cases))
    console.log(`| ${name} | ${Object.values(await inChromium({}, run)).join(' | ')} |`);
}
