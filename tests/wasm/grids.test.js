import { expect, test } from 'vitest';
import { createEngine, formatDistance, TraceReader } from '../../dist/index.mjs';
import { gridEdges, relaxed } from './naive-judges.js';
import { seeded } from './references.js';

const engine = await createEngine();
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const pops = ({ trace }) => {
  const reader = new TraceReader(trace);
  return reader.step(reader.stepCount - 1).pops;
};

const MOVES = {
  four: (down, across) => down + across === 1,
  eight: (down, across) => Math.max(down, across) === 1,
  king: (down, across) => Math.max(down, across) === 1,
  knight: (down, across) => down * across === 2,
};

test.each(Object.keys(MOVES))(
  'every search that accepts a grid is right with %s moves',
  (moves) => {
    const between = seeded(5);
    const ran = new Set();
    for (let round = 0; round < 150; round++) {
      const signs = ['...#', '..00#', '.259#', '33#'][round % 4];
      const [rows, columns] = [between(2, 6), between(2, 6)];
      const cells = times(rows, () => times(columns, () => signs[between(0, signs.length - 1)]));
      const ends = times(3, () => [between(0, rows - 1), between(0, columns - 1)]);
      for (const [row, column] of ends) cells[row][column] = signs[0];
      const cost = (row, column, r, c) => {
        const cuts = moves === 'eight' && (cells[row][c] === '#' || cells[r][column] === '#');
        if (cells[row][column] === '#' || cuts) return Infinity;
        const length = moves === 'eight' ? Math.hypot(row - r, column - c) : 1;
        return length * (cells[row][column] === '.' ? 1 : Number(cells[row][column]));
      };
      const [goal, ...starts] = ends.map(([row, column]) => row * columns + column);
      const expected = relaxed(
        rows * columns,
        gridEdges(rows, columns, MOVES[moves], cost),
        starts,
      )[goal];
      const text = cells.map((row) => row.join('')).join('\n');
      const options = { moves, target: `${ends[0]}`, source: `${ends[1]} ${ends[2]}` };
      for (const algorithm of ['auto', 'bfs', 'zero-one-bfs', 'dijkstra', 'a-star']) {
        let run;
        try {
          run = engine.recordGrid(text, { ...options, algorithm });
        } catch (error) {
          expect(error.code).toMatch(/^needs-.*-moves$/);
          continue;
        }
        ran.add(algorithm);
        const found = Number(formatDistance(run.distance, run.scale).replace('inf', 'Infinity'));
        expect(found, `${algorithm}\n${text}`).toBeCloseTo(expected, 5);
        if (run.route) expect(starts).toContain(run.route.vertices[0]);
      }
    }
    expect(ran.size).toBe(moves === 'eight' ? 3 : 5);
  },
);

test.each([
  ['S.#\n#.G', {}, 3n],
  ['Maze one\n\nS . #\r\n# . G', {}, 3n],
  ['2 3\n110\n011', {}, 3n],
  ['3 2\n0 0 1\n1 0 0', {}, 3n],
  ['0,0,1\n1,0,0', { digits: 'costs' }, 0n],
  ['1 12 -1\n30 1 1', {}, 14n],
  ['#####\n#S G#\n#####', {}, 2n],
  ['S..\n...', {}, 3n],
  ['S.G\n...', { target: 'none' }, 3n],
  ['(S5).(G7)\n...', {}, 8n],
  ['2 3\n(S5) 12 (G0)\n. 30 .', {}, 12n],
  ['55\n5(G5)', {}, 10n],
  ['.(SG).', {}, 0n],
  ['S(12)G', {}, 13n],
  ['S5 .\n.. G', {}, 4n],
  ['....\n....', { source: '(0, 1)', target: ' (1,3) ' }, 3n],
  ['....\n....', { source: '(0, 0), (1, 2)', target: '1,3' }, 1n],
])('the grid %j with %j', (text, options, distance) => {
  expect(engine.recordGrid(text, options).distance).toBe(distance);
});

test.each([
  ['S.?\n..G', 'bad-cell'],
  ['G.G', 'second-goal'],
  ['G.(G5)', 'second-goal'],
  ['S.(G100)', 'bad-cell'],
  ['S.(G5', 'bad-cell'],
  ['S.()', 'bad-cell'],
  ['##\n##', 'all-walls'],
  ['\n', 'empty-grid'],
  ['3 3\n111\n111', 'grid-size'],
])('the grid %j is refused as %s', (text, code) => {
  expect(() => engine.recordGrid(text)).toThrow(expect.objectContaining({ code }));
});

test('scenarios give x before y, and a diagonal cuts no corner', () => {
  const map = 'type octile\nheight 2\nwidth 4\nmap\n..T.\nG...';
  const scenario = (...ends) => ['0', 'my map.map', 4, 2, ...ends, 0].join('\t');
  const all = ['version 1', scenario(0, 0, 3, 0), scenario(1, 1, 1, 1), scenario(2, 0, 0, 0)];
  expect(engine.solveScenarios(map, all.join('\n'))).toEqual(['4.41421356', '0', 'inf']);
  expect(() => engine.solveScenarios(map, scenario(0, 3, 0, 0))).toThrow(/^Line 1: .*row/);
  expect(() => engine.solveScenarios(map, '0 a 9 9 0 0 1 1 1')).toThrow(/9 × 9/);
});

test('A* on a graph is right whatever the coordinates, and saves work where they help', async () => {
  const between = seeded(6);
  for (let round = 0; round < 300; round++) {
    const n = between(2, 9);
    const unit = 10 ** between(-6, 9);
    const coordinates = times(n, (at) => [at + 1, between(-4, 4) * unit, between(-4, 4) * unit]);
    const heaviest = round % 2 ? 20 : 1e14;
    const edges = times(between(1, 25), () => [
      between(0, n - 1),
      between(0, n - 1),
      between(0, heaviest),
    ]);
    const text = [`${n} ${edges.length}`, ...edges.map(([u, v, w]) => `${u + 1} ${v + 1} ${w}`)];
    const graph = await engine.load(text.join('\n'), { format: 'contest', coordinates });
    const expected = String(relaxed(n, edges, [0])[n - 1]).replace('Infinity', 'inf');
    expect(graph.solve({ algorithm: 'a-star', target: n }).distance(n)).toBe(expected);
  }
  const road = ['p sp 5 4', 'a 3 2 10', 'a 2 1 10', 'a 3 4 10', 'a 4 5 10'].join('\n');
  const coordinates = `p aux sp co 5\n${times(5, (at) => `v ${at + 1} ${at * 700} 3`).join('\n')}`;
  const graph = await engine.load(road, { coordinates });
  await engine.load('another graph');
  const ends = { source: 3, target: 5 };
  expect(pops(graph.record({ ...ends, algorithm: 'a-star' }))).toBe(3);
  expect(pops(graph.record({ ...ends, algorithm: 'dijkstra' }))).toBe(5);
  const run = graph.solve({ ...ends, algorithm: 'a-star' });
  expect([...run.distances()].flat()).toEqual(['3', '0', '4', '10', '5', '20']);
  expect(() => run.distance(1)).toThrow(/only the way to its target/);
  expect(() => graph.solve({ algorithm: 'a-star' })).toThrow(/needs a target/);
  await expect(engine.load(road, { coordinates: 'v 1 0 0\nv 2 0' })).rejects.toThrow(
    /^Line 2: .*coordinates/,
  );
  await expect(engine.load(road, { coordinates: 'v 1 0 0' })).rejects.toThrow(/Vertex 2 has no/);
  const bare = await engine.load(road);
  expect(() => bare.solve({ ...ends, algorithm: 'a-star' })).toThrow(/needs coordinates/);
});
