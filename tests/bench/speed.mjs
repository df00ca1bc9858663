import { readFileSync } from 'node:fs';
import { createEngine } from '../../dist/index.mjs';
import { inChromium } from './chromium.mjs';
import { compilePeers, firstSolves, PEERS } from './peers.mjs';
import { middle, timePathlight, WORKLOADS } from './workloads.js';

const RUNS = 9;
const TURNS = 5;
const BOOST = 'Boost.Graph';

/** For each workload, its peers and how many times faster than each Pathlight should be. */
const TARGETS = {
  lattice: { [BOOST]: 1.8, 'ngraph.path': 15, graphology: null },
  random: { [BOOST]: 2.5, 'ngraph.path': 15, graphology: null },
  heavy: { [BOOST]: 2.2 },
  pairs: { [BOOST]: 14 },
  evenPairs: { [BOOST]: null },
  widePairs: { [BOOST]: 4 },
  text: { 'scanf and priority_queue': 2 },
  bfs: { [BOOST]: 1 },
  latticeBfs: { [BOOST]: 1.2 },
  zeroOne: { [BOOST]: 1 },
  negative: { [BOOST]: 1 },
  grid: { 'PathFinding.js': 5 },
};

async function farthestIn(engine, text) {
  const reached = [...(await engine.load(text)).solve().distances()].filter(
    ([, to]) => to !== 'inf',
  );
  const [label, distance] = reached.reduce((a, b) => (Number(b[1]) > Number(a[1]) ? b : a));
  return { farthest: Number(label), distance: Number(distance) };
}

function timeInChromium(name) {
  const source = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
  const pages = {
    '/index.html': '',
    '/index.mjs': source('../../dist/index.mjs'),
    '/workloads.js': source('workloads.js'),
  };
  return inChromium(pages, (page) =>
    page.evaluate(
      async ([chosen, runs]) => {
        const [library, work] = await Promise.all([import('/index.mjs'), import('/workloads.js')]);
        return work.timePathlight(
          await library.createEngine(),
          chosen,
          work.WORKLOADS[chosen].text(),
          runs,
        );
      },
      [name, RUNS],
    ),
  );
}

export async function speed() {
  await compilePeers();
  const engine = await createEngine();
  const shown = (ms) => ms.toFixed(ms < 100 ? 1 : 0);
  console.log(
    '\n| Work | Node, ms | Chromium, ms | Peer | Peer, ms | Faster by | Target | First solve |\n|---|--:|--:|---|--:|--:|---|--:|',
  );
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    const text = workload.text();
    const browser = await timeInChromium(name);
    const ours = await timePathlight(engine, name, text, 1);
    const known = 'graphology' in TARGETS[name] && { ...ours, ...(await farthestIn(engine, text)) };
    for (const [peer, target] of Object.entries(TARGETS[name])) {
      // Turn about, so that a busy spell of the machine falls on both sides.
      const turns = [];
      for (let turn = 0; turn < (peer === BOOST ? TURNS : 1); turn++) {
        const own = await timePathlight(engine, name, text, RUNS);
        turns.push([own, await PEERS[peer](workload, text, RUNS, known)]);
      }
      const [own, theirs] = [0, 1].map((side) => ({
        ms: middle(turns.map((turn) => turn[side].ms)),
        sum: turns[0][side].sum,
      }));
      for (const { sum } of [own, theirs, browser]) {
        if (!(Math.abs(sum - ours.sum) <= (name === 'grid' ? 1e-3 : 0)))
          throw new Error(`${workload.title}: ${sum} is not ${ours.sum}`);
      }
      const ratio = theirs.ms / own.ms;
      const verdict = target
        ? `${target === 1 ? 'ahead' : `${target}×`}, ${ratio >= target ? 'met' : '**missed**'}`
        : '';
      const firsts = peer === BOOST && [0, 1, 2].map(() => firstSolves(name, workload));
      const first = firsts && middle(firsts.map(([mine, boost]) => boost / mine));
      const cells = [
        workload.title,
        shown(own.ms),
        shown(browser.ms),
        peer,
        shown(theirs.ms),
        `${ratio.toFixed(1)}×`,
        verdict,
        first ? `${first.toFixed(1)}×` : '',
      ];
      console.log(`| ${cells.join(' | ')} |`);
    }
  }
}
