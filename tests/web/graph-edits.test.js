import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { newDoc } from '../../web/document/doc.ts';
import * as edits from '../../web/modes/graph/edits.ts';
import { draftOf } from '../../web/modes/graph/text.ts';

const engine = await createEngine();
const record = async (doc) => (await engine.load(doc.input, { format: doc.format })).record();
const apply = async (doc, edit) => edit(doc, await record(doc));

test('contest input stays contest input for as long as it can', async () => {
  let doc = newDoc({ input: '3 2\n1 2 5\n2 3 1\n' });
  doc = await apply(doc, edits.addVertex({ x: 0, y: 0 }));
  doc = await apply(doc, edits.addEdge('3', '4'));
  expect(doc.input).toBe('4 3\n1 2 5\n2 3 1\n3 4 1\n');
  doc = await apply(doc, edits.deleteVertex('2'));
  expect(doc).toMatchObject({ input: '1\n3\n4\n3 4 1\n', format: 'edges', source: '1' });
});

test.each([
  ['3 2\n2\n1 2 5\n2 3 1\n', '3 2\n2\n1 2 9\n2 3 1\n'],
  ['3 2\n1 2 5\n2 3 1\n2 3\n', '3 2\n1 2 9\n2 3 1\n2 3\n'],
])('contest input %j keeps the ends that it names', async (input, edited) => {
  expect((await apply(newDoc({ input }), edits.reweighEdge(0, '9'))).input).toBe(edited);
});

test('deleting an edge keeps its ends and its comment', async () => {
  const doc = await apply(newDoc({ input: 'a b 1 # note\nb c 2\n' }), edits.deleteEdge(0));
  expect(doc).toMatchObject({ input: '# note\nb c 2\na\n', source: 'a' });
});

test('after any edits the text reads back as the edited graph', async () => {
  const names = [
    'a b',
    '#x',
    'x#y',
    '"',
    'a,b',
    '서울',
    '__proto__',
    '7',
    'a->b',
    '-1',
    'from',
    ';',
  ];
  let seed = 1;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  for (let round = 0; round < 40; round++) {
    let doc = newDoc({ input: '# title\np q 1 # one\nq,r,2\ns\n' });
    let labels = ['p', 'q', 'r', 's'];
    let edges = [
      ['p', 'q', '1'],
      ['q', 'r', '2'],
    ];
    for (let turn = 0; turn < 15; turn++) {
      const [u, v, name] = [pick(labels), pick(labels), pick(names)];
      const id = pick([...edges.keys()]);
      const kind = pick([
        'join',
        'join',
        'rename',
        'rename',
        'reverse',
        'reweigh',
        'cut',
        'remove',
      ]);
      if (kind === 'join') {
        doc = await apply(doc, edits.addEdge(u, v));
        edges.push([u, v, '1']);
      } else if (kind === 'rename' && !labels.includes(name)) {
        doc = await apply(doc, edits.renameVertex(u, name));
        labels = labels.map((label) => (label === u ? name : label));
        edges = edges.map(([a, b, w]) => [a === u ? name : a, b === u ? name : b, w]);
      } else if (kind === 'remove' && labels.length > 2) {
        doc = await apply(doc, edits.deleteVertex(u));
        labels = labels.filter((label) => label !== u);
        edges = edges.filter(([a, b]) => a !== u && b !== u);
      } else if (id !== undefined && kind === 'reverse') {
        doc = await apply(doc, edits.reverseEdge(id));
        edges[id] = [edges[id][1], edges[id][0], edges[id][2]];
      } else if (id !== undefined && kind === 'reweigh') {
        doc = await apply(doc, edits.reweighEdge(id, '0.25'));
        edges[id][2] = '0.25';
      } else if (id !== undefined && kind === 'cut') {
        doc = await apply(doc, edits.deleteEdge(id));
        edges.splice(id, 1);
      }
      const draft = draftOf((await record(doc)).shape);
      expect(draft.labels.toSorted(), doc.input).toEqual(labels.toSorted());
      expect(draft.edges.map(({ from, to, weight }) => [from, to, weight])).toEqual(edges);
    }
  }
});

test.each([
  ['a deleted vertex', edits.deleteVertex('b'), ['a']],
  ['a deleted edge', edits.deleteEdge(0), ['a', 'b', 'b->c']],
  ['a reversed edge', edits.reverseEdge(0), ['a', 'b', 'b->a', 'b->c']],
  ['a new weight', edits.reweighEdge(0, '7'), ['a', 'b', 'a->b', 'b->c']],
])('notes follow %s', async (_, edit, places) => {
  const notes = ['a', 'b', 'a->b', 'b->c'].map((at) => ({ at, text: 'mine' }));
  const doc = await apply(newDoc({ input: 'a b 1\nb c 2\n', notes }), edit);
  expect(doc.notes.map(({ at }) => at)).toEqual(places);
});
