// Every problem's run is told in both languages. tests/problems has the slower checks of each folder.
import { describe, expect, test } from 'vitest';
import { problemDoc } from '../../web/modes/documents.ts';
import { Story } from '../../web/modes/story.ts';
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
