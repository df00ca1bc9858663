import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { pageModeOf } from '../../web/modes/page.ts';
import { Prediction } from '../../web/player/prediction.ts';
import { Replay } from '../../web/player/replay.ts';
import { randomGraph, upTo } from '../bench/workloads.js';

const engine = await createEngine();
const isValue = (typed, distance) => typed === String(distance);
const predictionFrom = (recording, first, range) =>
  new Prediction(
    recording,
    { first, at: 0, marks: [] },
    range,
    pageModeOf(recording).quiz?.(recording),
  );

/** The remark on `guess`, as the answer to question `at`. */
function remarkOn(recording, at, guess) {
  const prediction = predictionFrom(recording, 0);
  for (let before = 0; before < at; before++) {
    prediction.answer('', isValue);
    prediction.next();
  }
  prediction.answer(guess, isValue);
  return prediction.mark.remark;
}

test('under Dijkstra, just the unsettled vertices at the least distance are accepted', async () => {
  let ties = 0;
  for (let count = 5; count < 16; count++) {
    const recording = (await engine.load(randomGraph(count, 3 * count, upTo(3)))).record({
      algorithm: 'dijkstra',
    });
    const replay = new Replay(recording.trace);
    for (const [at, { kind, from }] of predictionFrom(recording, 0).questions.entries()) {
      if (kind !== 'vertex') continue;
      replay.seek(from);
      const all = [...recording.distances.keys()];
      const open = all.filter((vertex) => replay.state(vertex) === 'queued');
      const nearest = open.filter((a) =>
        open.every((b) => replay.get('distance', a) <= replay.get('distance', b)),
      );
      expect(
        all.filter((vertex) => ['right', 'tie'].includes(remarkOn(recording, at, vertex))),
      ).toEqual(nearest);
      ties += nearest.length - 1;
    }
  }
  expect(ties).toBeGreaterThan(10);
});

test('a queue has no ties, and each wrong vertex gets its own reason', async () => {
  const recording = (await engine.load('a b\na c\nc d')).record();
  expect([0, 1, 2, 3].map((vertex) => remarkOn(recording, 2, vertex))).toEqual([
    'finished',
    'right',
    'behind',
    'unreached',
  ]);
});

test('an edge takes its new distance, or an end of the deque', async () => {
  const graph = await engine.load('a b 1\na c 0\nc a 0');
  const remarks = (algorithm, at, guesses) =>
    guesses.map((guess) => remarkOn(graph.record({ algorithm }), at, guess));
  expect(remarks('dijkstra', 0, ['1', '2', 'keep'])).toEqual(['right', 'wrong', 'wrong']);
  expect(remarks('dijkstra', 3, ['0', 'keep'])).toEqual(['wrong', 'right']);
  expect(remarks('zero-one-bfs', 1, ['push-front', 'push-back', 'keep'])).toEqual([
    'right',
    'wrong',
    'wrong',
  ]);
});

test('a fish is right, loses the tie, is farther, or is no food', () => {
  const recording = engine.recordShark('3\n0 1 0\n1 9 2\n0 0 1');
  expect([1, 3, 8, 5, 0].map((cell) => remarkOn(recording, 0, cell))).toEqual([
    'right',
    'loses-tie',
    'farther',
    'inedible',
    'inedible',
  ]);
});

test('a long run gets twenty questions, and one that is over starts again', () => {
  const recording = engine.recordGrid(`S${'.'.repeat(29)}\n${`${'.'.repeat(30)}\n`.repeat(29)}`);
  expect(predictionFrom(recording, 0).questions).toHaveLength(20);
  expect(predictionFrom(recording, 1e6).step).toBeLessThan(5);
});

test('a range of steps holds all the questions, and the end', async () => {
  const recording = (await engine.load('a b 4\na c 1\nc b 1\nb d 2\nc d 9')).record();
  const { questions, last } = predictionFrom(recording, 0, [4, 8]);
  const all = predictionFrom(recording, 0).questions;
  expect(questions).toEqual(all.filter(({ from, to }) => from >= 4 && to <= 8));
  expect([questions.length > 0, last]).toEqual([true, 8]);
});
