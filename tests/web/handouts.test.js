// What the Share dialog hands out.
import { expect, test } from 'vitest';
import { newDoc } from '../../web/document/doc.ts';
import { elementInput } from '../../web/document/element-text.ts';
import { readFragment } from '../../web/document/stored.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { Story } from '../../web/modes/story.ts';
import { FIRST_CHOICES, Sharing } from '../../web/page/share/sharing.ts';
import { traceTable } from '../../web/share/markdown.ts';
import { elementSnippet } from '../../web/share/snippets.ts';
import { engine, SlowWorker } from './tabs.js';

async function sharingOf(doc = examples.dijkstra) {
  const story = new Story(await new SlowWorker().run(doc), 'en');
  return new Sharing(story, FIRST_CHOICES, 'http://127.0.0.1:8000/', () => {});
}

test('a link that is copied at once has the step and the address just typed', async () => {
  const sharing = await sharingOf();
  sharing.choose({ step: 7 });
  sharing.choose({ site: 'example.org/paths' });
  const link = new URL(await sharing.written((links) => sharing.pageLink(links)));
  expect(link.origin + link.pathname).toBe('https://example.org/paths/');
  expect((await readFragment(link.hash)).step).toBe(7);
});

test("an image's theme and steps are not the embed's", async () => {
  const sharing = await sharingOf();
  sharing.choose({ place: 'image', image: 'gif' });
  sharing.chooseView({ theme: 'dark', steps: [6, 3] });
  expect([sharing.view.theme, sharing.range]).toEqual(['dark', [3, 6]]);
  sharing.choose({ place: 'embed' });
  expect(sharing.embedded.view).toMatchObject({ theme: 'auto', steps: null });
});

test("a strip's steps may be ranges", async () => {
  const { story } = await sharingOf();
  expect(story.typedSteps('0, 3-7 12')).toEqual([0, 3, 4, 5, 6, 7, 12]);
});

test("a quiz's title does not give the answer", async () => {
  const sharing = await sharingOf();
  sharing.choose({ place: 'embed' });
  expect(sharing.title).toContain('11');
  sharing.chooseView({ predict: true });
  expect(sharing.title).not.toMatch(/\d|→/);
});

test.each(engine.mistakes)('a run with $name says that it is wrong', async (mistake) => {
  const { name, problem, example } = mistake;
  const doc = newDoc({ mode: 'problem', format: problem, input: example, mistake: name });
  const { story, title } = await sharingOf(doc);
  for (const told of [title, traceTable(story, 0, 0)]) expect(told).toMatch(/wrong/i);
});

test('a snippet keeps the empty first cell of a matrix', async () => {
  const input = '\tA\tB\nA\t0\t4\nB\t1\t0\n';
  const { embedded } = await sharingOf(newDoc({ input }));
  const [, text] = /<pathlight-player[^>]*>([^<]*)</.exec(elementSnippet('/', embedded));
  expect(elementInput(text)).toBe(input.trimEnd());
});
