import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asksFor, HOMEWORK_KINDS, KINDS, LEVELS } from '../../web/document/recipe.ts';
import { Seeded } from '../../web/document/seeded.ts';
import { distanceIn, verticesIn } from '../../web/marking/boxes.ts';
import { mark } from '../../web/marking/mark.ts';
import { SearchRule } from '../../web/marking/search.ts';
import { difficultyOf } from '../../web/modes/dealing.ts';
import { dealer, exerciseOf, keyOf, papersOf, solved } from './students.js';

const wrongSteps = ({ model }, rows) =>
  mark(model, rows).flatMap((faults, at) => (faults.length > 0 ? at : []));

describe.each(HOMEWORK_KINDS)('%s', (kind) => {
  const size = KINDS[kind].sizes[1];
  const asks = fc.record({ predecessors: fc.boolean(), queue: fc.boolean(), brief: fc.boolean() });
  const forPapers = (check) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), asks, async (seed, wanted) => {
        const exercises = [exerciseOf(kind, size, asksFor(kind, wanted))];
        const [[paper], random] = [
          await papersOf({ title: '', exercises }, String(seed)),
          new Seeded(seed),
        ];
        check(paper, (list) => list[random.below(list.length)]);
      }),
      { seed: 7, numRuns: 12, endOnFailure: true },
    );

  test('the engine’s table and other ties get full marks, and an empty one gets none', () =>
    forPapers((paper, pick) => {
      expect(wrongSteps(paper, keyOf(paper))).toEqual([]);
      expect(wrongSteps(paper, solved(paper, { pick }).rows)).toEqual([]);
      const empty = keyOf(paper).map((row) => row.fill(''));
      expect(wrongSteps(paper, empty)).toHaveLength(empty.length);
    }));

  test('one slip costs one mark, whether it is carried on or only miswritten', async () => {
    let carried = 0;
    await forPapers((paper, pick) => {
      const rows = keyOf(paper);
      const at = pick([...rows.keys()].filter((one) => rows[one].join('')));
      const box = pick([...rows[at].keys()].filter((one) => rows[at][one].replace('–', '')));
      rows[at][box] = /^[−\d∞]/.test(rows[at][box]) ? '77' : 'Z';
      expect(wrongSteps(paper, rows)).toEqual([at]);

      // A brief answer shows a distance only when its vertex comes out, so the slip is made there.
      if (paper.model.asks.brief) {
        const own = solved(paper, { pick }).rows.map(([name, d, ...rest]) => [
          name,
          d && String(+d + 1),
          ...rest,
        ]);
        // Each of two searches has a start of its own.
        expect(wrongSteps(paper, kind === 'bidirectional' ? rows : own)).toHaveLength(1);
        carried++;
        return;
      }
      const slipped = solved(paper, { pick, slipAt: at });
      expect(wrongSteps(paper, slipped.rows)).toEqual(slipped.hasSlipped ? [at] : []);
      if (slipped.hasSlipped) carried++;
    });
    expect(carried).toBeGreaterThan(0);
  });

  test('students get different inputs of one difficulty, and hard is harder than easy', async () => {
    const found = [];
    for (const level of LEVELS) {
      const recipe = { kind, size, level };
      const outcomes = await dealer({ recipe, seeds: [1, 2, 3] });
      expect(new Set(outcomes.map(({ doc }) => doc.input)).size).toBe(3);
      const all = outcomes.map((outcome) => difficultyOf(outcome, recipe));
      expect(all).toEqual([all[0], all[0], all[0]]);
      found.push(all[0]);
    }
    const [easy, , hard] = found;
    expect(easy[0]).toBeGreaterThan(0);
    expect(hard[0] - easy[0] || hard[1] - easy[1]).toBeGreaterThan(0);
  });
});

const dijkstra = async (more) =>
  (await papersOf({ title: '', exercises: [exerciseOf('dijkstra', 8, more)] }, 'x'))[0];

test('a row of nonsense is no slip to go on from', async () => {
  const paper = await dijkstra();
  const zeros = keyOf(paper).map(([name, ...rest]) => [name, ...rest.fill('0')]);
  expect(wrongSteps(paper, zeros)).toHaveLength(8);
  const givenUp = keyOf(paper).map((row, at) =>
    at === 0 ? ['A', ...paper.given.key.slice(1)] : row.fill(''),
  );
  expect(wrongSteps(paper, givenUp)).toHaveLength(8);
});

test('a cell that is passed over costs one mark, and not one in each later step', async () => {
  const [paper] = await papersOf({ title: '', exercises: [exerciseOf('grid-bfs', 6)] }, 'x');
  const lost = paper.model.names.indexOf(paper.steps[1].key[0]);
  const arcs = paper.model.arcs.filter(([, to]) => to !== lost);
  const { rows } = solved({ ...paper, model: { ...paper.model, arcs } });
  expect(wrongSteps(paper, rows)).toHaveLength(1);
});

test('a missed improvement is called that', async () => {
  const paper = await dijkstra();
  const rows = keyOf(paper);
  const box = rows[0].findIndex((cell) => /^[1-9]/.test(cell));
  rows[0][box] = 'inf';
  expect(mark(paper.model, rows)[0]).toEqual([
    { kind: 'missed', box, vertex: box - 1, expected: paper.steps[0].key[box] },
  ]);
});

test('Floyd-Warshall asks for predecessors, and the pivot is not always one', async () => {
  const exercises = [exerciseOf('floyd-warshall', 6, { predecessors: true, level: 'hard' })];
  const [paper] = await papersOf({ title: '', exercises }, 'x');
  const rows = keyOf(paper);
  const [at, box] = rows
    .flatMap((row, at) => row.map((_, box) => [at, box]))
    .find(([at, box]) => {
      const cell = rows[at][box];
      return at > 0 && cell !== rows[at - 1][box] && !cell.endsWith(paper.model.names[at]);
    });
  const [distance, expected] = rows[at][box].split('/');
  rows[at][box] = `${distance}/${paper.model.names[at]}`;
  expect(mark(paper.model, rows).flat()).toEqual([
    { kind: 'predecessor', box, expected, vertex: box % 6 },
  ]);
});

test('a bidirectional key stops where its sheet says, and going on like the run is right too', async () => {
  let spared = 0;
  for (let id = 0; id < 40; id++) {
    const exercises = [exerciseOf('bidirectional', 10, { level: 'hard', brief: id % 2 === 1 })];
    const [paper] = await papersOf({ title: '', exercises }, String(id));
    const [rows, rule] = [keyOf(paper), new SearchRule(paper.model)];
    let state = rule.start;
    for (const [at, row] of rows.entries()) {
      expect(row[0] === '').toBe(rule.isOver(state));
      if (row[0]) ({ state } = rule.moves(state, row, at).find(({ faults }) => !faults.length));
    }
    if (rows.at(-1)[0] === '') spared++;
    expect(wrongSteps(paper, rows)).toEqual([]);
    expect(wrongSteps(paper, solved(paper).rows)).toEqual([]);
  }
  expect(spared).toBeGreaterThan(0);
});

test.each(KINDS['a-star-guided'].sizes)(
  'A*’s estimates for %i vertices are consistent, and spare at least two of them',
  async (size) => {
    for (const level of LEVELS) {
      const recipe = { kind: 'a-star-guided', size, level };
      for (const outcome of await dealer({ recipe, seeds: [1, 2, 3] })) {
        const { estimates, source } = outcome.recording;
        expect([...estimates.tooHigh, ...estimates.inconsistent]).toEqual([]);
        expect(2n * estimates.values[source]).toBeGreaterThanOrEqual(estimates.remaining[source]);
        expect(difficultyOf(outcome, recipe)[1]).toBeLessThanOrEqual(size - 2);
      }
    }
  },
);

test('boxes are read as keyboards write them', () => {
  expect([' −3', '５/a', 'Inf', '∞', '무한', '', '2.5', 'x'].map(distanceIn)).toEqual([
    -3,
    5,
    Infinity,
    Infinity,
    Infinity,
    NaN,
    NaN,
    NaN,
  ]);
  expect(verticesIn('b(3), a’ Q', ['A', 'B', 'A′'])).toEqual([1, 2, -1]);
  expect(verticesIn('0,1 (0 0)', ['(0, 0)', '(0, 1)'])).toEqual([1, 0]);
});
