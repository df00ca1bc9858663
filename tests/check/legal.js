// The judges' promises, restated from their own descriptions, line by line.

const within = (value, low, high) => Number.isInteger(value) && value >= low && value <= high;

function reached(count, edges, source) {
  const out = Array.from({ length: count + 1 }, () => []);
  for (const [from, to] of edges) out[from].push(to);
  const seen = new Set([source]);
  for (const at of seen) for (const to of out[at]) seen.add(to);
  return seen;
}

/** `shape` gives how many numbers each line above the edges has. */
function graph(
  shape,
  [leastN, mostN],
  mostM,
  weights,
  { loops = true, rest = () => true, after = () => 0 } = {},
) {
  return (lines) => {
    const rows = lines.map((line) => line.split(' ').map(Number));
    const [n, m, extra] = rows.slice(0, shape.length).flat();
    const edges = rows.slice(shape.length, shape.length + m);
    const pairs = rows.slice(shape.length + m);
    const isEdge = ([u, v, w, more]) =>
      within(u, 1, n) &&
      within(v, 1, n) &&
      within(w, ...weights) &&
      more === undefined &&
      (loops || u !== v);
    return (
      shape.every((length, at) => rows[at].length === length) &&
      within(n, leastN, mostN) &&
      within(m, 1, mostM) &&
      edges.length === m &&
      edges.every(isEdge) &&
      pairs.length === after(extra) &&
      pairs.every((pair) => pair.length === 2 && pair.every((end) => within(end, 1, n))) &&
      rest({ n, m, extra, edges, pairs })
    );
  };
}

function board([least, most], widthFirst, gap, values, rest) {
  return ([header, ...lines]) => {
    const [first, second = first] = header.split(' ').map(Number);
    const [rows, columns] = widthFirst ? [second, first] : [first, second];
    const cells = lines.map((line) => line.split(gap).map(Number));
    return (
      within(rows, least, most) &&
      within(columns, least, most) &&
      cells.length === rows &&
      cells.every((row) => row.length === columns && row.every((cell) => values.includes(cell))) &&
      rest(cells.flat(), columns)
    );
  };
}

function hasWay(cells, columns) {
  const seen = new Set(cells[0] ? [0] : []);
  for (const at of seen) {
    const beside = [at % columns > 0 && at - 1, (at + 1) % columns > 0 && at + 1];
    for (const to of [at - columns, at + columns, ...beside]) if (cells[to] === 1) seen.add(to);
  }
  return seen.has(cells.length - 1);
}

const route = graph([1, 1], [1, 1000], 1e5, [0, 99_999], {
  after: () => 1,
  rest: ({ n, edges, pairs: [[source, target]] }) => reached(n, edges, source).has(target),
});

const rules = {
  elephant(lines) {
    const [[row, column], [kingRow, kingColumn]] = lines.map((line) => line.split(' ').map(Number));
    const inPalace = (within(kingRow, 0, 2) || within(kingRow, 7, 9)) && within(kingColumn, 3, 5);
    return (
      lines.length === 2 &&
      lines[0] !== lines[1] &&
      within(row, 0, 9) &&
      within(column, 0, 8) &&
      inPalace
    );
  },
  shark: board(
    [2, 20],
    false,
    ' ',
    [0, 1, 2, 3, 4, 5, 6, 9],
    (cells) => cells.filter((cell) => cell === 9).length === 1,
  ),
  maze: board([2, 100], false, '', [0, 1], hasWay),
  tomatoes: board([2, 1000], true, ' ', [-1, 0, 1], (cells) => cells.some((cell) => cell >= 0)),
  walls: board([1, 100], true, '', [0, 1], (cells) => cells[0] === 0 && cells.at(-1) === 0),
  knight([count, ...lines]) {
    const fits = (line, at) => {
      if (at % 3 === 0) return within(Number(line), 4, 300);
      const side = Number(lines[at - (at % 3)]);
      return /^\d+ \d+$/.test(line) && line.split(' ').every((place) => Number(place) < side);
    };
    return count > 0 && lines.length === 3 * count && lines.every(fits);
  },
  'single-source': graph([2, 1], [1, 20_000], 3e5, [1, 10], {
    loops: false,
    rest: ({ n, extra }) => within(extra, 1, n),
  }),
  'one-pair': route,
  'one-pair-path': route,
  'negative-edges': graph([2], [1, 500], 6000, [-1e4, 1e4]),
  'all-pairs': graph([1, 1], [2, 100], 1e5, [1, 1e5], { loops: false }),
  'cses-1671': graph([2], [1, 1e5], 2e5, [1, 1e9], {
    rest: ({ n, edges }) => reached(n, edges, 1).size === n,
  }),
  'cses-1672': graph([3], [1, 500], 250_000, [1, 1e9], {
    after: (queries) => queries,
    rest: ({ n, m, extra }) => m <= n * n && within(extra, 1, 1e5),
  }),
  'cses-1197': graph([2], [1, 2500], 5000, [-1e9, 1e9]),
};

/** A problem without a rule here asserts its promises in its solution.py, which python.test.js runs. */
export const isLegal = (problem, text) =>
  text.endsWith('\n') && (rules[problem]?.(text.slice(0, -1).split('\n')) ?? true);
