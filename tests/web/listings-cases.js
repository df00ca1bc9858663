// Seeded inputs for every listing, with the engine's run and answer for each.
import { createEngine, formatDistance } from '../../dist/index.mjs';
import { listing } from '../../web/listings/lines.ts';
import { setupText } from '../../web/modes/elephant/board.ts';
import { pageModeOf } from '../../web/modes/page.ts';
import { Replay } from '../../web/player/replay.ts';
import { seeded } from '../wasm/references.js';

const engine = await createEngine();
const between = seeded(3);
export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** The range of weights, by the number of the case. */
const WEIGHTS = {
  bfs: (at) => [1 + (at % 3), 1 + (at % 3)],
  'zero-one-bfs': () => [0, 1],
  dijkstra: (at) => [0, at % 2 ? 9 : 1e9],
  'bellman-ford': (at) => [-(at % 4), 9],
  'floyd-warshall': (at) => [-(at % 4), 9],
  'dijkstra-decrease-key': (at) => [0, at % 2 ? 9 : 1e9],
  spfa: (at) => [-(at % 4), 9],
  dag: () => [-9, 9],
  johnson: (at) => [-(at % 4), 9],
  bidirectional: () => [0, 9],
  dfs: () => [1, 1],
};

function answerOf(recording, count) {
  const { algorithm, distances, target, cycle, trace } = recording;
  if (algorithm === 'johnson' && cycle) return 'negative cycle';
  if (algorithm === 'bidirectional') return formatDistance(distances[target], 0);
  if (algorithm === 'dfs') {
    const replay = new Replay(trace);
    replay.seek(replay.stepCount);
    const both = (vertex) => ['found', 'finished'].map((table) => replay.small(table, vertex));
    return times(count, (vertex) => both(vertex).join(' ')).join('\n');
  }
  const all = Array.from(distances, (value) => formatDistance(value, 0));
  const width = all.length / count;
  return times(count, (row) => all.slice(row * width, (row + 1) * width).join(' ')).join('\n');
}

async function graphCase(
  algorithm,
  directed,
  count,
  edges,
  ends = times(2, () => between(1, count)),
) {
  const given = ends.slice(
    0,
    { 'floyd-warshall': 0, johnson: 0, bidirectional: 2 }[algorithm] ?? 1,
  );
  const [source, target] = given.map(String);
  const text = (...more) => [[count, edges.length, ...more].join(' '), ...edges].join('\n');
  const graph = await engine.load(text(), { format: 'contest', directed });
  const recording = graph.record({ algorithm, source, target });
  return { recording, input: `${text(...given)}\n`, answer: answerOf(recording, count) };
}

/** For `dag`, the edges follow an order that is not that of the numbers. */
function endsOfEdge(algorithm, count) {
  if (algorithm !== 'dag') return times(2, () => between(1, count));
  const from = between(1, count - 1);
  return [from, between(from + 1, count)].map((place) => (place % count) + 1);
}

function graphCases(algorithm, directed) {
  const cases = times(30, (at) => {
    const count = between(algorithm === 'dag' ? 2 : 1, 8);
    const edge = () => {
      const [from, to] = endsOfEdge(algorithm, count);
      const weight = between(...WEIGHTS[algorithm](at));
      // A listing tries an undirected loop twice and the engine once, which shows if it gains.
      return `${from} ${to} ${from === to && !directed ? Math.abs(weight) : weight}`;
    };
    return graphCase(algorithm, directed, count, times(between(1, 16), edge));
  });
  if (algorithm === 'floyd-warshall') {
    // Sums that would overflow 64 bits unless they are clamped.
    const complete = times(256, (at) => `${(at >> 4) + 1} ${(at % 16) + 1} -1000000000000`);
    cases.push(graphCase(algorithm, directed, 16, complete));
  }
  // A stale entry comes up only if the searches are long in meeting.
  const detour = ['1 2 3', '1 3 1', '3 2 1', '2 4 9', '4 5 9', '5 6 9'];
  if (algorithm === 'bidirectional') cases.push(graphCase(algorithm, directed, 6, detour, [1, 6]));
  return Promise.all(cases);
}

function elephantCase(at) {
  const king = [0, 1, 2, 7, 8, 9][between(0, 5)] * 9 + between(3, 5);
  const others = new Set(times(1 + (at % 3) * 12, () => (king + between(1, 89)) % 90));
  const [elephant, ...pieces] = others;
  const input = setupText({ elephant, king, pieces });
  const recording = engine.recordElephant(input);
  return { recording, input, answer: String(recording.moves[king]) };
}

function sharkCase() {
  const side = between(2, 6);
  const shark = between(0, side * side - 1);
  const cell = (at) => (at === shark ? 9 : [0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6][between(0, 11)]);
  const rows = times(side, (row) => times(side, (column) => cell(row * side + column)).join(' '));
  const input = `${side}\n${rows.join('\n')}\n`;
  return {
    recording: engine.recordShark(input),
    input,
    answer: engine.judge('shark', input).trim(),
  };
}

/** The vertices lie on a line and no edge is shorter than its span, so the span is the estimate. */
async function aStarCase() {
  const count = between(2, 8);
  const edges = times(between(4, 24), () => [between(1, count), between(1, count)]).map(
    ([from, to]) => `${from} ${to} ${Math.abs(from - to) * 100 + between(1, 9) * 100}`,
  );
  const coordinates = times(count, (at) => [at + 1, at, 0]);
  const graph = await engine.load([`${count} ${edges.length}`, ...edges].join('\n'), {
    format: 'contest',
    coordinates,
  });
  const recording = graph.record({ algorithm: 'a-star', target: count });
  const { reader } = new Replay(recording.trace);
  // A vertex that never came out may as well have no hope.
  const estimates = times(count, () => 1e9);
  for (let at = 0; at < reader.stepCount; at++) {
    const { line, from, weight } = reader.step(at);
    if (line === 'pop') estimates[from] = weight;
  }
  return {
    recording,
    input: `${[`${count} ${edges.length} 1 ${count}`, estimates.join(' '), ...edges].join('\n')}\n`,
    answer: formatDistance(recording.distances[count - 1], 0),
  };
}

/** Of the cells that are no walls, by the number of the case. */
const COSTS = {
  bfs: (at) => [1 + (at % 3), 1 + (at % 3)],
  'zero-one-bfs': () => [0, 1],
  dijkstra: (at) => [at % 2, 9],
  'a-star': (at) => [at % 3, 4],
};

/** Some have two starts, and some no goal. */
function gridCase(algorithm, moves, at) {
  const [rows, columns] = [between(3, 5), between(3, 5)];
  const place = () => between(0, rows * columns - 1);
  const starts = [...new Set(times(1 + (at % 2), place))].sort((a, b) => a - b);
  const goal = algorithm !== 'a-star' && at % 4 === 0 ? -1 : place();
  const costs = times(rows * columns, (cell) =>
    [goal, ...starts].includes(cell) || between(0, 3) ? between(...COSTS[algorithm](at)) : -1,
  );
  const lines = (cells, gap) =>
    times(rows, (row) => cells.slice(row * columns, (row + 1) * columns).join(gap));
  const drawn = costs.map((cost, cell) => {
    const ends = (starts.includes(cell) ? 'S' : '') + (cell === goal ? 'G' : '');
    return cost < 0 ? '#' : `(${ends}${cost})`;
  });
  const recording = engine.recordGrid(lines(drawn, '').join('\n'), { algorithm, moves });
  const point = (cell) => (cell < 0 ? '-1 -1' : `${Math.floor(cell / columns)} ${cell % columns}`);
  const ends = [goal, ...starts].map(point);
  return {
    recording,
    input: `${[`${rows} ${columns} ${starts.length}`, ...lines(costs, ' '), ...ends].join('\n')}\n`,
    answer: formatDistance(recording.distance, 0),
  };
}

/** A group's cases share one text of the program that `name` stands for. */
export const groups = [
  { name: 'a-star', title: 'a-star', cases: await Promise.all(times(60, aStarCase)) },
  { name: 'elephant', title: 'elephant', cases: times(30, elephantCase) },
  { name: 'shark', title: 'shark', cases: times(30, sharkCase) },
];
for (const name of Object.keys(WEIGHTS)) {
  for (const directed of name === 'dag' ? [true] : [true, false]) {
    const title = `${name}, ${directed ? 'directed' : 'undirected'}`;
    groups.push({ name, title, cases: await graphCases(name, directed) });
  }
}

for (const algorithm of Object.keys(COSTS)) {
  // A diagonal of √2 suits neither BFS.
  for (const moves of ['four', 'king', 'knight', ...(algorithm.endsWith('bfs') ? [] : ['eight'])]) {
    const name = `${algorithm} on a grid`;
    const cases = times(12, (at) => gridCase(algorithm, moves, at));
    groups.push({ name, title: `${name}, ${moves}`, cases });
  }
}

/** In Korean, whose comment is the one that an interpreter or a compiler could refuse. */
export async function listingOf({ cases: [{ recording }] }, code) {
  const program = pageModeOf(recording).program(recording, 'ko');
  return listing((await program.sources[code].load()).default, code, program);
}
