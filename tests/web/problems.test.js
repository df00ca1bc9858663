// What must hold for every problem's folder, with no word about any one of them.
import { describe, expect, test } from 'vitest';
import { statementOf } from '../../wasm/src/problems/catalogue.ts';
import { problemDoc } from '../../web/modes/documents.ts';
import { Story } from '../../web/modes/story.ts';
import { engine, SlowWorker } from './tabs.js';

const worker = new SlowWorker();
const LETTERS = { en: /[a-z]{2}/, ko: /[가-힣]/ };

describe.each(['en', 'ko'])('in %s', (language) => {
  test.each(engine.problems)('$name has a title and a statement', ({ name, title }) => {
    for (const words of [title[language], ...Object.values(statementOf(name, language))])
      expect(words).toMatch(LETTERS[language]);
  });

  test.each([
    ...engine.problems.map(({ name, example }) => [name, '', example]),
    ...engine.mistakes.map(({ problem, name, example }) => [problem, name, example]),
  ])('every step of %s %s has its sentence', async (problem, mistake, input) => {
    const story = new Story(await worker.run(problemDoc(problem, input, mistake)), language);
    expect(story.outcome.notices).toEqual([]);
    for (let step = 0; step <= story.lastStep; step++) {
      expect(story.sentence(step)).toMatch(LETTERS[language]);
      expect(story.sentence(step)).not.toMatch(/undefined|NaN|[{}]/);
    }
  });
});
