// Seeded inputs that crowd a picture.

export function seeded(seed) {
  return (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
}

const STEMS = ['동대문역사문화공원', 'Wolverhampton_West', '서울', '<b>|*'];

export const longName = (at) => STEMS[at % STEMS.length] + at;

/** Without a cycle. `weight` is given a source of random numbers. */
export function crowded(seed, count, weight = (random) => 1 + random(9000)) {
  const random = seeded(seed);
  const names = Array.from({ length: count }, (_, at) => longName(at));
  const edges = names
    .slice(1)
    .flatMap((name, at) =>
      [...new Set([random(at + 1), random(at + 1)])].map(
        (from) => `"${names[from]}" -> "${name}" [weight=${weight(random)}]`,
      ),
    );
  return `digraph {\n${edges.join('\n')}\n}`;
}

/** A fifth are walls, but not on the top or the right, so that the goal can be reached. */
export function field(seed, rows, columns, { dearest = 1, starts = 1 } = {}) {
  const random = seeded(seed);
  const cell = (row, column) => {
    if (row === 0 && column % 3 === 0 && column < 3 * starts) return 'S';
    if (row === rows - 1 && column === columns - 1) return 'G';
    if (row > 0 && column < columns - 1 && random(5) === 0) return '#';
    return dearest > 1 ? `(${1 + random(dearest)})` : '.';
  };
  const line = (row) => Array.from({ length: columns }, (_, column) => cell(row, column)).join('');
  return Array.from({ length: rows }, (_, row) => line(row)).join('\n');
}

/** Too many vertices for a picture, on a lattice, and with their places if `isPlaced`. */
export function town(seed, side, isPlaced) {
  const random = seeded(seed);
  const lines = Array.from({ length: side * side }, (_, at) => [
    ...(isPlaced ? [`"${longName(at)}" [pos="${at % side},${Math.floor(at / side)}"]`] : []),
    ...[at % side > 0 && at - 1, at >= side && at - side]
      .filter((other) => other !== false)
      .map((other) => `"${longName(other)}" -- "${longName(at)}" [weight=${1 + random(9000)}]`),
  ]);
  return `graph {\n${lines.flat().join('\n')}\n}`;
}
