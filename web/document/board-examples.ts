/** The very first move is blocked, so the elephant has to go round the other side. */
export const elephantExample = `7 3
1 3
piece 5 2
`;

/** A fish too big to pass, a tie settled by column, a tie settled by row, and growth. */
export const sharkExample = `5
0 0 3 0 6
0 1 4 1 0
0 0 9 0 0
2 0 0 0 5
0 0 1 0 0
`;

export const emptySea = `5
0 0 0 0 0
0 0 0 0 0
0 0 9 0 0
0 0 0 0 0
0 0 0 0 0
`;

const rows = (...all: string[]): string => `${all.join('\n')}\n`;

export const gridExamples = {
  blank: rows(...Array.from({ length: 8 }, () => '.'.repeat(12))),
  // The straight way leads through the swamp, and the way round is cheaper.
  swamp: rows(
    '............',
    '.....#......',
    '.....#.55...',
    '.S...#5555G.',
    '.....#5555..',
    '......555...',
    '...##..5....',
    '............',
  ),
  maze: rows(
    'S.#.......#.',
    '#.#.#####.#.',
    '..#...#.....',
    '.####.#.###.',
    '......#...#.',
    '.#.######.##',
    '.#....#.....',
    '.####.#.###G',
  ),
  spreading: rows(
    'S....#......',
    '.....#..S...',
    '..##.#......',
    '..#.....###.',
    '..#..#......',
    '.....#....S.',
  ),
  knight: rows(
    'S.......',
    '........',
    '..#.....',
    '...##...',
    '........',
    '.....#..',
    '........',
    '.......G',
  ),
};
