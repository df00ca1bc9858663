// The benchmark's inputs and Pathlight's side of it. It runs unchanged in Node and in a browser.

export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + Math.floor((state / 2147483647) * (high - low + 1));
  };
}

export const contest = (count, lines) => `${count} ${lines.length}\n${lines.join('\n')}\n`;

function lattice(side, weight) {
  const between = seeded(1);
  const lines = [];
  for (let at = 1; at <= side * side; at++) {
    const column = (at - 1) % side;
    const neighbours = [
      at > side && at - side,
      column > 0 && at - 1,
      column < side - 1 && at + 1,
      at + side,
    ];
    for (const to of neighbours)
      if (to && to <= side * side) lines.push(`${at} ${to} ${weight(between)}`);
  }
  return contest(side * side, lines);
}

/** `weight` also gets the two ends. No two edges join the same pair, which some peers cannot hold. */
export function randomGraph(count, edges, weight, simple = true) {
  const between = seeded(2);
  const seen = new Set();
  const lines = [];
  while (lines.length < edges) {
    const [from, to] = [between(1, count), between(1, count)];
    if (simple && (from === to || seen.size === seen.add(from * count + to).size)) continue;
    lines.push(`${from} ${to} ${weight(between, from, to)}`);
  }
  return contest(count, lines);
}

function complete(count, weight) {
  const between = seeded(6);
  const lines = [];
  for (let from = 1; from <= count; from++)
    for (let to = 1; to <= count; to++)
      if (to !== from) lines.push(`${from} ${to} ${weight(between)}`);
  return contest(count, lines);
}

/** A fifth of the cells are walls, but for the two corners. */
function walledGrid(side) {
  const between = seeded(3);
  const sign = (row, column) =>
    between(1, 5) === 1 && row + column > 6 && row + column < 2 * side - 8 ? '@' : '.';
  const rows = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => sign(row, column)).join(''),
  );
  return `type octile\nheight ${side}\nwidth ${side}\nmap\n${rows.join('\n')}\n`;
}

export const upTo = (most) => (between) => between(1, most);
/** Many edges are negative, and no cycle is. */
export const tilted = (between, from, to) =>
  between(1, 1000) + ((from * 7919) % 1000) - ((to * 7919) % 1000);
const million = (weight) => () => randomGraph(200_000, 1e6, weight);

export const WORKLOADS = {
  lattice: {
    title: 'Dijkstra, 512² lattice',
    algorithm: 'dijkstra',
    text: () => lattice(512, upTo(1000)),
  },
  random: {
    title: 'Dijkstra, random, weights to 1e6',
    algorithm: 'dijkstra',
    text: million(upTo(1e6)),
  },
  heavy: {
    title: 'Dijkstra, random, weights to 1e9',
    algorithm: 'dijkstra',
    text: million(upTo(1e9)),
  },
  pairs: {
    title: 'Floyd-Warshall, complete, weights to 1e6',
    algorithm: 'floyd-warshall',
    text: () => complete(512, upTo(1e6)),
  },
  evenPairs: {
    title: 'Floyd-Warshall, complete, weights from 1e6 to 3e6',
    algorithm: 'floyd-warshall',
    text: () => complete(512, (between) => between(1e6, 3e6)),
  },
  widePairs: {
    title: 'Floyd-Warshall, sparse, weights to 1e9',
    algorithm: 'floyd-warshall',
    text: () => randomGraph(512, 2600, upTo(1e9)),
  },
  text: {
    title: 'Text to answer',
    algorithm: 'dijkstra',
    text: million(upTo(1000)),
    withReading: true,
  },
  bfs: { title: 'BFS, random', algorithm: 'bfs', text: million(() => 1) },
  latticeBfs: { title: 'BFS, 512² lattice', algorithm: 'bfs', text: () => lattice(512, () => 1) },
  zeroOne: {
    title: '0-1 BFS, random',
    algorithm: 'zero-one-bfs',
    text: million((between) => between(0, 1)),
  },
  negative: { title: 'Bellman-Ford, random', algorithm: 'bellman-ford', text: million(tilted) },
  grid: { title: 'A*, 512² grid, 20 routes', algorithm: 'a-star', text: () => walledGrid(512) },
};

/** Twenty pairs of open cells, at least half the map apart, as `[x, y, x, y]`. */
export function routesOn(map) {
  const rows = map.split('\n').slice(4, -1);
  const between = seeded(4);
  const routes = [];
  while (routes.length < 20) {
    const [x, y, toX, toY] = [0, 0, 0, 0].map(() => between(0, rows.length - 1));
    const open = rows[y][x] === '.' && rows[toY][toX] === '.';
    if (open && Math.hypot(x - toX, y - toY) > rows.length / 2) routes.push([x, y, toX, toY]);
  }
  return routes;
}

export const middle = (times) => [...times].sort((a, b) => a - b)[times.length >> 1];

/** The median time of `work`, and its last result. */
export async function timed(runs, work) {
  const times = [];
  let result;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    result = await work();
    times.push(performance.now() - start);
  }
  return { ms: middle(times), result };
}

export const total = (lengths) =>
  lengths
    .map(Number)
    .filter(Number.isFinite)
    .reduce((sum, length) => sum + length, 0);

export async function timePathlight(engine, name, text, runs) {
  const { algorithm, withReading } = WORKLOADS[name];
  if (name === 'grid') {
    const scenarios = routesOn(text)
      .map((ends) => `0 map 512 512 ${ends.join(' ')} 0`)
      .join('\n');
    const { ms, result } = await timed(runs, () => engine.solveScenarios(text, scenarios));
    return { ms, sum: total(result) };
  }
  const graph = await engine.load(text);
  const { ms, result } = await timed(runs, async () =>
    (withReading ? await engine.load(text) : graph).solve({ algorithm }),
  );
  const sources = algorithm === 'floyd-warshall' ? graph.labels : ['1'];
  return {
    ms,
    sum: total(
      sources.flatMap((from) => Array.from(result.distances(from), ([, distance]) => distance)),
    ),
  };
}
