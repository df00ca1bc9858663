// Random sequences of what a hurried visitor does, in two tabs, with the worker's answers held back.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { formatDistance } from '../../wasm/src/recording/distance.ts';
import { newDoc } from '../../web/document/doc.ts';
import { addEdge, addVertex, moveVertex } from '../../web/modes/graph/edits.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { openText } from '../../web/page/work/opening.ts';
import { Comparison } from '../../web/player/pair.ts';
import { UNTOUCHED } from '../../web/player/session.ts';
import { distancesFrom } from '../wasm/references.js';
import { Browser, linkTo } from './tabs.js';

beforeAll(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterAll(() => vi.useRealTimers());

const TEXTS = ['A B 4\nB C 1\n', 'P Q 2\nQ R 5\nP R 9\n', 'P Q 1\nQ R x\nR S 2\n', 'K L 3\n', ''];
const LINKS = await Promise.all(
  ['U V 6\nV W 1\n', 'A C 8\nC D 2\n'].map((input) => linkTo(newDoc({ input }))),
);

/** Nothing here waits for the worker, which answers only when the sequence says so. */
const ACTS = {
  type: ({ tab }, pick) => void tab.type(`${pick('ABP')} ${pick('CQZ')} ${pick('1358')}\n`),
  paste: ({ tab }, pick) => void tab.paste(pick(TEXTS)),
  addVertex: ({ tab }) => void tab.session.edit(addVertex({ x: 9, y: 9 })),
  addEdge: ({ tab }, pick) =>
    void tab.session.edit((doc, recording) => {
      const { labels } = recording.shape;
      return labels.length > 0 ? addEdge(labels[0], pick(labels))(doc, recording) : null;
    }),
  drag: ({ tab }, pick) => void tab.session.edit(moveVertex(pick('AP'), { x: pick([1, 2]), y: 3 })),
  chooseSource: ({ tab }, pick) => void tab.session.change({ source: pick('ABPQ') }),
  example: ({ tab }) => void tab.workspace.choose(examples.dijkstra, { work: UNTOUCHED }),
  dropFile: ({ tab: { workspace } }, pick) =>
    void workspace.attempt((task) => openText(workspace, pick(TEXTS), task)),
  reopen: async ({ tab: { workspace } }, pick) => {
    const version = pick(workspace.library.works.flatMap(({ versions }) => versions));
    if (version) await workspace.reopen(version);
  },
  undo: ({ tab }) => tab.workspace.undo(),
  redo: ({ tab }) => void tab.session.redo(),
  seek: ({ tab }, pick) => tab.session.seek(pick([0, 2, 99])),
  cancel: ({ tab }) => (tab.workspace.errand.task ?? tab.session.task)?.cancel(),
  again: ({ tab }) => tab.session.again(),
  reload: async ({ tab }) => {
    const { input, source } = tab.session.doc;
    await tab.reload();
    expect(tab.session.doc).toMatchObject({ input, source });
  },
  followLink: ({ tab }, pick) => tab.follow(pick(LINKS)),
  keepLink: ({ tab }) => tab.workspace.adoptGuest(),
  leaveLink: ({ tab }) => tab.workspace.host(null),
  otherTab: async (visitor) => {
    [visitor.tab, visitor.other] = [visitor.other ?? (await visitor.browser.open()), visitor.tab];
  },
  share: ({ tab: { session }, handedOut }) =>
    void session.settled().then((shown) => shown && handedOut.push([shown, session.doc])),
  wait: (_, pick) => vi.advanceTimersByTimeAsync(pick([100, 400, 1500])),
  answer: ({ browser }, pick) => browser.worker.answer(pick([0, 1, 2])),
  answerAll: ({ browser: { worker } }) => {
    while (worker.waiting.length > 0) worker.answer();
  },
};

/** Against a reading of the text that shares nothing with the engine's. */
function expectRunOf({ input, source }, { recording }) {
  const rows = input.split('\n').flatMap((line) => (line.trim() ? [line.trim().split(' ')] : []));
  const labels = [...new Set(rows.flatMap((row) => row.slice(0, 2)))];
  const edges = rows
    .filter((row) => row.length > 1)
    .map(([from, to, weight = 1]) => [labels.indexOf(from), labels.indexOf(to), BigInt(weight)]);
  const start = Math.max(labels.indexOf(source), 0);
  const expected = distancesFrom({ labels, edges, directed: true }, start);
  const shown = recording.shape.labels.map((label, at) => [
    label,
    formatDistance(recording.distances[at], 0),
  ]);
  expect(Object.fromEntries(shown)).toEqual(
    Object.fromEntries(labels.map((label, at) => [label, expected[at]])),
  );
}

class Visitor {
  browser = new Browser();
  handedOut = [];
  /** Each text that was on show as the visitor's own work. */
  seen = new Set();
  comparison = new Comparison(this.browser.worker.run, () => {});

  async check() {
    await new Promise(setImmediate);
    const { session } = this.tab;
    this.comparison.follow(session, ['own', 'bellman-ford'], 0);
    if (session.shown && !session.isOld) expectRunOf(session.doc, session.shown);
    if (!this.comparison.isOld)
      for (const side of this.comparison.pair?.sessions ?? []) expectRunOf(session.doc, side.shown);
    for (const [shown, doc] of this.handedOut.splice(0)) expectRunOf(doc, shown);

    if (session.work !== UNTOUCHED && session.doc.input !== '') this.seen.add(session.doc.input);
    // A burst of typing is kept as the text that it ended with.
    const kept = await this.browser.keptInputs();
    const lost = [...this.seen].filter((text) => !kept.some((input) => input.startsWith(text)));
    expect(lost).toEqual([]);
  }
}

const act = fc.tuple(
  fc.constantFrom(...Object.keys(ACTS), 'type', 'paste', 'undo', 'answer', 'answerAll'),
  fc.nat(59),
);

test('all work once shown can be reached, and each result is current or marked as old', async () => {
  const play = async (acts) => {
    const visitor = new Visitor();
    const { browser } = visitor;
    visitor.tab = await browser.open();
    browser.worker.isHeld = true;
    for (const [name, choice] of acts) {
      await ACTS[name](visitor, (items) => items[choice % items.length]);
      // The player starts whichever session it is given.
      void visitor.tab.session.settled();
      await visitor.check();
    }
    browser.worker.release();
    await visitor.tab.workspace.errand.settled();
    const { session } = visitor.tab;
    expect((await session.settled()) ?? session.error).not.toBeNull();
    await visitor.check();
    vi.clearAllTimers();
  };
  const sequences = fc.array(act, { minLength: 1, maxLength: 40, size: 'max' });
  await fc.assert(fc.asyncProperty(sequences, play), { seed: 11, numRuns: 400 });
});
