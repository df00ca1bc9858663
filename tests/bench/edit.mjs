// Times an edit in the built page, from the input event to the frame that shows its result.
import { against, inChromium } from './chromium.mjs';

const EDITS = 21;
const VERTICES = 50;
const EDGES = 120;

/**
 * A ring, so that every pair has a path (Floyd-Warshall's longest run), and chords across it.
 * Without cycles, every edge leads to the later vertex.
 */
function graphText({ weight = (edge) => 1 + ((edge * edge + 3 * edge) % 9), hasCycles = true }) {
  return Array.from({ length: EDGES }, (_, edge) => {
    const from = edge % VERTICES;
    const ends = [from, (from + [1, 7, 13][Math.floor(edge / VERTICES)]) % VERTICES];
    if (!hasCycles) ends.sort((a, b) => a - b);
    return `v${ends.join(' v')} ${weight(edge)}`;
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

async function openGraph(page, algorithm, { target = '', ...kind }) {
  await page.click('[data-tab=text]');
  await page.fill('#text', graphText(kind));
  await page.click('[data-tab=run]');
  await page.selectOption('#target', target);
  await page.selectOption('#algorithm', algorithm);
  await toEnd(page);
}

/** An algorithm that refuses a graph gives way to another, whose time would then be taken. */
async function timed(page, algorithm, change) {
  const times = await measure(page, 'keydown', change);
  const ran = await player(page).evaluate(({ session }) => session.shown.recording.algorithm);
  if (ran !== algorithm) throw new Error(`${ran} ran in place of ${algorithm}`);
  return times;
}

async function reweigh(page, algorithm, kind = {}) {
  await openGraph(page, algorithm, kind);
  await page.locator('.picture').press('ArrowUp');
  await page.keyboard.press('Enter');
  await page.locator('.tools input:focus').waitFor();
  // Weights of one and two digits in turn, so that the labels have to be placed again.
  await page.keyboard.type('1');
  return timed(page, algorithm, (turn) => page.keyboard.press(turn % 2 ? 'Backspace' : '2'));
}

/** For the searches that would refuse another weight: an edge's end changes, in the text. */
async function redirect(page, algorithm, kind) {
  await openGraph(page, algorithm, kind);
  await page.click('[data-tab=text]');
  await page.locator('#text').evaluate((box) => {
    box.focus();
    box.setSelectionRange('v0 v1'.length, 'v0 v1'.length);
  });
  return timed(page, algorithm, (turn) => page.keyboard.press(turn % 2 ? 'Backspace' : '2'));
}

async function dragElephant(page) {
  await page.click('#mode');
  await page.click('[data-item=elephant]');
  await toEnd(page);
  // After a seek, the pointer only looks until a brush is picked.
  await page.locator('.board-brushes button').last().click();
  const { x, y, width, height } = await page.locator('.elephant-wood').boundingBox();
  const moveTo = (row, column) =>
    page.mouse.move(x + ((column + 0.5) * width) / 9, y + ((row + 0.5) * height) / 10);
  await moveTo(7, 3);
  await page.mouse.down();
  return measure(page, 'pointermove', (turn) => moveTo(7 + (turn % 2), 4 + (turn % 3)));
}

const CASES = [
  ['bfs', redirect, { weight: () => 1 }],
  ['zero-one-bfs', redirect, { weight: (edge) => edge % 2 }],
  ['dijkstra', reweigh],
  ['dijkstra-decrease-key', reweigh],
  ['a-star', reweigh, { target: 'v44' }],
  ['bidirectional', reweigh, { target: 'v44' }],
  ['bellman-ford', reweigh],
  ['spfa', reweigh],
  ['dag', reweigh, { hasCycles: false }],
  ['dfs', reweigh],
  ['floyd-warshall', reweigh],
  ['johnson', reweigh],
  ['elephant', dragElephant],
];

export async function edit() {
  console.log('\n| Edit | Fastest, ms | Median, ms | Slowest, ms | Target |');
  console.log('|---|--:|--:|--:|---|');
  for (const [name, run, kind] of CASES) {
    const times = await inChromium({}, (page) => run(page, name, kind));
    const cells = [name, ...Object.values(times), against(times.median, 50, 'ms')];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
