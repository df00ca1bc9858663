// The files in documents/ are what users hold. They are never edited: add new ones beside them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngine, INFINITY, TraceReader } from '../../dist/index.mjs';
import { readJavaRuns } from '../../wasm/src/programs/java.ts';
import { watch } from '../../wasm/src/watch/watch.ts';
import { fragmentFor } from '../../web/document/link.ts';
import { readFragment, readStored, unpacked } from '../../web/document/stored.ts';
import { run } from '../../web/modes/run.ts';

const engine = await createEngine();
const fixture = (name) => readFileSync(new URL(`documents/${name}`, import.meta.url), 'utf8');

test.each([
  ['v1-graph.json', ({ recording }) => recording.route.vertices, [0, 1, 2]],
  ['v1-least.json', ({ recording }) => [...recording.distances], [0n, 2n]],
  ['v1-grid.json', ({ recording }) => recording.distance, 100000000n],
  ['v1-elephant.json', ({ recording }) => recording.moves[recording.king], 5],
  ['v1-shark.json', ({ recording }) => recording.meals.at(-1).seconds, 5],
  [
    'v1-city.json',
    ({ recording }) => [
      recording.ground.vertexCount,
      recording.ground.edgeCount,
      recording.distances[19_999],
    ],
    [25_603, 36_486, 10_411n],
  ],
  [
    'v1-mistake.json',
    ({ recording: { mistake } }) => [mistake.actual[2], mistake.expected[2]],
    [INFINITY, 120n],
  ],
  [
    'v1-own-run.json',
    ({ recording }) => [recording.own.fault.line, new TraceReader(recording.trace).step(7).line],
    [7, 'fault'],
  ],
  ['v1-notes.json', ({ doc }) => doc.notes.map(({ at }) => at), ['B', 'A->C']],
  ['v1-problem.json', ({ output }) => output, '4\n'],
])('%s opens whole, as a file and as a link', async (name, found, expected) => {
  const { pathlight: _, ...fields } = JSON.parse(fixture(name));
  const stored = readStored(fixture(name));
  expect({ ...stored.doc, ...stored }).toMatchObject(fields);
  expect(found(await run(engine, stored.doc))).toEqual(expected);
  expect(await readFragment(await fragmentFor(stored))).toEqual(stored);
});

test('a version 1 link opens', async () => {
  expect(await readFragment(fixture('v1-link.txt'))).toEqual(readStored(fixture('v1-graph.json')));
});

test("a version 1 link from Check.java gives the program's wrong step", async () => {
  const java = readJavaRuns(await unpacked(fixture('v1-java-link.txt').slice('#ran='.length)));
  expect(java).toMatchObject({ problem: 'maze', round: 'tests', code: '' });
  expect(watch(engine, java).fault).toMatchObject({ code: 'out-of-order', line: 15 });
});
