import { expect, test } from 'vitest';
import { createEngine } from '../../dist/index.mjs';
import { newDoc } from '../../web/document/doc.ts';
import { Pair } from '../../web/player/pair.ts';
import { run } from '../../web/worker/run.ts';

const engine = await createEngine();
const runner = (doc) => run(engine, doc);
const short = newDoc({ input: 'A B 1' });
const long = newDoc({ mode: 'elephant', input: '4 2\n2 5' });
const steps = ({ sessions }) => sessions.map(({ step }) => step);

test.each([0, 1])('the shorter run waits at its end, on side %i', async (side) => {
  const pair = new Pair(runner, side ? [long, short] : [short, long], 0, () => {});
  await pair.ready;
  const ends = pair.sessions.map(({ shown }) => shown.replay.stepCount - 1);
  expect(ends[side]).toBeLessThan(ends[1 - side]);
  pair.playback.seek(Number.POSITIVE_INFINITY);
  expect(steps(pair)).toEqual(ends);
  pair.playback.seek(1);
  expect(steps(pair)).toEqual([1, 1]);
});

test('a run that arrives late catches up', async () => {
  let arrive;
  const late = new Promise((resolve) => {
    arrive = resolve;
  });
  const slow = (doc) => (doc === short ? late.then(() => runner(doc)) : runner(doc));
  const pair = new Pair(slow, [long, short], 0, () => {});
  await pair.sessions[0].settled();
  pair.playback.seek(2);
  arrive();
  await pair.ready;
  expect(steps(pair)).toEqual([2, 2]);
});
