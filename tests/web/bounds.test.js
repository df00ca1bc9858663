// The small rules at the edges: a bound, a guard, a last step.
import { expect, test } from 'vitest';
import { newDoc } from '../../web/document/doc.ts';
import { seemsPlain } from '../../web/modes/documents.ts';
import { addVertex } from '../../web/modes/graph/edits.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { isWrong } from '../../web/modes/mistaken.ts';
import { Part } from '../../web/player/part.ts';
import { Playback } from '../../web/player/playback.ts';
import { Session } from '../../web/player/session.ts';
import { htmlText } from '../../web/share/escape.ts';
import { SlowWorker } from './tabs.js';

async function sessionOf(doc = examples.dijkstra) {
  const worker = new SlowWorker();
  const session = new Session(worker.run, doc);
  await session.settled();
  return { worker, session };
}

test('an edit that was aimed at one text is not made on the next', async () => {
  const { worker, session } = await sessionOf();
  worker.isHeld = true;
  void session.change({ target: 'B' });
  const edited = session.edit(addVertex({ x: 0, y: 0 }));
  void session.change({ input: 'p q 1\n' });
  worker.release();
  await edited;
  expect(session.doc.input).toBe('p q 1\n');
});

test('stepping by rounds visits each round once, and then the end', async () => {
  const { session } = await sessionOf();
  const playback = new Playback(
    () => session,
    () => {},
  );
  const { rounds, stepCount } = session.shown.replay;
  const visited = [...rounds, 'end'].map(() => {
    playback.move(1, 'round');
    return session.step;
  });
  expect(visited).toEqual([...rounds, stepCount - 1]);
});

test("playback keeps to an author's range at both ends", async () => {
  const { session } = await sessionOf();
  const playback = Object.assign(
    new Playback(
      () => session,
      () => {},
    ),
    { range: [3, 6] },
  );
  const reached = [0, 99].map((step) => {
    playback.seek(step);
    return session.step;
  });
  expect(reached).toEqual([3, 6]);
});

test.each([
  [300, 'graph'],
  [301, 'flood'],
])('%i vertices are shown as a %s', async (count, kind) => {
  const { session } = await sessionOf(newDoc({ input: `${count} 1\n1 2 3`, layout: 'circle' }));
  expect(session.shown.recording.kind).toBe(kind);
});

test('only a small graph without a mistake goes to the plain engine', () => {
  const input = 'a b 1\n';
  const others = [
    { mistake: 'overflow' },
    { mode: 'grid' },
    { format: 'one-pair' },
    { format: 'city' },
    { input: input.repeat(200) },
  ];
  expect(seemsPlain(newDoc({ input }))).toBe(true);
  expect(others.filter((fields) => seemsPlain(newDoc({ input, ...fields })))).toEqual([]);
});

test('a wrong distance is marked only once the run is over', async () => {
  const { session } = await sessionOf(
    newDoc({ input: 'a b 4\na c 1\nc b 2', mistake: 'dijkstra-first-sight' }),
  );
  const marked = [0, 99].map((step) => {
    session.seek(step);
    return [0, 1, 2].filter((vertex) => isWrong(session.shown, vertex));
  });
  expect(marked).toEqual([[], [1]]);
});

test('a part that failed to load is fetched again, and one that loaded is not', async () => {
  let calls = 0;
  const part = new Part(() =>
    ++calls === 1 ? Promise.reject(new Error('offline')) : Promise.resolve('here'),
  );
  await expect(part.load()).rejects.toMatchObject({ code: 'part-missing' });
  expect([await part.load(), await part.load(), calls]).toEqual(['here', 'here', 2]);
});

test('no character of markup survives in a text for HTML', () => {
  expect(htmlText('<b a="&">{{')).toBe('&#60;b a=&#34;&#38;&#34;&#62;&#123;&#123;');
});
