import { newDoc } from '../../document/doc.ts';
import type { Desk } from '../page-mode.ts';
import { typedEnds } from './text.ts';

const rows = (...all: string[]): string => `${all.join('\n')}\n`;

const texts = {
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

const examples = {
  blank: newDoc({ mode: 'grid', input: texts.blank }),
  swamp: newDoc({ mode: 'grid', input: texts.swamp, algorithm: 'a-star' }),
  maze: newDoc({ mode: 'grid', input: texts.maze }),
  spreading: newDoc({ mode: 'grid', input: texts.spreading }),
  knight: newDoc({ mode: 'grid', input: texts.knight, reading: { moves: 'knight' } }),
};

const en = {
  name: 'Grid',
  help: '# is a wall, . is floor, a digit a cost, S a start and G the goal. Moving AI maps work too.',
  examples: {
    blank: 'Empty grid',
    swamp: 'A swamp',
    maze: 'A maze',
    spreading: 'Several starts',
    knight: 'A knight',
  },
};

const ko: typeof en = {
  name: '격자',
  help: '#은 벽, 마침표는 길, 숫자는 비용, S는 출발, G는 도착입니다. Moving AI 맵도 읽습니다.',
  examples: {
    blank: '빈 격자',
    swamp: '늪',
    maze: '미로',
    spreading: '여러 출발점',
    knight: '나이트',
  },
};

export const gridDesk: Desk = {
  words: { en, ko },
  first: examples.swamp,
  examples,
  tabs: [],
  typed: typedEnds,
};
