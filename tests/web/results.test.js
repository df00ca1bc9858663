// A result belongs to its input.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Checker } from '../../web/check/checker.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { openText } from '../../web/page/work/opening.ts';
import { failure, Latest } from '../../web/player/latest.ts';
import { Comparison } from '../../web/player/pair.ts';
import { SLOW_MS } from '../../web/player/task.ts';
import { Browser, engine } from './tabs.js';

afterEach(() => vi.useRealTimers());

describe('Latest', () => {
  function doubling() {
    const calls = [];
    const latest = new Latest(
      (task, number) =>
        new Promise((resolve) =>
          calls.push({ task, finish: () => resolve(number < 0 ? failure('bad') : 2 * number) }),
        ),
      () => {},
    );
    const want = async (number) => {
      latest.want(number);
      await null;
    };
    return { latest, calls, want };
  }

  test('a button gets the value for the last input, whichever answer comes last', async () => {
    const { latest, calls, want } = doubling();
    await want(4);
    const pressed = latest.settled();
    await want(5);
    calls[1].finish();
    calls[0].finish();
    expect([await pressed, calls[0].task.signal.aborted]).toEqual([10, true]);
  });

  test('a value is not current while another is made, or once that has failed', async () => {
    const { latest, calls, want } = doubling();
    await want(1);
    calls[0].finish();
    await latest.settled();
    await want(-1);
    expect([latest.current, latest.made.value]).toEqual([undefined, 2]);
    calls[1].finish();
    expect([await latest.settled(), latest.error.code]).toEqual([undefined, 'bad']);
    await want(1);
    expect([latest.current, calls.length]).toEqual([2, 2]);
  });
});

async function duringLongRun(start) {
  const browser = new Browser();
  const tab = await browser.open();
  vi.useFakeTimers();
  browser.worker.isHeld = true;
  start(tab);
  await vi.advanceTimersByTimeAsync(SLOW_MS);
  return { ...tab, session: tab.session, worker: browser.worker };
}

const lengthOf = ({ recording }) => recording.distances[recording.target];
const newTarget = ({ session }) => void session.change({ target: 'B' });

test('a cancelled run leaves its picture marked as old, and can be run again', async () => {
  const { session, worker } = await duringLongRun(newTarget);
  session.task.cancel();
  expect(await session.settled()).toBeNull();
  expect([session.isOld, session.error.code]).toEqual([true, 'cancelled']);
  worker.release();
  session.again();
  expect(lengthOf(await session.settled())).toBe(5n);
});

test('undo cancels a long run, and leaves the next choice alone', async () => {
  const { session, workspace, worker } = await duringLongRun(newTarget);
  const { signal } = session.task;
  workspace.undo();
  expect([signal.aborted, session.isOld, session.doc.target]).toEqual([true, false, 'F']);
  void session.change({ target: 'D' });
  worker.release();
  expect((await session.settled()).doc.target).toBe('D');
});

test('a cancelled file is told of, and can be opened again', async () => {
  const { workspace, worker } = await duringLongRun(({ workspace }) =>
    workspace.attempt((task) => openText(workspace, 'p q 1', task), 'roads.txt'),
  );
  const { errand } = workspace;
  workspace.undo();
  worker.release();
  await errand.settled();
  expect([errand.error.code, errand.wanted[1]]).toEqual(['cancelled', 'roads.txt']);
  expect(workspace.session.doc.input).toBe(examples.dijkstra.input);
  errand.again();
  await errand.settled();
  expect(workspace.session.doc.input).toBe('p q 1');
});

test('a comparison is old, with work to cancel, until both of its new runs are there', async () => {
  const browser = new Browser();
  const { worker } = browser;
  const { session } = await browser.open();
  const comparison = new Comparison(worker.run, () => {});
  const follow = () => comparison.follow(session, ['own', 'bellman-ford'], 0);
  const distances = () => comparison.pair.sessions.map(({ shown }) => lengthOf(shown));
  session.listen(follow);
  follow();
  await comparison.work.settled();
  worker.isHeld = true;
  const changed = session.change({ target: 'B' });
  for (const stage of [null, changed]) {
    await stage;
    await vi.waitUntil(() => worker.waiting.length === 1);
    expect([comparison.isOld, comparison.work.task !== null]).toEqual([true, true]);
    expect(distances()).toEqual([11n, 11n]);
    worker.answer();
  }
  await comparison.work.settled();
  expect([comparison.isOld, distances()]).toEqual([false, [5n, 5n]]);
});

test('a verdict is current only for what was checked', async () => {
  const checker = new Checker(
    (problem) => ({ tester: engine.tester(problem) }),
    () => {},
  );
  const attempt = { problem: 'maze', way: 'output', input: '2 2\n11\n11\n', printed: '3' };
  expect((await checker.start(attempt)).report.verdict).toBe('passed');
  expect(checker.findingsOn({ ...attempt, code: 'other' }).current).toBeDefined();
  expect(checker.findingsOn({ ...attempt, printed: '4' }).current).toBeUndefined();
});
