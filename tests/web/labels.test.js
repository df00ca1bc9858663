import { expect, test } from 'vitest';
import { createEngine } from '../../wasm/src/index.ts';
import { isolated, withIsolatedValues } from '../../wasm/src/messages/bidi.ts';
import { describe } from '../../wasm/src/messages/index.ts';
import { particle } from '../../wasm/src/messages/korean.ts';
import { newDoc } from '../../web/document/doc.ts';
import { shortNames, textWidth } from '../../web/layout/text.ts';
import { run } from '../../web/modes/run.ts';
import { Story } from '../../web/modes/story.ts';

const engine = await createEngine();
const input = 'חיפה عمان 3\nعمان C 11\n';
const outsideIsolates = (text) => text.replace(/\u2068[^\u2068\u2069]*\u2069/g, '');
const RIGHT_TO_LEFT = /[\u0590-\u06ff]/;

test('only a label that could turn the text round is isolated', () => {
  for (const label of ['A', '서울', '(0, 1)', '😀']) expect(isolated(label)).toBe(label);
  expect(isolated('a\u2069\u202eb')).toBe('\u2068a\u202eb\u2069');
  expect(particle(isolated('א역'), '을/를')).toBe('을');
  expect(particle(isolated('א2'), '을/를')).toBe('를');
});

test.each(['dijkstra', 'bellman-ford', 'floyd-warshall'])(
  'all that is told of %s has its labels isolated, and the answer has not',
  async (algorithm) => {
    for (const language of ['en', 'ko']) {
      const story = new Story(await run(engine, newDoc({ input, algorithm })), language);
      const told = [JSON.stringify(story.mode.exercise(story.at(0)))];
      for (let step = 0; step <= story.lastStep; step++) {
        const scene = { ...story.at(step), pointed: 1 };
        told.push(story.sentence(step), story.queue(), story.mode.inspect(scene));
      }
      expect(told.join()).toMatch(RIGHT_TO_LEFT);
      expect(outsideIsolates(told.join())).not.toMatch(RIGHT_TO_LEFT);
      expect(story.mode.answer(story.outcome.recording, story.at(0))).toBe('חיפה 0\nعمان 3\nC 14');
    }
  },
);

test('the ends of an edge in a message are isolated one by one', async () => {
  const doc = newDoc({ input: input.replace('3', '-3'), algorithm: 'dijkstra' });
  const [notice] = (await run(engine, doc)).notices;
  expect(describe(withIsolatedValues(notice))).toContain('\u2068חיפה\u2069 → \u2068عمان\u2069');
});

const long = 'International_Airport';

test.each([
  [[`${long}_1`, `${long}_2`], /_[12]$/],
  [['인천국제공항제1여객터미널', '인천국제공항제2여객터미널'], /[12]/],
  [[`${long}_North_${long}`, `${long}_South_${long}`], /Nor|Sou/],
  [[long, `${long}s`], /Airports?$|ports?$/],
  [['A1', 'A2', 'B1', 'B2'].map(([a, b]) => long + a + long + b), /#\d$/],
])('%j are told apart when cut', (labels, telling) => {
  const names = shortNames(labels);
  expect(new Set(names).size).toBe(labels.length);
  for (const name of names) {
    expect(name).toMatch(telling);
    expect(textWidth(name, 1)).toBeLessThan(8);
  }
});
