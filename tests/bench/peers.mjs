// The other programs' side of the benchmark. Each gives `{ ms, sum }`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Graphology from 'graphology';
import { dijkstra } from 'graphology-shortest-path';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';
import { root, run } from '../../wasm/toolchain/process.mjs';
import { boostHeaders } from '../../wasm/toolchain/tools.mjs';
import { middle, routesOn, timed, total } from './workloads.js';

const folder = join(root, 'build/bench');
const input = join(folder, 'input.txt');

export async function compilePeers() {
  mkdirSync(folder, { recursive: true });
  const flags = [
    '-std=c++20',
    '-O3',
    '-march=native',
    '-DNDEBUG',
    '-isystem',
    await boostHeaders(),
  ];
  for (const name of ['boost', 'contest']) {
    const source = join(root, 'tests/bench/peers', `${name}.cpp`);
    await run(process.env.CXX ?? 'c++', [...flags, source, '-o', join(folder, name)]);
  }
}

function native(name, args) {
  const stdio = [openSync(input, 'r'), 'pipe', 'inherit'];
  const [ms, sum] = String(execFileSync(join(folder, name), args, { stdio }))
    .split(' ')
    .map(Number);
  return { ms, sum };
}

const edgesOf = (text) =>
  text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(' ').map(Number));

/** Each side's first solve in a fresh process, on the input of the last call to a native peer. */
export function firstSolves(name, { algorithm }) {
  const script = join(root, 'tests/bench/first.mjs');
  const ours = Number(execFileSync(process.execPath, [script, name, input]));
  return [ours, native('boost', [algorithm, input, '1']).ms];
}

export const PEERS = {
  'Boost.Graph'({ algorithm }, text, runs) {
    writeFileSync(input, text);
    return native('boost', [algorithm, input, String(runs)]);
  },

  'scanf and priority_queue'(_, text, runs) {
    writeFileSync(input, text);
    const all = Array.from({ length: runs }, () => native('contest', []));
    return { ms: middle(all.map(({ ms }) => ms)), sum: all[0].sum };
  },

  /** It finds one path, so it is sent to the farthest vertex, which makes it search everything. */
  async 'ngraph.path'(_, text, _runs, { farthest, distance, sum }) {
    const graph = createGraph();
    for (const [from, to, weight] of edgesOf(text)) graph.addLink(from, to, weight);
    const finder = ngraphPath.aStar(graph, {
      oriented: true,
      distance: (_from, _to, link) => link.data,
    });
    const { ms, result } = await timed(3, () => finder.find(1, farthest));
    const length = total(
      result.slice(1).map(({ id }, at) => graph.getLink(id, result[at].id).data),
    );
    return { ms, sum: length === distance ? sum : length };
  },

  async graphology(_, text, _runs, { farthest, distance, sum }) {
    const graph = new Graphology({ type: 'directed' });
    for (const [from, to, weight] of edgesOf(text)) graph.mergeEdge(from, to, { weight });
    const { ms, result } = await timed(3, () => dijkstra.singleSource(graph, 1));
    const way = result[farthest];
    const length = total(
      way.slice(1).map((to, at) => graph.getEdgeAttribute(way[at], to, 'weight')),
    );
    return { ms, sum: length === distance ? sum : length };
  },

  /** Its grid is spent after one search, and making a new one is not timed. */
  'PathFinding.js'(_, text) {
    const matrix = text
      .split('\n')
      .slice(4, -1)
      .map((row) => Array.from(row, (sign) => (sign === '.' ? 0 : 1)));
    const finder = new PF.AStarFinder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    const rounds = [0, 1, 2].map(() =>
      routesOn(text).map((ends) => {
        const grid = new PF.Grid(matrix);
        const start = performance.now();
        const path = finder.findPath(...ends, grid);
        return { ms: performance.now() - start, length: PF.Util.pathLength(path) };
      }),
    );
    const sumOf = (searches, name) => total(searches.map((search) => search[name]));
    return {
      ms: middle(rounds.map((round) => sumOf(round, 'ms'))),
      sum: sumOf(rounds[0], 'length'),
    };
  },
};
