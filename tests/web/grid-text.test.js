import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { WALL } from '../../wasm/src/recording/recording.ts';
import { newDoc } from '../../web/document/doc.ts';
import { gridDoc, typedEnds } from '../../web/modes/grid/text.ts';
import { desks } from '../../web/modes/page.ts';
import { run } from '../../web/modes/run.ts';

const { examples } = desks.grid;
const engine = await createEngine();

test('a wall painted on the swamp changes one character of its text', () => {
  const swamp = engine.recordGrid(examples.swamp.input);
  const doc = gridDoc(
    { ...examples.swamp, source: '3,1', target: '3,10' },
    { ...swamp, costs: swamp.costs.with(0, WALL) },
  );
  expect(doc).toMatchObject({ input: `#${examples.swamp.input.slice(1)}`, source: '', target: '' });
});

const fields = fc
  .tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 1, max: 6 }),
    fc.subarray([0, 1, 2, 5, 12, 99, WALL], { minLength: 1, maxLength: 3 }),
  )
  .chain(([rows, columns, kinds]) => {
    const count = rows * columns;
    return fc.record({
      rows: fc.constant(rows),
      columns: fc.constant(columns),
      costs: fc.array(fc.constantFrom(...kinds), { minLength: count, maxLength: count }),
      starts: fc.subarray([...Array(count).keys()], {
        minLength: 1,
        maxLength: Math.min(count, 2),
      }),
      goal: fc.integer({ min: -1, max: count - 1 }),
    });
  })
  .filter(({ costs, starts, goal }) => [...starts, goal].every((end) => costs[end] !== WALL));

test('the text alone is the same problem', () => {
  fc.assert(
    fc.property(fields, (field) => {
      const { input } = gridDoc(newDoc(), { ...field, costs: Uint8Array.from(field.costs) });
      const read = engine.recordGrid(input);
      expect({ ...read, costs: [...read.costs], starts: [...read.starts] }).toMatchObject({
        ...field,
      });
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a grid with an end in brackets is known for a grid', async () => {
  const { recording } = await run(engine, newDoc({ input: '(S5)55\n555\n55(G2)\n' }));
  expect([recording.kind, recording.distance]).toEqual(['grid', 17n]);
});

const released = newDoc({ mode: 'grid', input: '....\n....\n', source: '0,0', target: '1,3' });
const lettered = { ...released, input: 'Maze\nS...\n...G\n' };

test.each([
  [released, '.S..\n....\n', { source: '' }],
  [released, '....\n.(G5)..\n', { target: '' }],
  [released, '..SG\n....\n', { source: '', target: '' }],
  [released, '.#..\n....\n', {}],
  [{ ...released, mode: 'graph', format: 'grid' }, '.G..\n....\n', { target: '' }],
  [lettered, 'Maze\n.S..\n...G\n', { source: '' }],
  [lettered, 'A large maze\nS#..\n...G\n', {}],
  [released, 'type octile\nheight 1\nwidth 3\nmap\nS.G\n', {}],
  [newDoc({ input: 'A B 1\n', source: 'A', target: 'B' }), 'A B 1\nS G 2\n', {}],
  [{ ...released, mode: 'problem' }, '..SG\n....\n', {}],
])('typed ends overrule those beside the text: case %#', (doc, input, cleared) => {
  expect(typedEnds(doc, input)).toEqual(cleared);
});
