import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newDoc } from '../../web/document/doc.ts';
import { readStored } from '../../web/document/stored.ts';
import { moveVertex } from '../../web/modes/graph/edits.ts';
import { examples } from '../../web/modes/graph/examples.ts';
import { LONGEST_KEPT, MOST_VERSIONS } from '../../web/page/work/library.ts';
import { openText } from '../../web/page/work/opening.ts';
import { UNTOUCHED } from '../../web/player/session.ts';
import { Browser, linkTo } from './tabs.js';

const MINE = 'home shop 4\nshop park 2\n';
const theirs = newDoc({ input: 'x y 1\ny z 2\n' });

async function withMyGraph() {
  const browser = new Browser();
  const tab = await browser.open();
  await tab.paste(MINE);
  return { browser, tab };
}

describe('two tabs', () => {
  test.each([
    ['steps forward', (other) => other.session.seek(3)],
    ['changes the language', (other) => other.workspace.set({ language: 'ko' })],
    [
      'goes back from a link',
      async (other) => {
        await other.follow(await linkTo(theirs));
        other.workspace.host(null);
      },
    ],
  ])('a graph outlives another tab that %s', async (_, act) => {
    const browser = new Browser();
    const [first, second] = [await browser.open(), await browser.open()];
    await first.paste(MINE);
    await act(second);
    second.memory.save();
    expect((await first.reload()).input).toBe(MINE);
    expect((await browser.open()).input).toBe(MINE);
  });

  test('each keeps its own edit of one graph, and My work has both', async () => {
    const { browser, tab } = await withMyGraph();
    const other = await browser.open();
    await tab.type('park gym 1');
    await other.type('park pool 9');
    const both = [`${MINE}park gym 1`, `${MINE}park pool 9`];
    expect([(await tab.reload()).input, (await other.reload()).input]).toEqual(both);
    expect(await browser.keptInputs()).toEqual(expect.arrayContaining([MINE, ...both]));
  });
});

describe('what replaces work', () => {
  test.each([
    [
      'a link that is made my work',
      async (tab) => {
        await tab.follow(await linkTo(theirs));
        tab.workspace.adoptGuest();
      },
    ],
    ['a faulty paste', (tab) => tab.paste('P Q 1\nQ R x\nR S 2')],
    ['an example', (tab) => tab.workspace.choose(examples.bfs, { work: UNTOUCHED })],
    ['a file', (tab) => tab.workspace.attempt((task) => openText(tab.workspace, 'p q 1', task))],
  ])('%s can be undone after a reload', async (_, replace) => {
    const { browser, tab } = await withMyGraph();
    await replace(tab);
    const replacement = tab.input;
    expect(replacement).not.toBe(MINE);
    expect((await tab.reload()).input).toBe(replacement);
    expect(await browser.keptInputs()).toContain(MINE);
    expect((await tab.session.undo()).doc.input).toBe(MINE);
  });

  test('a file that cannot be read leaves the work on show', async () => {
    const { tab } = await withMyGraph();
    await tab.workspace.attempt((task) => openText(tab.workspace, 'P Q 1\nQ R x\nR S 2', task));
    expect([tab.input, tab.workspace.errand.error.line]).toEqual([MINE, 2]);
  });

  test('a road file opens from Grid mode', async () => {
    const tab = await new Browser().open();
    tab.workspace.set({ mode: 'grid' });
    const roads = 'c roads\np sp 3 2\na 1 2 7\na 2 3 5\n';
    await tab.workspace.attempt((task) => openText(tab.workspace, roads, task));
    expect([tab.workspace.mode, ...tab.session.shown.recording.distances]).toEqual([
      'graph',
      0n,
      7n,
      12n,
    ]);
  });

  test('an example is work once a vertex has been moved', async () => {
    const browser = new Browser();
    const tab = await browser.open();
    expect(await browser.kept()).toEqual([]);
    await tab.session.edit(moveVertex('A', { x: 5, y: 6 }));
    expect(tab.session.work).not.toBe(UNTOUCHED);
    expect((await browser.kept())[0].positions).toContainEqual(['A', 5, 6]);
  });
});

describe("someone else's link", () => {
  test('is not kept while it is only looked at', async () => {
    const browser = new Browser();
    const tab = await browser.open(await linkTo(theirs));
    tab.session.seek(2);
    expect((await tab.reload()).session.step).toBe(2);
    expect(await browser.kept()).toEqual([]);
  });

  test('keeps an edit through a reload that follows at once, with a warning on show', async () => {
    const browser = new Browser();
    const tab = await browser.open(await linkTo(theirs));
    tab.workspace.warn({ code: 'load-failed', line: 0, values: [] });
    void tab.type('z w 3');
    expect((await tab.reload()).input).toBe(`${theirs.input}z w 3`);
    expect(tab.workspace.showsGuest).toBe(true);
    expect(await browser.keptInputs()).toEqual([`${theirs.input}z w 3`]);
  });

  test('is left by starting a new graph', async () => {
    const browser = new Browser();
    const tab = await browser.open(await linkTo(theirs));
    await tab.workspace.choose(newDoc(), { work: UNTOUCHED });
    await tab.type('a b 1');
    expect([tab.workspace.guest, tab.location.hash]).toEqual([null, '']);
    expect((await browser.open()).input).toBe('a b 1');
  });
});

test('a reload keeps a pasted output, and a long input in the undo history', async () => {
  const { tab } = await withMyGraph();
  const long = `${MINE}${'# a long comment\n'.repeat(9000)}`;
  await tab.paste(long);
  await tab.paste(theirs.input);
  Object.assign(tab.workspace.checking, { hasCode: false, printed: '7' });
  await tab.reload();
  await tab.session.undo();
  expect([tab.input === long, tab.workspace.checking]).toEqual([
    true,
    { hasCode: false, isOpen: false, printed: '7' },
  ]);
});

test("a reload keeps a comparison, its step and a quiz's score", async () => {
  const { tab } = await withMyGraph();
  const answers = { first: 0, at: 1, marks: [{ guess: '4', remark: 'right' }] };
  Object.assign(tab.workspace, { rival: 'bellman-ford', rivalStep: 3, predicting: true });
  tab.session.answers = answers;
  await tab.reload();
  expect(tab.workspace).toMatchObject({ rival: 'bellman-ford', rivalStep: 3, predicting: true });
  expect(tab.session.answers).toEqual(answers);
});

describe('My work', () => {
  test('reopens, renames and deletes', async () => {
    const { browser, tab } = await withMyGraph();
    await tab.paste(theirs.input);
    const { library } = tab.workspace;
    const [, mine] = library.works;
    library.rename(mine.work, '등굣길');
    await tab.workspace.reopen(mine.versions[0]);
    expect(tab.input).toBe(MINE);
    const [seen] = (await browser.open()).workspace.library.works;
    expect(seen).toMatchObject({ work: mine.work, name: '등굣길' });

    await library.delete(seen);
    tab.workspace.close(mine.work);
    await tab.reload();
    expect(await browser.keptInputs()).toEqual([theirs.input]);
    expect(tab.session.history.past.map(({ doc }) => doc.input)).not.toContain(MINE);
  });

  test('brings back a deleted work with its name and its versions', async () => {
    const { browser, tab } = await withMyGraph();
    await tab.amend(`${MINE}park gym 1\n`);
    const { library } = tab.workspace;
    library.rename(tab.session.work, 'walk');
    const [before] = library.works;
    (await library.delete(before))();
    expect((await browser.open()).workspace.library.works).toEqual([before]);
  });

  test('a burst of typing is one version', async () => {
    const { browser, tab } = await withMyGraph();
    await tab.type('park gym 1');
    expect(await browser.keptInputs()).toEqual([`${MINE}park gym 1`, MINE]);
  });

  test('past its limit, keeps the first version and the last', async () => {
    const { browser, tab } = await withMyGraph();
    for (let weight = 1; weight <= MOST_VERSIONS + 20; weight++)
      await tab.session.change({ input: `${MINE}park gym ${weight}` });
    const inputs = await browser.keptInputs();
    expect(inputs).toHaveLength(MOST_VERSIONS);
    expect([inputs[0], inputs.at(-1)]).toEqual([tab.input, MINE]);
  });

  test('keeps code, and the code that was pasted over', async () => {
    const browser = new Browser();
    const { codes } = (await browser.open()).workspace;
    codes.write('maze', 'import sys\nprint(1)\n');
    codes.write('maze', 'from collections import deque\n');
    const { codes: later, library } = (await browser.open()).workspace;
    expect(later.of('maze')).toBe('from collections import deque\n');
    expect(await library.read(library.works[1].versions[0].id)).toBe('import sys\nprint(1)\n');
  });
});

describe('what cannot be kept is told', () => {
  test('an input past the limit, both at once and after a reload', async () => {
    const { browser, tab } = await withMyGraph();
    browser.worker.isHeld = true;
    void tab.paste('a b 1\n'.repeat(LONGEST_KEPT / 6 + 1));
    expect(tab.warnings).toEqual(['too-large-to-keep']);
    await tab.reload();
    expect([tab.input, tab.warnings]).toEqual([MINE, ['was-not-kept']]);
  });

  test('storage that is full, and the work is saved once there is room', async () => {
    const browser = new Browser();
    const tab = await browser.open();
    browser.isFull = true;
    await tab.paste(MINE);
    expect(tab.warnings).toEqual(['storage-refused']);
    browser.isFull = false;
    expect((await tab.reload()).input).toBe(MINE);
    expect(await browser.keptInputs()).toContain(MINE);
  });
});

describe("release 4f0ddb7's autosaves and code", () => {
  const saved = (name) => readFileSync(`tests/released/documents/v1-${name}.json`, 'utf8');
  const modes = ['graph', 'grid', 'elephant', 'shark', 'problem'];

  test('open whole, at their step, and only once', async () => {
    const browser = new Browser({
      ...Object.fromEntries(modes.map((mode) => [`pathlight.doc.${mode}`, saved(mode)])),
      'pathlight.code.maze': 'print("미로")\n',
      'pathlight.mode': 'shark',
      'pathlight.language': 'ko',
    });
    for (const { workspace } of [await browser.open(), await browser.open()]) {
      expect(workspace).toMatchObject({ mode: 'shark', language: 'ko' });
      expect(workspace.codes.of('maze')).toBe('print("미로")\n');
      for (const mode of modes) {
        const { doc, step } = readStored(saved(mode));
        expect(workspace.sessionOf(mode).moment).toMatchObject({ doc, step });
      }
      expect(workspace.library.works).toHaveLength(6);
    }
  });

  test('stay where they are while storage refuses them', async () => {
    const browser = new Browser({ 'pathlight.doc.graph': saved('graph') });
    browser.isFull = true;
    expect((await browser.open()).input).toBe(readStored(saved('graph')).doc.input);
    expect(browser.localStorage.getItem('pathlight.doc.graph')).toBe(saved('graph'));
  });

  test.each(['{"pathlight":99}', '{"pathlight":1,"inp'])(
    '%s is reported and kept, and stops nothing',
    async (damaged) => {
      const browser = new Browser({ 'pathlight.doc.graph': damaged });
      const tab = await browser.open();
      expect(tab.warnings).toEqual(['autosave-unreadable']);
      await tab.paste(MINE);
      const later = await browser.open();
      expect(later.input).toBe(MINE);
      const { library } = later.workspace;
      expect(await library.read(library.works[1].versions[0].id)).toBe(damaged);
    },
  );
});
