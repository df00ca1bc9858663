import { expect, test } from 'vitest';
import { handInCode } from '../../web/document/hand-in.ts';
import { homeworkFragment, readHomework, studentOf } from '../../web/document/homework.ts';
import { packed } from '../../web/document/link.ts';
import { Notebook } from '../../web/page/homework/notebook.ts';
import { commonErrors, csvOf, resultsOf } from '../../web/page/homework/results.ts';
import { dealer, exerciseOf, keyOf, papersOf } from './students.js';

const homework = { title: '3주차', exercises: [exerciseOf('dijkstra', 6)] };
const marked = (text, ...more) =>
  resultsOf(homework, [{ name: 'chat', text }, ...more], 'en', dealer);
const marksOf = ({ students }) => students.map(({ id, marks }) => [id, marks]);

async function codeOf(id, { of = homework, change = () => {} } = {}) {
  const answers = (await papersOf(of, id)).map(keyOf);
  change(answers[0]);
  return handInCode(of, { id, answers });
}

test('a link that is cut short, newer or out of bounds is refused', async () => {
  const link = await homeworkFragment(homework);
  expect(await readHomework(`see https://example.org/${link}.`)).toEqual(homework);
  const linkOf = async (fields) =>
    `#hw=${await packed(JSON.stringify({ homework: 1, ...homework, ...fields }))}`;
  const bad = [
    link.slice(0, -9),
    await linkOf({ exercises: [exerciseOf('dijkstra', 5000)] }),
    await linkOf({ exercises: [exerciseOf('constructor', 6)] }),
    await linkOf({ homework: 2 }),
  ];
  const codes = await Promise.all(bad.map((one) => readHomework(one).catch(({ code }) => code)));
  expect(codes).toEqual([...Array(3).fill('homework-damaged'), 'homework-newer']);
});

test('ids that differ by case, blanks or Unicode form are one student', () => {
  expect(
    new Set(['학생 A1', ' 학생a１\u200b', '학생\tA 1'.normalize('NFD')].map(studentOf)).size,
  ).toBe(1);
  expect(studentOf('a1')).not.toBe(studentOf('a2'));
});

test('codes are read from a chat, wherever their lines are broken', async () => {
  const codes = await Promise.all(['s1', 's2', 's3'].map((id) => codeOf(id)));
  for (const width of [1, 5, 40]) {
    const wrapped = codes.map((code) => code.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n> '));
    const results = await marked(`[10:02] here: ${wrapped.join(' thanks! [10:03] ')} bye`);
    expect([results.refusals, marksOf(results).join(' ')]).toEqual([[], 's1,6 s2,6 s3,6']);
  }
});

test('damaged, repeated and foreign codes are named, and the rest are marked', async () => {
  const lines = [
    (await codeOf('cut')).slice(0, -30),
    await codeOf('twice'),
    await codeOf('TWICE'),
    await codeOf('other', { of: { ...homework, title: '4주차' } }),
    await codeOf('better', { change: (rows) => rows.pop() }),
    await codeOf('better'),
    'next: PL2[abc]',
  ];
  const results = await marked(lines.join('\n'), { name: 'photo.jpg', text: '\uFFFD' });
  expect(marksOf(results).join(' ')).toBe('better,6 TWICE,6');
  expect(
    results.refusals.map(({ source, line, who, why }) => [source, line, who, why].join()),
  ).toEqual([
    'chat,1,cut,damaged',
    'chat,2,twice,repeated',
    'chat,4,other,foreign',
    'chat,5,better,replaced',
    'chat,7,next,newer',
    'photo.jpg,0,,none',
  ]);
});

test('another’s answers, and more answers than were asked for, earn nothing', async () => {
  const rows = keyOf((await papersOf(homework, 's1'))[0]);
  const copy = await handInCode(homework, { id: 's2', answers: [rows] });
  const padded = await handInCode(homework, { id: 's1', answers: [[...rows, ...rows], rows] });
  const [own, copier] = (await marked(copy + padded)).students;
  expect([own.marks, own.most]).toEqual([6, 6]);
  expect(copier.marks).toBeLessThan(3);
});

test('the CSV keeps ids as text, and errors are counted by student', async () => {
  const change = (rows) => rows[2].splice(1, 1, '9');
  const codes = [codeOf('=1+1', { change }), codeOf('007', { change }), codeOf('a,"b"')];
  const results = await marked((await Promise.all(codes)).join('\n'));
  expect(csvOf(results, 'en').split('\r\n').slice(1).sort()).toEqual([
    '',
    `"'007",5,6,5,3`,
    `"'=1+1",5,6,5,3`,
    '"a,""b""",6,6,6,',
  ]);
  expect(commonErrors(results)).toEqual([{ exercise: 0, kind: 'needless', count: 2 }]);
});

test('two tabs keep each other’s answers, and a full storage loses none', () => {
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  };
  const [one, two] = [new Notebook(() => storage), new Notebook(() => storage)];
  one.answer(homework, 's1', [0, 1, 1], 'B');
  two.answer(homework, 'S 1', [0, 0, 0], 'A');
  expect(one.answers(homework, 's1')).toEqual([[['A'], ['', 'B']]]);
  expect(one.answers(homework, 's2')).toEqual([]);
  storage.setItem = () => {
    throw new Error('full');
  };
  one.answer(homework, 's1', [0, 1, 0], 'C');
  expect([one.isUnsaved, one.answers(homework, 's1')]).toEqual([true, [[['A'], ['C', 'B']]]]);
});
