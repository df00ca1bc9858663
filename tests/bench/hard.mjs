// Negative cycles, and graphs on which a fast path might be slow. Both variables are optional:
// BEFORE names an earlier build's index.mjs, and ROADS a folder of DIMACS files.
import { createReadStream, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { createEngine, readText } from '../../dist/index.mjs';
import { HARD_CASES } from './hard-cases.js';
import { middle, randomGraph, tilted, timed, upTo } from './workloads.js';

const { BEFORE, ROADS } = process.env;

/** The median times of some searches, which take turns. */
async function inTurns(searches) {
  const turns = searches.map(() => []);
  for (let turn = 0; turn < 5; turn++)
    for (const [at, search] of searches.entries()) turns[at].push((await timed(3, search)).ms);
  return turns.map(middle);
}

function printRow(title, [ms, other], most) {
  const verdict = `${most}×, ${ms <= most * other ? 'met' : '**missed**'}`;
  const against = other ? [other.toFixed(1), `${(ms / other).toFixed(2)}×`, verdict] : ['', '', ''];
  console.log(`| ${[title, ms.toFixed(1), ...against].join(' | ')} |`);
}

async function search(create, text, algorithm) {
  const graph = await (await create()).load(text);
  return () => graph.solve({ algorithm });
}

/** Three more edges, on a cycle through the source. */
const withCycle = (text) =>
  `${text.replace(/\d+\n/, (edges) => `${Number(edges) + 3}\n`)}1 2 -5\n2 3 3\n3 1 1\n`;

async function cycles() {
  console.log('\n| Work | With a negative cycle, ms | Without, ms | Ratio | At most |');
  console.log('|---|--:|--:|--:|---|');
  for (const [title, algorithm, text] of [
    ['Bellman-Ford, 50,000 edges', 'bellman-ford', randomGraph(10_000, 50_000, upTo(1000))],
    ['Bellman-Ford, 500,000 edges', 'bellman-ford', randomGraph(100_000, 500_000, upTo(1000))],
    ['Floyd-Warshall, 26,000 edges', 'floyd-warshall', randomGraph(512, 26_000, tilted)],
  ]) {
    const both = [withCycle(text), text].map((each) => search(createEngine, each, algorithm));
    printRow(title, await inTurns(await Promise.all(both)), 10);
  }
}

export async function hard() {
  await cycles();
  const builds = [createEngine];
  if (BEFORE) builds.push((await import(pathToFileURL(BEFORE))).createEngine);
  const roads = (ROADS ? readdirSync(ROADS) : [])
    .filter((name) => /\.gr(\.gz)?$/.test(name))
    .map((name) => [
      `roads: ${name}`,
      () => readText(Readable.toWeb(createReadStream(join(ROADS, name))), 2e8),
    ]);
  console.log(
    '\n| Dijkstra on | ms | Earlier build, ms | Ratio | At most |\n|---|--:|--:|--:|---|',
  );
  for (const [title, make] of [...Object.entries(HARD_CASES), ...roads]) {
    const text = await make();
    const searches = await Promise.all(builds.map((create) => search(create, text, 'dijkstra')));
    const answers = searches.map((solve) => [...solve().distances()].join());
    if (new Set(answers).size > 1) throw new Error(`${title}: the builds differ`);
    printRow(title, await inTurns(searches), 1.5);
  }
}
