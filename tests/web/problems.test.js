// Every problem's run is told in both languages. tests/problems has the slower checks of each folder.
import { describe, expect, test } from 'vitest';
import { problemDoc } from '../../web/modes/documents.ts';
import { pageModeOf } from '../../web/modes/page.ts';
import { Story } from '../../web/modes/story.ts';
import { Prediction } from '../../web/player/prediction.ts';
import { engine, SlowWorker } from './tabs.js';

const worker = new SlowWorker();
const LETTERS = { en: /[a-z]{2}/, ko: /[가-힣]/ };

describe.each(['en', 'ko'])('in %s', (language) => {
  test.each([
    ...engine.problems.map(({ name, example }) => [name, '', example]),
    ...engine.mistakes.map(({ problem, name, example }) => [problem, name, example]),
  ])('every step of %s %s has its sentence', async (problem, mistake, input) => {
    const story = new Story(await worker.run(problemDoc(problem, input, mistake)), language);
    expect(story.outcome.notices).toEqual([]);
    for (let step = 0; step <= story.lastStep; step++) {
      expect(story.sentence(step)).toMatch(LETTERS[language]);
      // A step without words of its own would give the result away.
      if (step < story.lastStep)
        expect(story.sentence(step)).not.toBe(story.sentence(story.lastStep));
      expect(story.sentence(step)).not.toMatch(/undefined|NaN|[{}]/);
    }
  });
});

test.each(engine.problems)('$name has something to predict', async ({ name, example }) => {
  const { recording } = await worker.run(problemDoc(name, example));
  const quiz = pageModeOf(recording).quiz?.(recording);
  const { questions } = new Prediction(recording, { first: 0, at: 0, marks: [] }, undefined, quiz);
  expect(questions.length).toBeGreaterThan(0);
});

test('a worksheet asks for the first search alone, and says where it starts', async () => {
  const input = '3 3 2\n1 2 4\n2 3 1\n3 1 2\n';
  const story = new Story(await worker.run(problemDoc('round-trips', input)), 'en');
  const { task, tables } = story.mode.exercise(story.at(0));
  expect(task).toMatch(/from the market at 2, along the arrows. Go on with Dijkstra/);
  expect(tables[0].rows.map((row) => row.join(' '))).toEqual(['1 2 0', '2 3 1', '3 1 3']);
});

test.each([
  ['round-trips', '3 2 1\n1 2 1\n2 1 1', /^Line 3: Village 3 cannot/],
  ['cave', '2\n1 1\n1 1\n', /ends where “0” should follow/],
  ['networks', '2\n[[1, 1],\n [0, 1]]', /^Line 3: Row 1, column 2 must equal/],
  ['islands', '["1X", "1"]', /^Line 1: This row has 1 value, where 2/],
  ['lever', '["SL", "OO"]', /exactly one E, but it has 0/],
  ['horse-moves', '0\n2 3\n0 0 0\n0 0 0', /^Line 3: .*width or the height/],
  ['split-tree', '3\n[[1, 2], [1, 2]]', /^Line 2: A tree on 3 vertices/],
])('%s says what is wrong with %j', (name, input, message) => {
  expect(() => engine.judge(name, input)).toThrow(message);
});
