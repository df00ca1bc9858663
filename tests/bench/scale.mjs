// Time and peak memory as the input grows, each size in a process or a browser of its own.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/process.mjs';
import { against, inChromium, peakOfTab } from './chromium.mjs';
import { seeded } from './workloads.js';

const file = join(root, 'build/bench/large.txt');

function writeGraph(edges) {
  const between = seeded(5);
  const count = edges / 5;
  const line = () => `${between(1, count)} ${between(1, count)} ${between(1, 999)}\n`;
  rmSync(file, { force: true });
  appendFileSync(file, `${count} ${edges}\n`);
  for (let done = 0; done < edges; done += 1e5)
    appendFileSync(file, Array.from({ length: 1e5 }, line).join(''));
}

const program = `
  import { readFileSync } from 'node:fs';
  import { createEngine } from './dist/index.mjs';
  const engine = await createEngine();
  const text = readFileSync(process.argv[1], 'utf8');
  const start = performance.now();
  const graph = await engine.load(text);
  const read = performance.now();
  const answer = graph.solve().distance('2');
  const [load, solve] = [read - start, performance.now() - read];
  console.log(JSON.stringify({ load, solve, answer, peak: process.resourceUsage().maxRSS }));`;

/** From choosing the file to the summary, and the most that the tab's process held. */
function inPage() {
  return inChromium({}, async (page) => {
    await page.click('[data-tab=text]');
    const start = performance.now();
    await page.setInputFiles('#file', file);
    await page.locator('.flood-bar').first().waitFor({ timeout: 300_000 });
    return { ms: performance.now() - start, peak: await peakOfTab(page) };
  });
}

export async function scale() {
  mkdirSync(join(root, 'build/bench'), { recursive: true });
  console.log(
    '\n| Edges | Text, MB | Reading, ms | Dijkstra, ms | Peak, MB | In the page, ms | Peak of the tab, MB | Target |',
  );
  console.log('|--:|--:|--:|--:|--:|--:|--:|---|');
  for (const millions of [1, 2, 5, 10]) {
    writeGraph(millions * 1e6);
    const args = ['--input-type=module', '-e', program, file];
    const { load, solve, peak } = JSON.parse(execFileSync(process.execPath, args, { cwd: root }));
    const page = await inPage();
    const cells = [statSync(file).size / 1e6, load, solve, peak * 1.024e-3, page.ms, page.peak];
    const target = millions === 10 ? against(page.peak, 1000, 'MB') : '';
    console.log(`| ${millions} M | ${cells.map(Math.round).join(' | ')} | ${target} |`);
  }
  rmSync(file);
}
