// Students for the marker. They work from the sheet's rules alone, and share no code with it.
import { createEngine } from '../../dist/index.mjs';
import { PLAIN } from '../../web/document/recipe.ts';
import { deal } from '../../web/modes/dealing.ts';
import { papersFor } from '../../web/page/homework/paper.ts';

export const engine = await createEngine();
export const dealer = (order) => deal(engine, order);

export const exerciseOf = (kind, size, more) => ({
  kind,
  size,
  level: 'medium',
  ...PLAIN,
  ...more,
});
export const papersOf = async (homework, id) => (await papersFor(homework, [id], 'en', dealer))[0];
export const keyOf = ({ steps }) => steps.map(({ key }) => [...key]);

const shown = (value) => (value === Infinity ? 'inf' : String(value));

/** Adds 1 to the first distance that improves in step `slipAt`, and goes on from there. */
function slipper(slipAt) {
  const slip = (at, value) => {
    if (at !== slipAt || slip.isMade) return value;
    slip.isMade = true;
    return value + 1;
  };
  return slip;
}

function searching({ model, steps }, pick, slip) {
  const { algorithm, names, arcs, asks, heights, target } = model;
  const [d, from, taken] = [[...model.first], [], []];
  const isHeap = !['bfs', 'zero-one-bfs', 'spfa'].includes(algorithm);
  const key = (v) => d[v] + (heights[v] ?? 0);
  let queue = [...d.keys()].filter((v) => d[v] === 0);
  const choices = () => {
    const isFree = (v) => arcs.every(([a, b]) => b !== v || taken.includes(a));
    if (algorithm === 'dag') return [...d.keys()].filter((v) => !taken.includes(v) && isFree(v));
    return isHeap ? queue.filter((v) => queue.every((w) => key(v) <= key(w))) : queue.slice(0, 1);
  };
  return steps.map(({ labels }, at) => {
    const u = taken.includes(target) ? undefined : pick(choices());
    if (u === undefined) return labels.map(() => '');
    taken.push(u);
    queue = queue.filter((v) => v !== u);
    for (const left = arcs.filter(([a]) => a === u && u !== target); left.length > 0; ) {
      const [[, v, w]] = left.splice(left.indexOf(pick(left)), 1);
      if (d[u] + w >= d[v]) continue;
      [d[v], from[v]] = [slip(at, d[u] + w), names[u]];
      if (algorithm === 'zero-one-bfs' && w === 0) queue = [v, ...queue.filter((x) => x !== v)];
      else if (!queue.includes(v)) queue.push(v);
    }
    const cells = asks.brief
      ? [shown(d[u]), ...(asks.predecessors ? [from[u] ?? ''] : [])]
      : d.map((x, v) => `${shown(x)} ${(asks.predecessors && from[v]) || ''}`.trim());
    return [names[u], ...cells, ...(asks.queue ? [queue.map((v) => names[v]).join(' ')] : [])];
  });
}

function passing({ model: { first, arcs, names, asks }, steps }, _, slip) {
  const [d, from] = [[...first], []];
  return steps.map((_, at) => {
    for (const [a, b, w] of arcs) if (d[a] + w < d[b]) [d[b], from[b]] = [d[a] + w, names[a]];
    d[1] = d[1] < Infinity ? slip(at, d[1]) : d[1];
    return d.map((x, v) => `${shown(x)} ${(asks.predecessors && from[v]) || ''}`);
  });
}

function pivoting({ model: { first, names, asks }, steps }, _, slip) {
  const [d, n] = [[...first], names.length];
  const from = d.map((x, at) => (x < Infinity && at % (n + 1) ? names[Math.floor(at / n)] : ''));
  return steps.map((_, k) => {
    for (let i = 0; i < n; i++)
      for (let j = 0; j < n; j++) {
        const offer = d[i * n + k] + d[k * n + j];
        if (offer < d[i * n + j])
          [d[i * n + j], from[i * n + j]] = [slip(k, offer), from[k * n + j]];
      }
    return d.map((x, at) => `${shown(x)} ${asks.predecessors ? from[at] : ''}`);
  });
}

function reweighting({ model: { names, arcs, heights } }, _, slip) {
  const h = heights.map((value) => slip(0, value));
  const weights = arcs.map(([a, b, w]) => slip(1, w + h[a] - h[b]));
  const rows = names.map((_, s) => {
    const d = names.map((_, v) => (v === s ? 0 : Infinity));
    for (const _ of names)
      for (const [e, [a, b]] of arcs.entries()) d[b] = Math.min(d[b], d[a] + weights[e]);
    return d.map((x, v) => (x < Infinity ? slip(2 + s, x - h[s] + h[v]) : x));
  });
  return [h, weights, ...rows].map((row) => row.map(shown));
}

/** The slip here is to finish a vertex that still has somewhere to go. */
function descending({ model: { names, arcs } }, pick, slip) {
  const [rows, seen] = [[], new Set()];
  const unseen = (list) => pick(list.filter((v) => !seen.has(v)));
  const visit = (u) => {
    seen.add(u);
    rows.push([names[u], '']);
    const next = arcs.filter(([a]) => a === u).map(([, b]) => b);
    for (let v = unseen(next); v !== undefined && !slip(rows.length, 0); v = unseen(next)) visit(v);
    rows.push(['', names[u]]);
  };
  for (let root = 0; root !== undefined; root = unseen([...names.keys()])) visit(root);
  return rows;
}

const WAYS = {
  'bellman-ford': passing,
  'floyd-warshall': pivoting,
  johnson: reweighting,
  dfs: descending,
};

/** `pick` breaks each tie. By default it takes the last, where the engine takes the first. */
export function solved(paper, { pick = (list) => list.at(-1), slipAt = -1 } = {}) {
  const slip = slipper(slipAt);
  const rows = (WAYS[paper.model.algorithm] ?? searching)(paper, pick, slip);
  return { rows, hasSlipped: slip.isMade === true };
}
