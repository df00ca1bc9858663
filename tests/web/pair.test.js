import { expect, test } from 'vitest';
import { newDoc } from '../../web/document/doc.ts';
import { Pair } from '../../web/player/pair.ts';
import { SlowWorker } from './tabs.js';

const [short, long] = await Promise.all(
  [{ input: 'A B 1' }, { mode: 'elephant', input: '4 2\n2 5' }].map((fields) =>
    new SlowWorker().run(newDoc(fields)),
  ),
);
const steps = ({ sessions }) => sessions.map(({ step }) => step);

test.each([0, 1])('the shorter run waits at its end, on side %i', (side) => {
  const pair = new Pair(side ? [long, short] : [short, long], 2, () => {});
  expect(steps(pair)).toEqual([2, 2]);
  const ends = pair.sessions.map(({ shown }) => shown.replay.stepCount - 1);
  expect(ends[side]).toBeLessThan(ends[1 - side]);
  pair.playback.seek(Number.POSITIVE_INFINITY);
  expect(steps(pair)).toEqual(ends);
  pair.playback.seek(1);
  expect(steps(pair)).toEqual([1, 1]);
});
