import { describe, expect, test } from 'vitest';
import { freeSpot, placeVertices } from '../../web/layout/place.ts';
import { labelPill } from '../../web/layout/text.ts';
import { graphOf, hopsOf, place, pointsOf, randomGraph } from './layout-graphs.js';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const sample = (seed, name) =>
  randomGraph(seed, 3 + (seed % 10), 3 + (seed % 10) + (seed % 7), name);
const longName = (v) => (v % 3 ? `v${v}` : `${v}번째아주긴정거장이름`);
const neverAsked = () => expect.unreachable('hops are not needed');

/** The least gap between the boxes of two vertices. */
function leastGap(positions) {
  const pills = positions.map(([label, x, y]) => labelPill({ x, y }, label, 1));
  const gap = (a, b) =>
    Math.max(Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth, Math.abs(a.y - b.y) - 38);
  return Math.min(...pills.flatMap((a, i) => pills.slice(0, i).map((b) => gap(a, b))));
}

/** The least distance from a vertex to a straight edge that is not its own. */
function leastBerth({ from, to }, positions) {
  const points = pointsOf(positions);
  let least = Infinity;
  from.forEach((u, edge) => {
    const [a, b] = [points[u], points[to[edge]]];
    for (const p of points.filter((p) => p !== a && p !== b)) {
      for (let t = 0; t <= 1; t += 0.01) {
        least = Math.min(
          least,
          Math.hypot(a.x + (b.x - a.x) * t - p.x, a.y + (b.y - a.y) * t - p.y),
        );
      }
    }
  });
  return least;
}

describe.each(['force', 'layered', 'circle'])('the %s layout', (layout) => {
  test('gives each label the same whole-number place every time, clear of the others', () => {
    for (const graph of SEEDS.flatMap((seed) => [sample(seed), sample(seed, longName)])) {
      const positions = place(graph, layout);
      expect(positions.map(([label]) => label)).toEqual(graph.labels);
      expect(positions.flatMap(([, x, y]) => [x, y]).every(Number.isInteger)).toBe(true);
      expect(JSON.parse(JSON.stringify(place(graph, layout)))).toEqual(positions);
      expect(leastGap(positions)).toBeGreaterThan(10);
    }
  });

  test('runs no edge of a small graph through a vertex', () => {
    for (const graph of SEEDS.map((seed) => sample(seed))) {
      expect(leastBerth(graph, place(graph, layout))).toBeGreaterThan(21);
    }
  });

  test('keeps components, a star and 300 vertices apart', () => {
    const star = graphOf(SEEDS.map((leaf) => `hub ${leaf}`).join());
    for (const graph of [graphOf('a b,c d,d e,e c,f,g g'), star, randomGraph(1, 300, 900)]) {
      expect(leastGap(place(graph, layout))).toBeGreaterThan(5);
    }
  });

  test('takes no vertices, one vertex and no source', () => {
    expect(place({ labels: [], from: [], to: [] }, layout)).toEqual([]);
    expect(place(graphOf('__proto__'), layout)).toEqual([['__proto__', 0, 0]]);
    const graph = graphOf('a b,b c');
    expect(placeVertices(graph, [], layout, -1, () => hopsOf(graph))).toEqual(place(graph, layout));
  });
});

test('a path lies level, with its source on the left and edges of 150', () => {
  const graph = graphOf('a b,b c,c d');
  const points = pointsOf(placeVertices(graph, [], 'force', 3, () => hopsOf(graph)));
  points.forEach(({ x, y }, v) => {
    expect(Math.abs(x - 150 * (3 - v))).toBeLessThan(5);
    expect(Math.abs(y)).toBeLessThan(10);
  });
});

test('layers follow the hops from the source', () => {
  for (const graph of SEEDS.map((seed) => sample(seed))) {
    const hops = hopsOf(graph);
    const across = pointsOf(place(graph, 'layered')).map(({ x }, v) => [x, hops[v]]);
    const depths = across.sort((a, b) => a[0] - b[0]).map(([, depth]) => depth);
    expect(depths).toEqual([...depths].sort((a, b) => a - b));
  }
});

test('known vertices stay, and new ones keep clear of them', () => {
  for (const graph of SEEDS.flatMap((seed) => [sample(seed), sample(seed, longName)])) {
    const known = place(graph).filter((_, v) => v % 3 !== 1);
    const positions = placeVertices(graph, [...known, ['gone', 0, 0]], 'force', 0, neverAsked);
    expect(positions).toEqual(expect.arrayContaining(known));
    expect(positions).toHaveLength(graph.labels.length);
    expect(leastGap(positions)).toBeGreaterThan(10);
  }
});

test('a new vertex goes near its neighbours, but not on the edge between them', () => {
  const graph = graphOf('a b,a c,b c');
  const known = [
    ['a', 1000, 500],
    ['b', 1300, 500],
  ];
  const [, x, y] = placeVertices(graph, known, 'force', 0, neverAsked)[2];
  expect(Math.hypot(x - 1150, y - 500)).toBeLessThan(160);
  expect(Math.abs(y - 500)).toBeGreaterThan(45);
});

test('free spots fill a compact patch without touching', () => {
  const known = [];
  for (const i of SEEDS) {
    const { x, y } = freeSpot(known);
    known.push([`${i}`, x, y]);
    expect(Math.hypot(x, y)).toBeLessThan(800);
  }
  expect(leastGap(known)).toBeGreaterThan(30);
});
