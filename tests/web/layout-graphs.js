import { placeVertices } from '../../web/layout/place.ts';

/** A seeded source of whole numbers below a limit. */
export function dice(seed) {
  let state = seed * 7919 + 13;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 16) % limit;
  };
}

/** Reads edges such as `a b 4, b c 1, lonely`. */
export function graphOf(text) {
  const rows = text.split(',').map((row) => row.trim().split(' '));
  const labels = [...new Set(rows.flatMap((row) => row.slice(0, 2)))];
  const edges = rows.filter((row) => row.length > 1);
  const ends = (side) => Int32Array.from(edges, (row) => labels.indexOf(row[side]));
  return { labels, from: ends(0), to: ends(1), weights: edges.map((row) => row[2] ?? '') };
}

/** A random tree with extra edges, which may be loops, parallel or opposite. */
export function randomGraph(seed, n, m, name = String) {
  const roll = dice(seed);
  const rows = Array.from({ length: m }, (_, i) => {
    const [u, v] = i < n - 1 ? [roll(i + 1), i + 1] : [roll(n), roll(n)];
    return `${name(u)} ${name(v)} ${roll(30) - 5}`;
  });
  return graphOf(rows.join(','));
}

export function hopsOf({ labels, from, to }) {
  const n = labels.length;
  const hops = new Float64Array(n * n).fill(Infinity);
  from.forEach((u, edge) => {
    hops[u * n + to[edge]] = 1;
    hops[to[edge] * n + u] = 1;
  });
  for (let k = 0; k < n; k++) hops[k * n + k] = 0;
  for (let k = 0; k < n; k++) {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        hops[i * n + j] = Math.min(hops[i * n + j], hops[i * n + k] + hops[k * n + j]);
      }
    }
  }
  return hops;
}

export const place = (graph, layout = 'force', known = []) =>
  placeVertices(graph, known, layout, 0, () => hopsOf(graph));

export const pointsOf = (positions, zoom = 1) =>
  positions.map(([, x, y]) => ({ x: x * zoom, y: y * zoom }));
