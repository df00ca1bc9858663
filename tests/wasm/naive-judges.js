// The judge problems solved the slow and obvious way, with inputs for them.

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const lines = (...rows) => `${rows.flat().join('\n')}\n`;

/** Relaxes every edge `rounds` times. */
export function relaxed(count, edges, sources, rounds = count) {
  const distance = times(count, (at) => (sources.includes(at) ? 0 : Infinity));
  for (let round = 0; round < rounds; round++) {
    for (const [from, to, weight] of edges) {
      distance[to] = Math.min(distance[to], distance[from] + weight);
    }
  }
  return distance;
}

const hasCycle = (count, edges, sources) =>
  String(relaxed(count, edges, sources)) !== String(relaxed(count, edges, sources, count + 1));

/** `cost(row, column, down, right)` is that of the move into a cell, or Infinity. */
export function gridEdges(rows, columns, isMove, cost) {
  const cells = times(rows * columns, (at) => [Math.floor(at / columns), at % columns]);
  return cells.flatMap(([r, c], from) =>
    cells.flatMap(([row, column], to) =>
      isMove(Math.abs(row - r), Math.abs(column - c)) ? [[from, to, cost(row, column, r, c)]] : [],
    ),
  );
}

const isSide = (down, across) => down + across === 1;

function graph(between, least, most) {
  const n = between(2, 6);
  const edges = times(between(1, 10), () => [
    between(0, n - 1),
    between(0, n - 1),
    between(least, most),
  ]);
  const written = edges.map(([from, to, weight]) => `${from + 1} ${to + 1} ${weight}`);
  return { n, m: edges.length, edges, written, from: (source) => relaxed(n, edges, [source]) };
}

function board(between, values) {
  const [rows, columns] = [between(2, 5), between(2, 5)];
  const cells = times(rows, () => times(columns, () => values[between(0, values.length - 1)]));
  const from = (sources, cost) =>
    relaxed(
      rows * columns,
      gridEdges(rows, columns, isSide, (r, c) => cost(cells[r][c])),
      sources,
    );
  return { rows, columns, cells, from };
}

const or = (fallback) => (distance) => (distance === Infinity ? fallback : distance);

/** The weight of a walk over the lightest edges, with vertices from 1. */
const walk = (edges, stops) =>
  stops
    .slice(1)
    .reduce(
      (sum, to, at) =>
        sum +
        Math.min(
          ...edges.filter(([u, v]) => u + 1 === +stops[at] && v + 1 === +to).map(([, , w]) => w),
        ),
      0,
    );

function onePair(between) {
  const { n, m, edges, written, from } = graph(between, 0, 9);
  const [s, t] = [between(1, n), between(1, n)];
  return { input: lines(n, m, written, `${s} ${t}`), cost: from(s - 1)[t - 1], s, t, edges };
}

/** Each gives an input and its output, a test of the output, or null where the input is illegal. */
export const judges = {
  maze(between) {
    const { rows, columns, cells, from } = board(between, [1, 1, 1, 0]);
    cells[0][0] = cells[rows - 1][columns - 1] = 1;
    const moves = from([0], (cell) => (cell ? 1 : Infinity)).at(-1);
    const input = lines(
      `${rows} ${columns}`,
      cells.map((row) => row.join('')),
    );
    return [input, moves === Infinity ? null : lines(moves + 1)];
  },
  walls(between) {
    const { rows, columns, cells, from } = board(between, [0, 1, 1]);
    cells[0][0] = cells[rows - 1][columns - 1] = 0;
    const input = lines(
      `${columns} ${rows}`,
      cells.map((row) => row.join('')),
    );
    return [input, lines(from([0], (cell) => cell).at(-1))];
  },
  tomatoes(between) {
    const { rows, columns, cells, from } = board(between, [0, 0, 0, 0, 1, -1]);
    const flat = cells.flat();
    const ripe = flat.flatMap((cell, at) => (cell === 1 ? at : []));
    const days = from(ripe, (cell) => (cell < 0 ? Infinity : 1)).filter((_, at) => flat[at] >= 0);
    const input = lines(
      `${columns} ${rows}`,
      cells.map((row) => row.join(' ')),
    );
    return [input, days.length === 0 ? null : lines(or(-1)(Math.max(...days)))];
  },
  knight(between) {
    const trips = times(between(1, 3), () => {
      const side = between(4, 7);
      const [a, b, c, d] = times(4, () => between(0, side - 1));
      const edges = gridEdges(
        side,
        side,
        (down, across) => down * across === 2,
        () => 1,
      );
      return [
        `${side}\n${a} ${b}\n${c} ${d}`,
        relaxed(side * side, edges, [a * side + b])[c * side + d],
      ];
    });
    return [
      lines(
        trips.length,
        trips.map(([text]) => text),
      ),
      lines(trips.map(([, moves]) => moves)),
    ];
  },
  'single-source'(between) {
    const { n, m, written, from } = graph(between, 1, 10);
    const source = between(1, n);
    return [lines(`${n} ${m}`, source, written), lines(from(source - 1).map(or('INF')))];
  },
  'one-pair'(between) {
    const { input, cost } = onePair(between);
    return [input, cost === Infinity ? null : lines(cost)];
  },
  'one-pair-path'(between) {
    const { input, cost, s, t, edges } = onePair(between);
    const isRight = (output) => {
      const [total, count, ...way] = output.trim().split(/\s+/).map(Number);
      return (
        total === cost &&
        count === way.length &&
        way[0] === s &&
        way.at(-1) === t &&
        walk(edges, way) === cost
      );
    };
    return [input, cost === Infinity ? null : isRight];
  },
  'negative-edges'(between) {
    const { n, m, edges, written, from } = graph(between, -3, 9);
    return [
      lines(`${n} ${m}`, written),
      lines(hasCycle(n, edges, [0]) ? -1 : from(0).slice(1).map(or(-1))),
    ];
  },
  'all-pairs'(between) {
    const { n, m, written, from } = graph(between, 1, 100_000);
    return [lines(n, m, written), lines(times(n, (row) => from(row).map(or(0)).join(' ')))];
  },
  'cses-1671'(between) {
    const { n, m, written, from } = graph(between, 9e8, 1e9);
    return [
      lines(`${n} ${m}`, written),
      from(0).includes(Infinity) ? null : lines(from(0).join(' ')),
    ];
  },
  'cses-1672'(between) {
    const { n, m, edges, written } = graph(between, 1, 1e9);
    const both = [...edges, ...edges.map(([from, to, weight]) => [to, from, weight])];
    const pairs = times(between(1, 4), () => [between(1, n), between(1, n)]);
    return [
      lines(
        `${n} ${m} ${pairs.length}`,
        written,
        pairs.map((pair) => pair.join(' ')),
      ),
      lines(pairs.map(([a, b]) => or(-1)(relaxed(n, both, [a - 1])[b - 1]))),
    ];
  },
  'cses-1197'(between) {
    const { n, m, edges, written } = graph(between, -4, 9);
    const isCycle = (output) => {
      const [yes, ...way] = output.trim().split(/\s+/);
      return yes === 'YES' && way[0] === way.at(-1) && walk(edges, way) < 0;
    };
    return [lines(`${n} ${m}`, written), hasCycle(n, edges, times(n, Number)) ? isCycle : 'NO\n'];
  },
};
