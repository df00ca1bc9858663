import { describe, expect, test } from 'vitest';
import { graphGeometry, textWidth } from '../../web/layout/geometry.ts';
import { graphOf, place, pointsOf, randomGraph } from './layout-graphs.js';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function draw(text, places, directed = true) {
  const points = places.map(([x, y]) => ({ x, y }));
  return graphGeometry({ ...graphOf(text), points, directed, size: 1 });
}

function pointsIn(path) {
  return path.match(/-?[\d.]+ -?[\d.]+/g).map((pair) => {
    const [x, y] = pair.split(' ').map(Number);
    return { x, y };
  });
}

/** 101 points along a line or a Bézier curve. */
function trace(path) {
  return Array.from({ length: 101 }, (_, i) => {
    const between = (a, b) => ({
      x: a.x + ((b.x - a.x) * i) / 100,
      y: a.y + ((b.y - a.y) * i) / 100,
    });
    let points = pointsIn(path);
    while (points.length > 1) points = points.slice(1).map((p, k) => between(points[k], p));
    return points[0];
  });
}

const reach = (path, p) => Math.min(...trace(path).map((q) => apart(p, q)));

describe.each([
  ['a phone', 0.5, 0.7],
  ['a desktop', 1.2, 1.1],
])('on %s', (_, zoom, size) => {
  test.each(['force', 'layered', 'circle'])('weights stay readable in the %s layout', (layout) => {
    const faults = [];
    for (let seed = 0; seed < 60; seed++) {
      const n = 4 + (seed % 6);
      const graph = randomGraph(seed, n, n + 2 + (seed % 5));
      const points = pointsOf(place(graph, layout), zoom);
      const { vertices, edges } = graphGeometry({ ...graph, points, directed: true, size });
      const halves = graph.weights.map((weight) => textWidth(weight, 13 * size) / 2);
      edges.forEach(({ path, label }, e) => {
        const covers = (p, halfWidth, halfHeight) =>
          Math.abs(p.x - label.x) < halves[e] + halfWidth &&
          Math.abs(p.y - label.y) < 5 * size + halfHeight;
        const note = (found, what) => found && faults.push(`seed ${seed}, edge ${e}: ${what}`);
        note(reach(path, label) > 13 * size, 'off its edge');
        note(
          edges.some((other, f) => f < e && covers(other.label, halves[f], 5 * size)),
          'on a weight',
        );
        note(
          vertices.some((v) => apart(v, label) < v.radius + 5 * size),
          'on a vertex',
        );
        note(
          vertices.some((v) => covers(v.badge, 12 * size, 7 * size)),
          'on a badge',
        );
      });
    }
    expect(faults).toEqual([]);
  });
});

test('an edge runs from outline to outline, and ends under its head when directed', () => {
  const places = [
    [0, 0],
    [200, 0],
  ];
  const [plain] = draw('a b 1', places, false).edges;
  expect(pointsIn(plain.path).map(({ x }) => Math.floor(x))).toEqual([19, 180]);
  expect(apart(plain.label, { x: 100, y: 0 })).toBeLessThan(1);
  const [arrow] = draw('a b 1', places).edges;
  const [tip, wing] = pointsIn(arrow.head);
  expect(tip).toEqual(pointsIn(plain.path)[1]);
  expect(pointsIn(arrow.backHead)[0]).toEqual(pointsIn(plain.path)[0]);
  expect(pointsIn(arrow.path)[1].x).toBeGreaterThan(wing.x);
  expect(pointsIn(arrow.path)[1].x).toBeLessThan(tip.x - 5);
});

test('parallel edges, opposite edges and loops each have their own way', () => {
  const { edges } = draw('a b,b a,a b,a a,a a', [
    [0, 0],
    [200, 0],
  ]);
  const middles = edges.map(({ path }) => trace(path)[50]);
  middles.forEach((p, e) => {
    for (const q of middles.slice(0, e)) expect(apart(p, q)).toBeGreaterThan(18);
  });
  expect(middles.map(({ x }) => x < 0)).toEqual([false, false, false, true, true]);
});

test('edges bend round vertices in their way, and apart from each other', () => {
  const { vertices, edges } = draw('a b,b c,c d,a c,a d', [
    [0, 0],
    [150, 0],
    [300, 0],
    [450, 0],
  ]);
  expect(reach(edges[3].path, vertices[1])).toBeGreaterThan(25);
  for (const v of [1, 2]) expect(reach(edges[4].path, vertices[v])).toBeGreaterThan(25);
  expect(reach(edges[4].path, trace(edges[3].path)[50])).toBeGreaterThan(15);
});

test('weights keep off a crossing', () => {
  const { edges } = draw('a b 1,c d 2', [
    [0, 0],
    [200, 200],
    [0, 200],
    [200, 0],
  ]);
  for (const { label } of edges) expect(apart(label, { x: 100, y: 100 })).toBeGreaterThan(12);
});

test('a badge sits above its vertex unless an edge is there', () => {
  const { vertices, edges } = draw('a b', [
    [0, 0],
    [0, 200],
  ]);
  expect(apart(vertices[0].badge, { x: 0, y: -27 })).toBeLessThan(2);
  expect(reach(edges[0].path, vertices[1].badge)).toBeGreaterThan(15);
});

test('long labels make pills and are cut', () => {
  const names = '12,대전역,인천국제공항제2여객터미널';
  const [short, wide, cut] = draw(names, [
    [0, 0],
    [200, 0],
    [400, 0],
  ]).vertices;
  expect(short.halfWidth).toBe(19);
  expect(textWidth('대전역', 15)).toBe(45);
  expect(textWidth('대전역'.normalize('NFD'), 15)).toBe(45);
  expect(wide.halfWidth).toBeGreaterThan(45 / 2 + 5);
  expect([wide.text, cut.text]).toEqual(['대전역', '인천국제공항…']);
});

test('vertices on one spot give finite numbers', () => {
  const geometry = draw('a b 1,b a 2,a a 3,b c 4', [
    [5, 5],
    [5, 5],
    [6, 5],
  ]);
  expect(JSON.stringify(geometry)).not.toMatch(/NaN|null|Infinity/);
});

test('a tag steps aside from edges that leave straight up and straight down', () => {
  const { vertices } = graphGeometry({
    points: [0, -150, 150].map((y) => ({ x: 0, y })),
    labels: ['A', 'B', 'C'],
    from: Int32Array.of(0, 0),
    to: Int32Array.of(1, 2),
    weights: ['1', '2'],
    tags: ['source', '', 'target'],
    directed: true,
    size: 1,
  });
  expect(Math.abs(vertices[0].tag.x)).toBeGreaterThan(textWidth('source', 12) / 2);
  expect(vertices[2].tag).toEqual({ x: 0, y: 183 });
});

test('a weight too wide for its edge stands clear of both vertices', () => {
  const { vertices, edges } = graphGeometry({
    points: [0, 60].map((x) => ({ x, y: 0 })),
    labels: ['A', 'B'],
    from: Int32Array.of(0),
    to: Int32Array.of(1),
    weights: ['1200000'],
    directed: true,
    size: 1,
  });
  expect(Math.abs(edges[0].label.y)).toBeGreaterThan(vertices[0].radius + 13 / 2);
});
