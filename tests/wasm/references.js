// Slow and plain on purpose, and sharing nothing with the engine.

/** A seeded `between(low, high)`, both ends included. */
export function seeded(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

export function randomGraph(between, weight) {
  const count = between(1, 7);
  const vertex = () => between(0, count - 1);
  const edges = Array.from({ length: between(0, 12) }, () => [vertex(), vertex(), weight()]);
  const labels = Array.from({ length: count }, (_, at) => `v${at}`);
  const rows = edges.map(([from, to, cost]) => `v${from} v${to} ${cost}`);
  return { labels, edges, directed: between(0, 2) > 0, text: [...labels, ...rows].join('\n') };
}

function arcs({ edges, directed }) {
  return directed ? edges : [...edges, ...edges.map(([from, to, cost]) => [to, from, cost])];
}

/** Distances as text. What still improves after V rounds lies behind a negative cycle. */
export function distancesFrom(graph, source) {
  const best = graph.labels.map((_, vertex) => (vertex === source ? 0n : 'inf'));
  for (let round = 0; round < 3 * best.length; round++) {
    for (const [from, to, cost] of arcs(graph)) {
      if (best[from] === 'inf' || best[to] === '-inf') continue;
      if (best[from] === '-inf') best[to] = '-inf';
      else if (best[to] === 'inf' || best[from] + cost < best[to]) {
        best[to] = round < best.length ? best[from] + cost : '-inf';
      }
    }
  }
  return best.map(String);
}

/** The cost of a walk through labels, over the cheapest edges. Throws where an edge is missing. */
export function walkCost(graph, walk) {
  const vertices = walk.map((label) => graph.labels.indexOf(label));
  const cheapest = (a, b) =>
    arcs(graph)
      .filter(([from, to]) => from === a && to === b)
      .map(([, , cost]) => cost)
      .sort((x, y) => Number(x - y))[0];
  return vertices.slice(1).reduce((sum, to, at) => sum + cheapest(vertices[at], to), 0n);
}

/** The fewest steps to each place in reach, where `next` lists a place's neighbours. */
function stepsFrom(start, next) {
  const steps = new Map([[start, 0]]);
  for (const [place, count] of steps) {
    for (const other of next(place)) if (!steps.has(other)) steps.set(other, count + 1);
  }
  return steps;
}

/** Points count row by row, nine to a row. */
export function elephantMoves(elephant, king) {
  const steps = stepsFrom(elephant, (from) => {
    const landings = [];
    for (let to = 0; to < 90; to++) {
      const [down, right] = [Math.floor(to / 9) - Math.floor(from / 9), (to % 9) - (from % 9)];
      const diagonal = Math.sign(down) * 9 + Math.sign(right);
      const blocked = to - diagonal === king || to - 2 * diagonal === king;
      if (Math.abs(down * right) === 6 && Math.abs(down) + Math.abs(right) === 5 && !blocked)
        landings.push(to);
    }
    return landings;
  });
  return steps.get(king) ?? -1;
}

export function sharkSeconds(side, cells) {
  const sea = cells.map((cell) => cell % 9);
  const apart = (a, b) =>
    Math.abs(Math.floor(a / side) - Math.floor(b / side)) + Math.abs((a % side) - (b % side));
  let [shark, size, eaten, seconds] = [cells.indexOf(9), 2, 0, 0];
  for (;;) {
    const steps = stepsFrom(shark, (from) =>
      [...sea.keys()].filter((to) => apart(from, to) === 1 && sea[to] <= size),
    );
    const [meal] = [...steps]
      .filter(([at]) => sea[at] > 0 && sea[at] < size)
      .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    if (!meal) return seconds;
    shark = meal[0];
    seconds += meal[1];
    sea[shark] = 0;
    if (++eaten === size) [size, eaten] = [size + 1, 0];
  }
}
