// How long the page takes from a seek or a pan to the frame that shows it.
import { against, inChromium } from './chromium.mjs';
import { waits } from './waits.mjs';
import { middle, randomGraph, upTo } from './workloads.js';

const CITY = { format: 'city', input: '1 410', algorithm: 'dijkstra', source: '70000' };
const openGrid = (side) => `${`${'.'.repeat(side)}\n`.repeat(side)}`.replace('.', 'S');
const grid = (side) => ({ mode: 'grid', input: openGrid(side), reading: { moves: 'eight' } });
const graph = (count, edges, algorithm) => ({
  input: randomGraph(count, edges, upTo(99)),
  algorithm,
});

const CASES = [
  ['Seek: Floyd-Warshall, 75 vertices', 'seek', graph(75, 300, 'floyd-warshall')],
  [
    'Seek: the shark, 40² sea',
    'seek',
    { mode: 'shark', input: `40\n9 ${'1 0 0 0 0 0 0 0 0 0 0 '.repeat(146).slice(0, 2 * 1599)}` },
  ],
  ['Seek: Dijkstra, 128² grid', 'seek', { ...grid(128), algorithm: 'dijkstra' }],
  ['Seek: a city of 150,000 vertices', 'seek', CITY],
  ['Pan and zoom: the same city', 'pan', CITY],
  ['Pan and zoom: 1,000² grid', 'pan', grid(1000)],
];

/** Runs in the page. */
async function measure(player, [action, fields]) {
  const blank = { positions: [], source: '', target: '', format: 'auto' };
  await player.session.open({ ...player.session.doc, ...blank, ...fields });
  await player.ready;
  player.step = player.stepCount >> 1;
  const picture = player.shadowRoot.querySelector('.picture');
  const frame = () => new Promise(requestAnimationFrame);
  const [times, replays] = [[], []];
  for (let turn = 0; turn < 41; turn++) {
    await frame();
    const start = performance.now();
    if (action === 'seek') player.step = (turn * 0.618034 * player.stepCount) % player.stepCount;
    else {
      const wheel = {
        ctrlKey: true,
        deltaY: turn % 20 < 10 ? -12 : 12,
        clientX: 500,
        clientY: 400,
      };
      picture.dispatchEvent(new WheelEvent('wheel', wheel));
    }
    replays.push(performance.now() - start);
    // Within a frame's callback, a message arrives after that frame's layout and paint.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    times.push(performance.now() - start);
  }
  return { times, replays, steps: player.stepCount };
}

export async function page() {
  console.log(
    '\n| Action | Steps | Slowest replay, ms | To the frame, median, ms | Slowest, ms | Target |\n|---|--:|--:|--:|--:|---|',
  );
  for (const [title, ...task] of CASES) {
    const { times, replays, steps } = await inChromium({}, (tab) =>
      tab.locator('pathlight-player').evaluate(measure, task, { timeout: 120_000 }),
    );
    const cells = [steps, Math.max(...replays), middle(times), Math.max(...times)];
    console.log(
      `| ${title} | ${cells.map((cell) => Math.round(cell).toLocaleString('en')).join(' | ')} | ${against(middle(times), 50, 'ms')} |`,
    );
  }
  await waits();
}
