import { describe, expect, test } from 'vitest';
import { elementInput } from '../../web/document/element-text.ts';
import { typedNumber } from '../../web/document/typed-number.ts';
import { addVertex, moveVertex, reweighEdge } from '../../web/modes/graph/edits.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { Browser } from './tabs.js';

const open = () => new Browser().open();

describe('a new text inherits', () => {
  test('no direction or ends', async () => {
    const tab = await open();
    await tab.workspace.choose({ ...examples.bfs, source: 'B', algorithm: 'auto' });
    const { recording, notices } = await tab.paste('4 3\n1\n4 1 1\n1 2 2\n2 3 3\n');
    expect([recording.shape.directed, recording.target, notices]).toEqual([true, -1, []]);
    expect(recording.shape.labels[recording.source]).toBe('1');
  });

  test('no format', async () => {
    const tab = await open();
    await tab.session.edit(addVertex({ x: 0, y: 0 }));
    const { recording } = await tab.paste("{'p': {'q': 8}, 'q': {'r': 3}, 'r': {}}");
    expect([...recording.distances]).toEqual([0n, 8n, 11n]);
  });
});

test.each([
  ['as it was', (text) => text],
  ['with a line more', (text) => `${text}F A 1\n`],
])('a text that is cut and pasted back %s keeps its ends and places', async (_, change) => {
  const tab = await open();
  await tab.session.edit(moveVertex('B', { x: 7, y: 9 }));
  const before = tab.session.doc;
  await tab.paste('');
  const { doc } = await tab.paste(change(before.input));
  expect(doc).toEqual({ ...before, input: change(before.input) });
});

test('text and picture have one history, which brings back the step', async () => {
  const tab = await open();
  const { session } = tab;
  session.seek(5);
  await tab.paste('P Q 1\nQ R 2\n');
  session.seek(2);
  await session.edit(addVertex({ x: 0, y: 0 }));
  session.seek(4);
  const moments = [];
  for (const way of ['undo', 'undo', 'redo', 'redo']) {
    const { doc, replay } = await session[way]();
    moments.push([doc.input, replay.index]);
  }
  expect(moments).toEqual([
    ['P Q 1\nQ R 2\n', 2],
    [examples.dijkstra.input, 5],
    ['P Q 1\nQ R 2\n', 2],
    [expect.stringMatching(/^A$/m), 4],
  ]);
});

test('a target that is renamed in the text stays the target, with no notice', async () => {
  const tab = await open();
  const { doc, notices } = await tab.amend(tab.input.replaceAll('F', 'Z'));
  expect([doc.target, notices]).toEqual(['Z', []]);
});

test('a target that is removed from the text lapses, with no notice', async () => {
  const tab = await open();
  const { doc, notices } = await tab.amend(tab.input.replace(/^.*F.*\n/gm, ''));
  expect([doc.target, notices]).toEqual(['', []]);
});

test('a weight that the engine refuses leaves no trace', async () => {
  const { session } = await open();
  const gesture = {};
  const set = (weight) => session.edit(reweighEdge(0, weight), gesture, { mustRun: true });
  expect([await set('9'), await set('9e99')]).toEqual([true, false]);
  expect((await session.settled()).doc.input).toBe(examples.dijkstra.input);
  expect(session.history.canUndo).toBe(false);
});

test.each([
  ['1,000', '1000'],
  ['1,200', '1200'],
  ['-12,345.5', '-12345.5'],
  ['2,5', '2.5'],
  ['0,125', '0.125'],
  [' −３ ', '-3'],
  ['1,', null],
  ['-', null],
  ['1,0,0', null],
  ['', null],
])('%j is typed for %j', (typed, plain) => {
  expect(typedNumber(typed)).toBe(plain);
});

test.each([
  ['\n\tA\tB\nA\t0\t1\nB\t1\t0\n', '\tA\tB\nA\t0\t1\nB\t1\t0'],
  ['\n    \tA\tB\n    A\t0\t1\n  ', '\tA\tB\nA\t0\t1'],
  ['\n\t\ta b 1\n\t\tb c 2\n\t', 'a b 1\nb c 2'],
  ['  a b 1\nb c 2', 'a b 1\nb c 2'],
])("an element's text %j is the input %j", (text, input) => {
  expect(elementInput(text)).toBe(input);
});
