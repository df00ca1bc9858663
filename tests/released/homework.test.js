// Teachers and students hold these links, codes and seeds. The files are never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readHomework } from '../../web/document/homework.ts';
import { resultsOf } from '../../web/page/homework/results.ts';
import { dealer } from '../web/students.js';

const fixture = (name) => readFileSync(new URL(`documents/${name}`, import.meta.url), 'utf8');

test('hand-ins of version 1 keep their marks', async () => {
  const homework = await readHomework(fixture('v1-homework-link.txt'));
  const sources = [{ name: '', text: fixture('v1-hand-ins.txt') }];
  const { students, refusals } = await resultsOf(homework, sources, 'en', dealer);
  expect(refusals).toEqual([]);
  expect(students.map(({ id, marks, most }) => [id, most - marks])).toEqual([
    ['2026001', 0],
    ['학생 2', 1],
  ]);
});

test('a seed keeps its estimates', async () => {
  const recipe = { kind: 'a-star-guided', size: 8, level: 'medium' };
  const [{ doc }] = await dealer({ recipe, seeds: [1] });
  const { input, target, estimates } = doc;
  expect([input, target, estimates].join(' ').replaceAll('\n', ';')).toBe(
    '"A";"B";"C";"D";"E";"F";"G";"H";F G 3;H E 6;B C 1;C F 8;D E 5;D B 2;A G 3;G B 9;B E 3;B H 3;G D 2; F A,14,F,0,G,12,C,8,D,11,B,9,E,14,H,14',
  );
});

test('a seed keeps its input, for every kind', async () => {
  for (const line of fixture('v1-dealt.txt').trim().split('\n')) {
    const [recipe, input, target] = JSON.parse(line);
    const [{ doc }] = await dealer({ recipe, seeds: [1] });
    expect([recipe, doc.input, doc.target]).toEqual([recipe, input, target]);
  }
});
